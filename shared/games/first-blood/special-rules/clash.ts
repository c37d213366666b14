// Rules that change a Clash.
import { engagedWarriors } from '../geometry/engagement';
import { isFighting, profileOf, sizeOf, warriorOf } from '../types';
import type { Rule } from './rule';

export const CLASH_RULES: Rule[] = [
  {
    name: 'Bloodlust',
    reminder: () => '+1 Attack while two or more enemies are Engaged with it.',
    stats: { attacks: ({ board, self }) => (engagedWarriors(board, self).length > 1 ? 1 : 0) },
  },
  {
    name: 'Cleave',
    takes: 'x',
    reminder: ({ x = 'X' }) => `Every Clash Hit showing ${x} or less takes 1 from the target's Defense.`,
    attacking: { only: 'clash', piercesUpToX: true },
  },
  {
    name: 'Deadly Blades',
    reminder: () => 'An enemy that passes a Resolve test caused by its Clash has to roll again.',
    attacking: { only: 'clash', rerollsPassedResolve: true },
  },
  {
    name: 'Fiend Hunter',
    reminder: () => 'In a Clash or Volley on a Brute or Monster, a 1 that gets through deals two Wounds.',
    ruling: 'Each unblocked 1 is worth two Wounds in all.',
    attacking: {
      when: ({ board, target }) => ['Brute', 'Monster'].includes(profileOf(board, target).type),
      doublesOnes: true,
    },
  },
  {
    name: 'Flawless Strikes',
    reminder: () => 'Only a lower die Blocks its Clash Hits, so nothing stops a 1.',
    attacking: { only: 'clash', needsLowerBlocks: true },
  },
  {
    name: 'Flurry',
    reminder: () => 'Re-rolls its 6s in a Clash.',
    attacking: { only: 'clash', attackRoll: { rerolls: 6 } },
  },
  {
    name: 'Opportunist',
    reminder: () => '+1 Clash against an Outnumbered enemy.',
    attacking: { only: 'clash', when: ({ outnumbered }) => outnumbered, addsToCap: 1 },
  },
  {
    name: 'Overwhelm',
    reminder: () => 'The target of its Clash re-rolls Block dice that show 1.',
    attacking: { only: 'clash', blockRoll: { rerolls: 1 } },
  },
  {
    name: 'Quicksilver Strikes',
    reminder: () => 'Evasion is no use against its Clash.',
    attacking: { only: 'clash', deniesEvasion: true },
  },
  {
    name: 'Relentless Blows',
    reminder: () => 'Every 1 that it rolls in a Clash earns one more Attack die.',
    attacking: { only: 'clash', attackRoll: { addsDieOn: 1 } },
  },
  {
    name: 'Smite',
    reminder: () => 'After its Clash, every enemy that took a Hit is Broken and Driven Back.',
    ruling:
      'A Hit counts even if it was Blocked. A Dauntless Warrior is Driven Back but not Broken, and uninjured Monsters are not affected.',
    attacked({ battle, board, self }, { attack, blows }) {
      if (attack !== 'clash') return;
      for (const { target, hits } of blows) {
        if (hits.length === 0 || !isFighting(warriorOf(board, target))) continue;
        battle.next(
          { kind: 'break', warrior: target, rule: 'Smite' },
          { kind: 'drive-back', warrior: target, source: self.id, rule: 'Smite' },
        );
      }
    },
  },
  {
    name: 'Trample',
    reminder: () => 'One more Attack die in a Clash with a Warrior of smaller Size.',
    attacking: {
      only: 'clash',
      when: ({ board, self, target }) => sizeOf(board, target) < sizeOf(board, self),
      addsDie: true,
    },
  },
];
