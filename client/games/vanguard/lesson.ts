/** A first fight, with no abilities to read, against a deck that hits softly and can hardly guard. */
import { must } from '../../../shared/engine/value';
import type { Card, Deck } from '../../../shared/games/vanguard/card';
import { cinderBrood } from '../../../shared/games/vanguard/decks/cinder-brood';
import { dawnWardens } from '../../../shared/games/vanguard/decks/dawn-wardens';
import { isSentinel } from '../../../shared/games/vanguard/library';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Purpose } from '../../../shared/games/vanguard/types';
import { latest, type Lesson, type Moment, offered } from '../../lessons/lesson';
import { circleKey, GUARDIAN_KEY } from './layout';

function plain({ entries, ...deck }: Deck, name: string, change: (card: Card) => Card | null): Deck {
  return {
    ...deck,
    name,
    entries: entries.flatMap(({ card, count }) => {
      const changed = isSentinel(card) ? null : change({ ...card, text: '' });
      return changed ? { card: changed, count } : [];
    }),
  };
}

function blunted(card: Card): Card | null {
  if (card.trigger === 'heal') return null;
  return { ...card, power: card.power - 1000 * card.grade, shield: card.trigger ? 5000 : null };
}

/** The cards to choose from, when the choice is for one of these purposes. */
function picking({ decision }: Moment<Vanguard>, ...purposes: Purpose[]): string[] | undefined {
  const detail = decision?.detail;
  if (detail?.kind !== 'pick' || !purposes.includes(detail.purpose)) return undefined;
  return detail.cards.map(({ handle }) => handle);
}

export const lesson: Lesson<Vanguard> = {
  table: {
    seats: [
      { holder: 'me', list: plain(dawnWardens, 'Dawn Recruits', (card) => card) },
      { holder: 'bot', list: plain(cinderBrood, 'Sparring Brood', blunted) },
    ],
  },
  steps: [
    {
      title: 'Welcome',
      teach: ({ seat }) => ({
        text: 'Your vanguard stands on the near circle, and theirs on the far one. Deal theirs six damage to win. Hint shows a good move at any time.',
        marks: [[circleKey(seat, 'vanguard'), circleKey(1 - seat, 'vanguard')]],
      }),
    },
    {
      title: 'Your first vanguard',
      teach(moment) {
        const marks = picking(moment, 'first-vanguard');
        return (
          marks && { text: 'Every fight starts from a grade 0. Press one, best one that is not a trigger.', marks }
        );
      },
    },
    {
      title: 'Your hand',
      teach(moment) {
        const marks = picking(moment, 'mulligan');
        const text =
          'You want a grade 1, a 2 and a 3. Press any cards that you would rather redraw, then the gold button.';
        return marks && { text, marks };
      },
    },
    {
      title: 'Drive checks',
      teach: ({ log, seat }) =>
        log.some((event) => event.kind === 'checked' && event.check === 'drive' && event.seat === seat) && {
          text: 'When your vanguard attacks, the top card of your deck is shown and goes to your hand. A grade 3 checks twice.',
          marks: [`${seat}:deck`],
        },
    },
    {
      title: 'Damage',
      teach({ view }) {
        const marks = view.players.flatMap(({ damage }) => damage.map(({ handle }) => handle));
        const text =
          'A hit on a vanguard turns a card from its deck into the damage zone. The sixth there loses the fight.';
        return marks.length > 0 && { text, marks };
      },
    },
    {
      title: 'Ride',
      teach(moment) {
        const { view, seat } = moment;
        const { hand, circles } = must(view.players[seat]);
        const gradeOf = (card?: { face: string | null } | null): number => view.faces[card?.face ?? '']?.grade ?? 0;
        const higher = hand.find((card) => gradeOf(card) === gradeOf(circles.vanguard) + 1);
        if (!higher || offered(moment, 'ride').length === 0) return false;
        return {
          text: 'Once a turn, your vanguard can go up a grade. Drag the marked card onto it, or press one and then the other.',
          marks: [[higher.handle, circleKey(seat, 'vanguard')]],
        };
      },
    },
    {
      title: 'Call',
      teach(moment) {
        const call = offered(moment, 'call').find(({ circle }) => circle === 'back-center');
        return (
          call && {
            text: 'Call rear-guards up to your vanguard’s grade. The front row attacks; a grade 0 or 1 behind boosts it. Keep some cards to guard with.',
            marks: [[call.card, circleKey(moment.seat, call.circle)]],
          }
        );
      },
    },
    {
      title: 'Attack',
      teach(moment) {
        const { view, seat } = moment;
        const theirs = view.players[1 - seat]?.circles.vanguard?.handle;
        const attack = offered(moment, 'attack').find(({ target }) => target === theirs);
        return (
          attack && {
            text: 'Drag a front-row unit onto their vanguard. It hits if its power, with its boost, at least equals the target’s.',
            marks: [[attack.card, attack.target]],
          }
        );
      },
    },
    {
      title: 'Guard',
      teach(moment) {
        const [guard] = offered(moment, 'guard');
        const { needed = 0, attack } = moment.view.battle ?? {};
        if (!guard || needed === 0) return false;
        return {
          text: `They attack with ${attack}. Drag cards with ${needed} shield to the guardian circle to stop it, or keep them: early damage is cheap.`,
          marks: [[guard.card, GUARDIAN_KEY]],
        };
      },
    },
    {
      title: 'Triggers',
      teach(moment) {
        const marks = picking(moment, 'power', 'critical', 'stand', 'heal');
        const trigger = latest(moment, 'checked')?.trigger;
        const text = `You checked a ${trigger} trigger. Each gives one unit 5000 power for the turn, beside its own effect. Press a marked card.`;
        return marks && trigger ? { text, marks } : false;
      },
    },
    {
      title: 'Intercept',
      teach(moment) {
        const [intercept] = offered(moment, 'intercept');
        return (
          intercept && {
            text: 'A grade 2 rear-guard in your front row can guard too, straight from the field. It is lost afterwards.',
            marks: [[intercept.card, GUARDIAN_KEY]],
          }
        );
      },
    },
  ],
  standing: ({ view: { players }, seat }) =>
    `They have ${players[1 - seat]?.damage.length} damage of six, and you have ${players[seat]?.damage.length}. Each turn: ride, call, then attack.`,
  parting: 'That ends the lesson. In a full fight most cards have abilities, and your opponent guards in earnest.',
};
