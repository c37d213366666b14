/** A first duel, with First Edition decks and the odds tilted by the heroes' HP. */
import { must } from '../../../shared/engine/value';
import { enemyOf, sideOf } from '../../../shared/games/firmament/board';
import type { CardDef, Deck } from '../../../shared/games/firmament/cards';
import { FIRST_EDITION_DECKS } from '../../../shared/games/firmament/content/decks';
import type { Firmament } from '../../../shared/games/firmament/types';
import { latest, type Lesson, type Moment, offered } from '../../lessons/lesson';
import { heroKey, zoneKey } from './layout';

function deckAt(index: number, hp: number): Deck {
  const deck = must(FIRST_EDITION_DECKS[index]);
  return { ...deck, hero: { ...deck.hero, hp } };
}

/** A card of this type that can be played now. */
function playable(moment: Moment<Firmament>, type: CardDef['type']): { card: number; target?: number } | undefined {
  const { view, seat } = moment;
  return offered(moment, 'play').find(({ card }) => {
    const def = view.hands[seat]?.find(({ handle }) => handle === card)?.def;
    return view.cards[def ?? -1]?.type === type;
  });
}

export const lesson: Lesson<Firmament> = {
  table: {
    options: { format: 'first' },
    seats: [
      { holder: 'me', list: deckAt(0, 30) },
      { holder: 'bot', list: deckAt(1, 15) },
    ],
  },
  steps: [
    {
      title: 'Welcome',
      teach: ({ view, seat }) => ({
        text: `Their hero has ${sideOf(view, enemyOf(seat)).hp} HP. Bring that to 0 before yours falls. Hint shows a good move at any time.`,
        marks: [[heroKey(seat), heroKey(enemyOf(seat))]],
      }),
    },
    {
      title: 'Resources',
      teach(moment) {
        const [resource] = offered(moment, 'resource');
        return (
          resource && {
            text: 'Once a turn, any card can become the mana or strength in its corner. Drag one to your Resources, or press it and choose.',
            marks: [[String(resource.card), zoneKey(moment.seat, 'resources')]],
          }
        );
      },
    },
    {
      title: 'Warriors',
      teach(moment) {
        const play = playable(moment, 'warrior');
        return (
          play && {
            text: 'You can afford a warrior. Drag it to your Warriors, and the table taps resources to pay. Its power is both its damage and its health.',
            marks: [[String(play.card), zoneKey(moment.seat, 'warriors')]],
          }
        );
      },
    },
    {
      title: 'Attack',
      teach({ decision }) {
        const marks = decision?.detail.kind === 'main' ? decision.detail.attackers.map(String) : [];
        const text =
          'Press each warrior that should attack, then the gold button. Attackers tap, so they cannot block on the next turn.';
        return marks.length > 0 && { text, marks };
      },
    },
    {
      title: 'Attack cards',
      teach(moment) {
        const play = playable(moment, 'attack');
        return (
          play && {
            text: 'An Attack card strikes once and is discarded. Drag it to the Vanguard, where the fighting happens, or finish the attack.',
            marks: [[String(play.card), String(play.target ?? zoneKey(moment.seat, 'vanguard'))]],
          }
        );
      },
    },
    {
      title: 'Block',
      teach: ({ decision }) =>
        decision?.detail.kind === 'blockers' && {
          text: 'Drag a warrior onto an attack to take it in your hero’s place. A blocker with at least the attacker’s power destroys it.',
          marks: [[String(decision.detail.blockers[0]), String(decision.detail.attacks[0])]],
        },
    },
    {
      title: 'Defense cards',
      teach(moment) {
        const play = playable(moment, 'defense');
        return (
          play && {
            text: 'Resources that you left untapped can pay for a Defense card. Drag it onto an attack to lower its damage.',
            marks: [[String(play.card), String(play.target)]],
          }
        );
      },
    },
    {
      title: 'Ending your turn',
      teach: (moment) =>
        moment.view.active === moment.seat &&
        moment.view.phase !== 'combat' &&
        offered(moment, 'done').length > 0 &&
        offered(moment, 'resource').length === 0 && {
          text: 'When you have played what you want, the gold button ends your turn. Your resources untap as the next one begins.',
          marks: ['Your decision'],
        },
    },
    {
      title: 'Wounds',
      teach(moment) {
        const hurt = latest(moment, 'hurtHero');
        return (
          hurt && {
            text: `${moment.view.heroes[hurt.hero]?.name} took ${hurt.amount} damage. A hero’s wounds last, but a warrior that survives is whole again in the End Phase.`,
            marks: [heroKey(hurt.hero)],
          }
        );
      },
    },
    {
      title: 'Your hero',
      teach: (moment) =>
        offered(moment, 'hero').length > 0 && {
          text: 'You can afford your hero’s own ability. Press the hero to read it and use it.',
          marks: [heroKey(moment.seat)],
        },
    },
  ],
  standing: ({ view, seat }) =>
    `Their hero has ${sideOf(view, enemyOf(seat)).hp} HP, and yours has ${sideOf(view, seat).hp}. Each turn: lay a resource, summon, then attack.`,
  parting: 'That ends the lesson. In a full duel the heroes are evenly matched, and Grimoire Pages add lasting powers.',
};
