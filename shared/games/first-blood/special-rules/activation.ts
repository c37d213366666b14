// Draw Events, which a Warrior may use as it activates, and the gift of magic.
import { engagedEnemies } from '../geometry/engagement';
import { grant, hasEffect, heal, rally } from '../warrior/effects';
import type { Rule } from './rule';

export const ACTIVATION_RULES: Rule[] = [
  {
    name: 'Aura of Death',
    takes: 'x',
    reminder: ({ x = 'X' }) => `Draw Event: each enemy Engaged with it suffers ${x} ${x === 1 ? 'Hit' : 'Hits'}.`,
    drawEvent: {
      topic: 'Aura of Death',
      question: 'Hit every Engaged enemy',
      offered: ({ board, self }) => engagedEnemies(board, self).length > 0,
      run({ battle, board, self, x }) {
        const victims = engagedEnemies(board, self).map(({ id }) => id);
        battle.next({ kind: 'suffer-hits', source: 'Aura of Death', by: self.id, victims, count: x });
      },
    },
  },
  {
    name: 'Bravery',
    reminder: () => 'Draw Event: it stops being Broken.',
    permits: { ralliesOnActivation: ({ board, self }) => board.standing[self.side].Bravery !== 'never' },
    drawEvent: {
      topic: 'Bravery',
      question: 'Rally',
      offered: ({ self }) => self.broken,
      run: ({ battle, self }) => rally(battle, self, ['Bravery']),
    },
  },
  {
    name: 'Burnout',
    reminder: () => 'Draw Event: +1 Clash and +1 Attack for this Activation, and then it suffers a Wound.',
    drawEvent: {
      topic: 'Burnout',
      question: 'Gain +1 Clash and +1 Attack, and suffer a Wound afterwards',
      offered: (_holder, mayClash) => mayClash,
      run({ battle, self }) {
        for (const stat of ['clash', 'attacks'] as const) {
          const boost = { kind: 'stat', stat, amount: 1 } as const;
          grant(battle, { warrior: self.id, source: 'Burnout', lasts: 'activation', grant: boost }, ['Burnout']);
        }
      },
    },
    activationEnds({ battle, board, self }) {
      if (!hasEffect(board, self, 'Burnout')) return;
      battle.next({ kind: 'suffer-wounds', source: 'Burnout', victim: self.id, count: 1 });
    },
  },
  {
    name: 'Regeneration',
    reminder: () => 'Draw Event: it Heals one Wound.',
    drawEvent: {
      topic: 'Regeneration',
      question: 'Heal one Wound',
      offered: ({ self }) => self.wounds > 0,
      run: ({ battle, self }) => heal(battle, self, 1, ['Regeneration']),
    },
  },
  {
    name: 'Spellcaster',
    takes: 'x',
    reminder: ({ x = 'X' }) =>
      `Each Command Phase it rolls six dice, and every ${x} or less is one Essence to spend on Spells.`,
    stats: { attunement: ({ x }) => x },
  },
];
