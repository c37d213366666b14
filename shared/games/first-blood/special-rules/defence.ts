// Rules that answer an attack.
import { areEngaged, engagedEnemies, isEngaged } from '../geometry/engagement';
import { warriorOf } from '../types';
import type { Rule } from './rule';

export const DEFENCE_RULES: Rule[] = [
  {
    name: 'Bastion',
    reminder: () => 'It may refuse to be Driven Back, and a lone enemy that reaches it has not Charged.',
    ruling: 'A March that ends as its only Engaged enemy is no Charge, against it or anybody else.',
    permits: { refusesDrivenBack: true, deniesCharge: true },
  },
  {
    name: 'Blessed',
    reminder: () => 'It may re-roll one die of each Attack roll and each Block roll.',
    ruling:
      'The die joins the Secondary Roll. The odds and the standing answer pick the highest die that is not already re-rolled, if it shows 4 or more.',
    attacking: { attackRoll: { rerollsChosenDie: true } },
    defending: { blockRoll: { rerollsChosenDie: true } },
  },
  {
    name: 'Bodyguard',
    reminder: () =>
      'It may take Wounds, up to those it has left, for a friendly Character within 1" that is no larger and on its level.',
    ruling:
      'It tests Resolve as usual, is not Driven Back, steps in once for each set of Wounds, and cannot hand them on. It has no part in a Duel.',
    permits: { takesWounds: true },
  },
  {
    name: 'Counter-Attack',
    reminder: () => 'When a Clash leaves it without a Wound, it may Drive the attacker Back.',
    ruling: 'The two must still be Engaged.',
    defended({ battle, board, self }, { attack, attacker, blows }) {
      if (attack !== 'clash' || attacker === null || !areEngaged(board, self, warriorOf(board, attacker))) return;
      if (blows.some(({ target, wounds }) => target === self.id && wounds > 0)) return;
      const rule = 'Counter-Attack';
      battle.next({ kind: 'offer-drive-back', topic: rule, rule, warrior: attacker, source: self.id });
    },
  },
  {
    name: 'Dodge',
    reminder: () => 'An enemy that Volleys at it re-rolls Attack dice that show 1.',
    defending: { only: 'volley', attackRoll: { rerolls: 1 } },
  },
  {
    name: 'Hardened',
    reminder: () => 'Every 1 that it rolls to Block earns one more Block die.',
    defending: { blockRoll: { addsDieOn: 1 } },
  },
  {
    name: 'Lethal Demise',
    takes: 'x',
    reminder: ({ x = 'X' }) => `As it dies, each enemy Engaged with it suffers ${x} ${x === 1 ? 'Hit' : 'Hits'}.`,
    ruling: 'One such death can set off another, once for each Warrior.',
    slain({ battle, board, self, x }) {
      const victims = engagedEnemies(board, self).map(({ id }) => id);
      battle.next({ kind: 'suffer-hits', source: 'Lethal Demise', by: self.id, victims, count: x });
    },
  },
  {
    name: 'Parry',
    reminder: () => 'An enemy that Clashes with it re-rolls Attack dice that show 1.',
    defending: { only: 'clash', attackRoll: { rerolls: 1 } },
  },
  {
    name: 'Pavise',
    reminder: () => '+1 Defense while no enemy is Engaged with it.',
    stats: { defense: ({ board, self }) => (isEngaged(board, self) ? 0 : 1) },
  },
  {
    name: 'Shield',
    reminder: () => 'Re-rolls its 6s when it Blocks.',
    defending: { blockRoll: { rerolls: 6 } },
  },
];
