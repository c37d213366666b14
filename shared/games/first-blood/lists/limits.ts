// What a warband costs, and the limits on what it may hold.
import { sum } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { nameKey } from '../../../lists/names';
import type { Entry, Profile, Warband } from '../model/profile';

export const DEFAULT_LIMIT = 1000;
export const LEADER_POINTS = 15;
export const STANDARD_BEARER_POINTS = 10;

interface Bracket {
  upTo: number;
  warlords: number;
  heroes: number;
  monsters: number;
  /** The largest Regiment of Infantry, and of Brutes or Cavalry. */
  infantry: number;
  heavy: number;
}

const LARGEST: Bracket = { upTo: Infinity, warlords: 3, heroes: 5, monsters: 3, infantry: 24, heavy: 6 };

export const BRACKETS: readonly Bracket[] = [
  { upTo: 500, warlords: 1, heroes: 1, monsters: 0, infantry: 8, heavy: 2 },
  { upTo: 1000, warlords: 1, heroes: 2, monsters: 1, infantry: 12, heavy: 3 },
  { upTo: 1500, warlords: 2, heroes: 3, monsters: 1, infantry: 16, heavy: 4 },
  { upTo: 2000, warlords: 2, heroes: 4, monsters: 2, infantry: 20, heavy: 5 },
  LARGEST,
];

function bracketFor(limit: number): Bracket {
  return BRACKETS.find(({ upTo }) => limit <= upTo) ?? LARGEST;
}

/** The limit that a warband is judged by when nobody has named one. */
export function impliedLimit(points: number): number {
  return Math.max(DEFAULT_LIMIT, Math.ceil(points / 500) * 500);
}

export function isRegiment({ role, type }: Profile): boolean {
  return (role === 'Mainstay' || role === 'Restricted') && type !== 'Monster';
}

export function smallestCount(profile: Profile): number {
  return isRegiment(profile) && profile.type === 'Infantry' ? 4 : 1;
}

function largestCount(profile: Profile, limit: number): number {
  if (!isRegiment(profile)) return 1;
  return profile.type === 'Infantry' ? bracketFor(limit).infantry : bracketFor(limit).heavy;
}

export function entryPoints({ profile, count, leader, standardBearer, upgrades = [] }: Entry): number {
  const smallest = smallestCount(profile);
  const each = profile.pointsEach ?? Math.ceil(profile.points / smallest);
  return (
    profile.points +
    each * Math.max(0, count - smallest) +
    (leader ? LEADER_POINTS : 0) +
    (standardBearer ? STANDARD_BEARER_POINTS : 0) +
    sum(upgrades, ({ points }) => points)
  );
}

export function warbandPoints({ entries }: Warband): number {
  return sum(entries, entryPoints);
}

/** A broken list rule, with the index of the entry at fault where there is one. */
export interface Breach {
  entry: number | null;
  message: string;
}

function sizeBreaches({ profile, count }: Entry, limit: number): string[] {
  const [least, most] = [smallestCount(profile), largestCount(profile, limit)];
  if (count >= least && count <= most) return [];
  if (!isRegiment(profile)) return [`No profile appears twice: ${profile.name} is listed ${count} times.`];
  return [
    `Regiment size: ${profile.name} has ${counted(count, 'Warrior')}, and takes ${least} to ${most} at ${limit} points.`,
  ];
}

function officerBreaches({ profile, count, leader, standardBearer }: Entry): string[] {
  if (!leader && !standardBearer) return [];
  if (!isRegiment(profile)) return [`Only a Regiment has a Leader or Standard Bearer, and ${profile.name} is not one.`];
  const both = leader && standardBearer && count < 2;
  return both ? [`A Leader and a Standard Bearer are two Warriors, and ${profile.name} has one.`] : [];
}

export function upgradesAllowed({ profile, leader }: Entry): number {
  if (profile.type === 'Monster' || profile.role === 'Monster' || (isRegiment(profile) && !leader)) return 0;
  return profile.role === 'Warlord' ? 2 : 1;
}

function upgradeBreaches(entry: Entry): string[] {
  const { profile, upgrades = [] } = entry;
  const most = upgradesAllowed(entry);
  if (upgrades.length === 0) return [];
  if (profile.type === 'Monster') return [`Upgrades: ${profile.name} is a Monster, and takes none.`];
  if (most === 0)
    return [`Upgrades: only a Warlord, Hero or Leader takes them, and ${profile.name} has none of those.`];
  return upgrades.length > most
    ? [
        `Upgrades: ${profile.name} has ${upgrades.length}, and a ${isRegiment(profile) ? 'Leader' : profile.role} takes ${most}.`,
      ]
    : [];
}

function repeatBreaches(entries: Entry[]): Breach[] {
  const breaches: Breach[] = [];
  const [profiles, upgrades] = [new Set<string>(), new Set<string>()];
  entries.forEach(({ profile, upgrades: taken = [] }, entry) => {
    if (profiles.has(nameKey(profile.name))) {
      breaches.push({ entry, message: `No profile appears twice: ${profile.name} is listed again.` });
    }
    profiles.add(nameKey(profile.name));
    for (const { name } of taken) {
      if (upgrades.has(nameKey(name)))
        breaches.push({ entry, message: `No Upgrade is repeated: ${name} is taken again.` });
      upgrades.add(nameKey(name));
    }
  });
  return breaches;
}

function slotBreaches(entries: Entry[], limit: number): string[] {
  const bracket = bracketFor(limit);
  const number = (fits: (profile: Profile) => boolean): number => entries.filter(({ profile }) => fits(profile)).length;
  const monstrous = ({ type, role }: Profile): boolean => type === 'Monster' || role === 'Monster';
  // A Monster Character fills a Warlord's slot as well as a Monster's.
  const warlords = number((profile) => profile.role === 'Warlord' || (profile.role === 'Hero' && monstrous(profile)));
  const slots: [string, number, number][] = [
    ['Warlords', warlords, bracket.warlords],
    ['Heroes', number((profile) => profile.role === 'Hero' && !monstrous(profile)), bracket.heroes],
    ['Monsters', number(monstrous), bracket.monsters],
  ];
  const messages = slots
    .filter(([, taken, most]) => taken > most)
    .map(
      ([slot, taken, most]) => `${slot}: the warband has ${taken}, and may have ${most || 'none'} at ${limit} points.`,
    );
  if (warlords === 0) messages.push('Warlords: the warband needs one.');
  const [restricted, mainstays] = [
    number(({ role }) => role === 'Restricted'),
    number(({ role }) => role === 'Mainstay'),
  ];
  if (restricted > mainstays) {
    messages.push(
      `Restricted Regiments may not outnumber Mainstays: the warband has ${restricted} against ${mainstays}.`,
    );
  }
  return messages;
}

export function breachesOf(warband: Warband, limit: number): Breach[] {
  const { entries } = warband;
  const points = warbandPoints(warband);
  const overall = slotBreaches(entries, limit);
  if (points > limit)
    overall.unshift(`Points: the warband costs ${points}, which is ${points - limit} over the limit of ${limit}.`);
  return [
    ...overall.map((message) => ({ entry: null, message })),
    ...entries.flatMap((entry, index) =>
      [...sizeBreaches(entry, limit), ...officerBreaches(entry), ...upgradeBreaches(entry)].map((message) => ({
        entry: index,
        message,
      })),
    ),
    ...repeatBreaches(entries),
  ];
}
