// Rules about Charging, moving and being moved.
import { engagedEnemies } from '../geometry/engagement';
import type { Rule } from './rule';

/** The order in which a Charge's rules take effect. */
const CHARGE_STAGE = { strike: 1, slip: 2 };

function slipsRound(rule: string): Rule['charged'] {
  return {
    stage: CHARGE_STAGE.slip,
    run: ({ battle, self }) =>
      battle.next({ kind: 'free-move', topic: 'Flank', rule, move: { warrior: self.id, kind: 'flank' } }),
  };
}

export const MOVEMENT_RULES: Rule[] = [
  {
    name: 'Brutal',
    reminder: () => 'The enemies that it Charges have −1 Defense until its Activation ends.',
    ruling: 'It counts against Impact too.',
    chargedEnemies: { kind: 'stat', stat: 'defense', amount: -1 },
  },
  {
    name: 'Elusive',
    reminder: () => 'It Repositions away from enemies without Breaking.',
    permits: { slipsAway: true },
  },
  {
    name: 'Feral',
    reminder: () =>
      'After a Charge it may be Placed anywhere that keeps its enemies Engaged. It holds no Site and takes no Artefact.',
    permits: { ignoresObjectives: true },
    charged: slipsRound('Feral'),
  },
  {
    name: 'Flank',
    reminder: () => 'After a Charge it may be Placed anywhere that keeps its enemies Engaged.',
    ruling: 'It still counts as having Charged, but Impact does not reach enemies that it Engages only now.',
    charged: slipsRound('Flank'),
  },
  {
    name: 'Fly',
    reminder: () => 'In its Activation it may be Placed instead of Moving, over anything. That is never a Charge.',
    ruling: 'The limits on leaving Engagement still hold.',
    permits: { flies: true },
  },
  {
    name: 'Impact',
    takes: 'x',
    reminder: ({ x = 'X' }) => `Each enemy that it Charges suffers ${x} ${x === 1 ? 'Hit' : 'Hits'} at once.`,
    charged: {
      stage: CHARGE_STAGE.strike,
      run({ battle, board, self, x }) {
        const victims = engagedEnemies(board, self).map(({ id }) => id);
        battle.next({ kind: 'suffer-hits', source: 'Impact', by: self.id, victims, count: x });
      },
    },
  },
  {
    name: 'Juggernaut',
    reminder: () => 'As an Action, it may Drive Back any Engaged enemies that are no larger than itself.',
    combatAction: ({ battle, self }) => battle.next({ kind: 'shove', rule: 'Juggernaut', warrior: self.id }),
  },
  {
    name: 'Overrun',
    reminder: () => 'After it slays an Engaged enemy it may Move half its March, but not out of Engagement.',
    ruling: 'It Moves once for each such enemy, and never Charges.',
    slewEngaged: ({ battle, self }) =>
      battle.next({
        kind: 'free-move',
        topic: 'Overrun',
        rule: 'Overrun',
        move: { warrior: self.id, kind: 'overrun' },
      }),
  },
  {
    name: 'Unstoppable',
    reminder: () => 'Its March may pass in and out of enemy Engagement Ranges.',
    ruling: 'It must still be Unengaged when the March begins.',
    permits: { marchesFreely: true },
  },
  {
    name: 'Unyielding',
    reminder: () => 'When it Drives an enemy Back it may follow straight after it, up to 2", even out of Engagement.',
    ruling: 'It follows all the way, or stops 1" from the enemy. Following is no Charge, and does not Break it.',
    droveBack: ({ battle, self }, enemies) =>
      battle.next({ kind: 'follow', rule: 'Unyielding', warrior: self.id, enemies: enemies.map(({ id }) => id) }),
  },
  {
    name: 'Vanguard',
    reminder: () =>
      'Before its Warriors are deployed, its Command Card may move up to 9", in or out of its zone, to a spot over 6" from any enemy.',
    ruling: 'The card moves as it is revealed.',
    permits: { redeploys: true },
  },
];
