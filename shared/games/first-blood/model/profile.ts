// What a player brings: profiles and warbands, all plain data.
import type { Look } from '../looks';

export const WARRIOR_TYPES = ['Infantry', 'Cavalry', 'Brute', 'Monster'] as const;
export type WarriorType = (typeof WARRIOR_TYPES)[number];

export const ROLES = ['Warlord', 'Hero', 'Mainstay', 'Restricted', 'Monster'] as const;
export type Role = (typeof ROLES)[number];

/** The stats in profile order, with their column letters and names. */
export const STATS = {
  march: { letter: 'M', name: 'March' },
  volley: { letter: 'V', name: 'Volley' },
  clash: { letter: 'C', name: 'Clash' },
  attacks: { letter: 'A', name: 'Attacks' },
  wounds: { letter: 'W', name: 'Wounds' },
  resolve: { letter: 'R', name: 'Resolve' },
  defense: { letter: 'D', name: 'Defense' },
  evasion: { letter: 'E', name: 'Evasion' },
  commandRange: { letter: 'CR', name: 'Command Range' },
} as const;
export type StatName = keyof typeof STATS;
export const STAT_NAMES = Object.keys(STATS) as StatName[];

/** March and Command Range are in inches. */
export type Stats = Record<StatName, number>;

/** A Special Rule as a profile lists it: `Cleave 2`, `Impact +1`, `Barrage 1 (12")`. */
export interface RuleRef {
  name: string;
  x?: number;
  /** `Rule +X`: adds to the value that the Warrior already has. */
  plus?: boolean;
  /** Barrage's range, in inches. */
  range?: number;
}

export type SpellEffect =
  | { kind: 'hits'; count: number }
  | { kind: 'heal'; count: number }
  | { kind: 'rally' }
  | { kind: 'driveBack' }
  | { kind: 'inspire' }
  | { kind: 'stat'; stat: StatName; amount: number }
  | { kind: 'rule'; rule: RuleRef };

/** Lasting effects end with the Action for an Incantation, and with the Round otherwise. */
export interface Spell {
  name: string;
  kind: 'incantation' | 'action' | 'command';
  /** In Essence. */
  cost: number;
  /** In inches, or the caster's Command Range. */
  range: number | 'CR';
  /** Whether it needs Line of Sight. Incantations never do. */
  sight?: boolean;
  target: 'friend' | 'enemy';
  /** An Incantation's condition: its target is attacked (the default), or attacks. */
  when?: 'targeted' | 'attacking';
  effects: SpellEffect[];
}

export interface Upgrade {
  name: string;
  points: number;
  /** Added to the profile's stats. */
  stats?: Partial<Stats>;
  rules?: RuleRef[];
  /** What is not automated. Its bearer is reminded of it. */
  manual?: string[];
}

export function remindersOf({ profile, upgrades = [] }: Entry): string[] {
  return [
    ...profile.manual,
    ...upgrades.flatMap(({ name, manual }) => (manual?.length ? `${name}: ${manual.join(', ')}` : [])),
  ];
}

export interface Profile {
  name: string;
  type: WarriorType;
  role: Role;
  /** The price of the smallest Regiment, or of the lone Warrior. */
  points: number;
  /** The price of each added Warrior. */
  pointsEach?: number;
  stats: Stats;
  rules: RuleRef[];
  /** Rules that we do not know: shown as reminders, and not automated. */
  manual: string[];
  /** Base diameter in millimetres, where it is not the type's. */
  base?: number;
  size?: number;
  /** A Monster's stats once Injured. Without it, March, Clash and Attacks drop by 1. */
  injured?: Partial<Stats>;
  /** Without any, a Spellcaster knows Bolt, Ward and Mend. */
  spells?: Spell[];
  look?: Look;
}

/** One Command Card's worth of a warband. */
export interface Entry {
  profile: Profile;
  count: number;
  leader?: boolean;
  standardBearer?: boolean;
  upgrades?: Upgrade[];
}

export interface Warband {
  name: string;
  faction?: string;
  entries: Entry[];
}

/** Size and base diameter in millimetres, by type (ours). */
export const BUILDS: Record<WarriorType, { size: number; base: number }> = {
  Infantry: { size: 2, base: 27 },
  Cavalry: { size: 3, base: 54 },
  Brute: { size: 3, base: 54 },
  Monster: { size: 5, base: 100 },
};

export function sizeOfProfile(profile: Profile): number {
  return profile.size ?? BUILDS[profile.type].size;
}

export function baseOfProfile(profile: Profile): number {
  return profile.base ?? BUILDS[profile.type].base;
}

export function injuredStats({ stats, injured }: Profile): Stats {
  if (injured) return { ...stats, ...injured };
  return {
    ...stats,
    march: Math.max(1, stats.march - 1),
    clash: Math.max(1, stats.clash - 1),
    attacks: Math.max(1, stats.attacks - 1),
  };
}
