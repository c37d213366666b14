// What a faction is, and the shorthand in which ours are written.
import { readRules } from '../lists/rule-text';
import type { Look } from '../looks';
import type { Profile, Role, Spell, Stats, Upgrade, Warband, WarriorType } from '../model/profile';

export interface Faction {
  name: string;
  /** How it fights, in a sentence. */
  style: string;
  profiles: Profile[];
  upgrades: Upgrade[];
  /** Its ready warbands, by points limit. */
  warbands: Record<500 | 1000, Warband>;
}

type Statline = [M: number, V: number, C: number, A: number, W: number, R: number, D: number, E: number, CR: number];

interface ProfileSketch {
  name: string;
  type: WarriorType;
  role: Role;
  /** The smallest Regiment, then each added Warrior. */
  price: [points: number, each?: number];
  line: Statline;
  rules: string;
  look: Look;
  injured?: Partial<Stats>;
  spells?: Spell[];
}

export function profile({ price: [points, pointsEach], line, rules, ...rest }: ProfileSketch): Profile {
  const [march, volley, clash, attacks, wounds, resolve, defense, evasion, commandRange] = line;
  return {
    ...rest,
    points,
    ...(pointsEach !== undefined && { pointsEach }),
    stats: { march, volley, clash, attacks, wounds, resolve, defense, evasion, commandRange },
    ...readRules(rules),
  };
}

export function ruleUpgrade(name: string, points: number, rules: string): Upgrade {
  return { name, points, rules: readRules(rules).rules };
}

export function statUpgrade(name: string, points: number, stats: Partial<Stats>): Upgrade {
  return { name, points, stats };
}
