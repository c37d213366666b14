/** A first game, against one hero who is already hurt. */
import { must } from '../../../shared/engine/value';
import { levelOf, unitsOf } from '../../../shared/games/hero/board';
import type { CardDef, HeroChoice } from '../../../shared/games/hero/cards';
import { READY_HEROES } from '../../../shared/games/hero/lists';
import { budgetOf, healthOf, manaOf } from '../../../shared/games/hero/stats';
import type { Hero, View } from '../../../shared/games/hero/types';
import type { Mark } from '../../lessons/advice';
import { latest, type Lesson, type Moment, offered } from '../../lessons/lesson';
import { keyOf } from './layout';

function heroAt(index: number, health: number): HeroChoice {
  const choice = must(READY_HEROES[index]);
  return { ...choice, hero: { ...choice.hero, health } };
}

function heroHealth(view: View, seat: number): number {
  const [hero] = unitsOf(view, seat);
  return hero ? healthOf(view, hero) : 0;
}

/** Points out a card of this type that can be played on the learner's own turn. */
function playable(moment: Moment<Hero>, type: CardDef['type']): Mark[] | undefined {
  const { view, seat, decision } = moment;
  const play = offered(moment, 'play').find(({ card }) => {
    const def = view.hands[seat]?.find(({ handle }) => handle === card)?.def;
    return view.cards[def ?? -1]?.type === type;
  });
  return play && decision?.detail.kind === 'act' ? [String(play.card)] : undefined;
}

export const lesson: Lesson<Hero> = {
  table: {
    seats: [
      { holder: 'me', list: heroAt(1, 30) },
      { holder: 'bot', list: heroAt(2, 8) },
    ],
  },
  steps: [
    {
      title: 'Welcome',
      teach: ({ view, seat }) => ({
        text: `The last hero standing wins, and your rival has ${heroHealth(view, 1 - seat)} health. You both draw from one deck. Hint shows a good move at any time.`,
        marks: [[String(seat), String(1 - seat)]],
      }),
    },
    {
      title: 'Levels',
      teach: ({ decision, view }) =>
        decision?.detail.kind === 'talent' && {
          text: `Heroes gain a level each round, and you are now level ${levelOf(view)}. Even levels bring an ability: press the side that you want to keep.`,
          marks: ['side:0', 'side:1'],
        },
    },
    {
      title: 'Companions',
      teach(moment) {
        const marks = playable(moment, 'companion');
        const text = `Each turn you may play cards whose levels add up to your own: ${budgetOf(moment.view, moment.seat)} is left. Drag this companion onto the table, or press it.`;
        return marks && { text, marks };
      },
    },
    {
      title: 'Attack',
      teach(moment) {
        const attack = offered(moment, 'attack').find(({ target }) => target === 1 - moment.seat);
        return (
          attack && {
            text: 'Your hero and each companion attack once a turn, and nothing strikes back. Drag one onto an enemy, or press one and then the other.',
            marks: [[String(attack.attacker), String(attack.target)]],
          }
        );
      },
    },
    {
      title: 'Spells',
      teach(moment) {
        const marks = playable(moment, 'spell');
        const text = `Spells cost mana, not levels. You have ${manaOf(moment.view, moment.seat)}, and it refills on your turn. Armor does nothing against magic damage.`;
        return marks && { text, marks };
      },
    },
    {
      title: 'Equipment',
      teach(moment) {
        const marks = playable(moment, 'equipment');
        return (
          marks && { text: 'Equipment stays with your hero. It draws on the same levels as companions do.', marks }
        );
      },
    },
    {
      title: 'Ending your turn',
      teach: (moment) =>
        offered(moment, 'end').length > 0 &&
        offered(moment, 'attack').length === 0 && {
          text: 'The gold button ends your turn. Mana that you keep can pay for responses on your rival’s.',
          marks: ['Your decision'],
        },
    },
    {
      title: 'Defenders',
      teach: ({ decision, view, seat }) =>
        decision?.detail.kind === 'defenders' && {
          text: 'Drag a companion onto your hero, then confirm. It takes its health off every attack on the hero, and is not hurt by them.',
          marks: [[String(view.players[seat]?.companions[0]?.handle), String(seat)]],
        },
    },
    {
      title: 'Responses',
      teach({ decision, view }) {
        const top = view.waiting.at(-1);
        if (!top || decision?.detail.kind !== 'respond') return false;
        return {
          text: 'An action waits here before it happens. Answer with a quick spell or a Swift companion, which goes first, or press Pass.',
          marks: [keyOf(view, top.id)],
        };
      },
    },
    {
      title: 'Quests',
      teach: (moment) =>
        (moment.decision?.detail.kind === 'quest' || latest(moment, 'quest')) && {
          text: 'A Quest came out of the deck. It applies to every player at once, and nobody can respond to it.',
          marks: ['deck', 'quest'],
        },
    },
  ],
  standing: ({ view, seat }) =>
    `Your rival has ${heroHealth(view, 1 - seat)} health, and you have ${heroHealth(view, seat)}. Each turn: play cards, attack with everybody, then set defenders.`,
  parting: 'That ends the lesson. A full game seats up to five heroes at full health, so choose your enemies well.',
};
