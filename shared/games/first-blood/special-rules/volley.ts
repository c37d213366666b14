// Rules that give or change a Volley.
import type { Rule } from './rule';

export const VOLLEY_RULES: Rule[] = [
  {
    name: 'Armor Piercing',
    takes: 'x',
    reminder: ({ x = 'X' }) => `Every Volley Hit showing ${x} or less takes 1 from the target's Defense.`,
    attacking: { only: 'volley', piercesUpToX: true },
  },
  {
    name: 'Barrage',
    takes: 'x and range',
    reminder: ({ x = 'X', range }) =>
      `It can Volley with ${x} ${x === 1 ? 'die' : 'dice'}, out to ${range ? `${range}"` : 'the range in brackets'}.`,
    stats: { barrage: ({ x }) => x },
  },
  {
    name: 'Deadly Shot',
    reminder: () => 'An enemy that passes a Resolve test caused by its Volley has to roll again.',
    attacking: { only: 'volley', rerollsPassedResolve: true },
  },
  {
    name: 'Deft',
    reminder: () => 'Re-rolls its 6s in a Volley.',
    attacking: { only: 'volley', attackRoll: { rerolls: 6 } },
  },
  {
    name: 'Precise Shot',
    reminder: () => 'Only a lower die Blocks its Volley Hits, so nothing stops a 1.',
    attacking: { only: 'volley', needsLowerBlocks: true },
  },
  {
    name: 'Rapid Volley',
    reminder: () => 'Every 1 that it rolls in a Volley earns one more Attack die.',
    attacking: { only: 'volley', attackRoll: { addsDieOn: 1 } },
  },
  {
    name: 'Sureshot',
    reminder: () => 'It shoots past other Warriors and through Obscuring terrain, but still needs Line of Sight.',
    ruling: 'Solid terrain and Barricades still Obscure its target.',
    permits: { ignoresCover: true },
  },
  {
    name: 'Torrential Fire',
    reminder: () => 'Evasion is no use against its Volley.',
    attacking: { only: 'volley', deniesEvasion: true },
  },
];
