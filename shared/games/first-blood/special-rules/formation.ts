// Rules about fighting together.
import type { Rule } from './rule';

export const FORMATION_RULES: Rule[] = [
  {
    name: 'Iron Discipline',
    reminder: () => 'It is never Outnumbered.',
    permits: { neverOutnumbered: true },
  },
  {
    name: 'Phalanx',
    reminder: () => 'When it Clashes, Unengaged Phalanx friends within 1" and on its level help to Outnumber.',
    ruling: 'Each of them counts, unless it is Broken. None helps in a Duel.',
    permits: { assistsFromBehind: true },
  },
  {
    name: 'Support',
    reminder: () =>
      'While Unengaged, it may fight the enemies of one friend within 1" that is no larger and on its level.',
    ruling:
      'It may Clash, Inspire and take Unique Combat Actions. It stays Unengaged, and that friend may help it to Outnumber.',
    permits: { borrowsEngagement: true },
  },
  {
    name: 'Swarm',
    reminder: () => 'It helps to Outnumber an enemy even while Engaged with others.',
    permits: { assistsWhileEngaged: true },
  },
];
