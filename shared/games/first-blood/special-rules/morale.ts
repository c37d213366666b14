// Rules about Resolve, fear and being Broken.
import { engagedWarriors } from '../geometry/engagement';
import type { Rule } from './rule';

export const MORALE_RULES: Rule[] = [
  {
    name: 'Dauntless',
    reminder: () => 'It is never Broken, never declines a Duel, and never Repositions away from an enemy.',
    ruling: 'It still tests Resolve each time, and is not Driven Back for passing.',
    permits: { staysUnbroken: true, mustAcceptDuels: true, holdsEngagement: true },
  },
  {
    name: 'Dread',
    reminder: () => 'Enemies Engaged with it get nothing from being Inspired.',
    ruling: 'An enemy that is already Inspired has it back once they part.',
    engagedEnemies: { neverInspired: true },
  },
  {
    name: 'Fearless',
    reminder: () => 'Dread, Fearsome and Terrifying do nothing to it.',
    ignores: ['Dread', 'Fearsome', 'Terrifying'],
  },
  {
    name: 'Fearsome',
    reminder: () => 'An enemy Engaged with it that passes a Combat Rally test has to roll again.',
    engagedEnemies: { rerollPassedCombatRally: true },
  },
  {
    name: 'Indomitable',
    reminder: () => 'Overkill takes nothing from its Resolve.',
    permits: { ignoresOverkill: true },
  },
  {
    name: 'Oblivious',
    reminder: () => 'It rolls for Resolve even while Broken.',
    ruling: 'Passing while already Broken does not Drive it Back again.',
    permits: { testsWhileBroken: true },
  },
  {
    name: 'Tenacious',
    reminder: () => '+1 Resolve while two or more enemies are Engaged with it.',
    stats: { resolve: ({ board, self }) => (engagedWarriors(board, self).length > 1 ? 1 : 0) },
  },
  {
    name: 'Terrifying',
    reminder: () => 'Enemies Engaged with it have −1 Resolve.',
    ruling: 'It counts in every Resolve test, and only once however many have it.',
    engagedEnemies: { resolve: -1 },
  },
];
