// Changing a warband's entries.
import type { Faction } from '../../../../shared/games/first-blood/factions/faction';
import { FACTIONS } from '../../../../shared/games/first-blood/factions/factions';
import { isProfile, type Definition } from '../../../../shared/games/first-blood/lists/definition';
import { isRegiment, smallestCount, upgradesAllowed } from '../../../../shared/games/first-blood/lists/limits';
import { LARGEST_COUNT, MOST_ENTRIES, MOST_UPGRADES } from '../../../../shared/games/first-blood/lists/schema';
import { fittingLook, type Look } from '../../../../shared/games/first-blood/looks';
import type { Entry, Profile, Upgrade, Warband } from '../../../../shared/games/first-blood/model/profile';
import { formatRule } from '../../../../shared/games/first-blood/special-rules/notation';
import { sameName } from '../../../builder/definitions';

export function factionOf({ name }: Definition): Faction | undefined {
  return FACTIONS.find(({ profiles, upgrades }) => [...profiles, ...upgrades].some((ours) => ours.name === name));
}

export function lookOf(profile: Profile): Look {
  return profile.look ?? fittingLook({ ...profile, rules: profile.rules.map(formatRule) });
}

export function entryOf({ entries }: Warband, named: { name: string }): Entry | undefined {
  return entries.find(({ profile }) => sameName(profile, named));
}

/** One of our factions is named for as long as the warband draws on it and on no other. A player's own name stays. */
function withEntries({ faction, ...warband }: Warband, entries: Entry[]): Warband {
  const drawnOn = [...new Set(entries.flatMap(({ profile }) => factionOf(profile)?.name ?? []))];
  const own = faction !== undefined && !FACTIONS.some(({ name }) => name === faction);
  const named = own ? faction : drawnOn.length === 1 ? drawnOn[0] : undefined;
  return { ...warband, ...(named !== undefined && { faction: named }), entries };
}

/** With null, the entry goes. */
export function changeEntry(warband: Warband, name: string, change: (entry: Entry) => Entry | null): Warband {
  const entries = warband.entries.flatMap((entry) =>
    sameName(entry.profile, { name }) ? (change(entry) ?? []) : entry,
  );
  return withEntries(warband, entries);
}

function stepProfile(warband: Warband, profile: Profile, by: 1 | -1): Warband {
  const smallest = smallestCount(profile);
  if (!entryOf(warband, profile)) {
    const room = by > 0 && warband.entries.length < MOST_ENTRIES;
    return room ? withEntries(warband, [...warband.entries, { profile, count: smallest }]) : warband;
  }
  return changeEntry(warband, profile.name, (entry) => {
    if (by < 0) return entry.count > smallest ? { ...entry, count: entry.count - 1 } : null;
    return isRegiment(profile) && entry.count < LARGEST_COUNT ? { ...entry, count: entry.count + 1 } : entry;
  });
}

export function withUpgrade(warband: Warband, { name }: Profile, upgrade: Upgrade): Warband {
  return changeEntry(warband, name, ({ upgrades = [], ...entry }) => ({
    ...entry,
    upgrades: [...upgrades, upgrade].slice(0, MOST_UPGRADES),
  }));
}

/** It goes to the first who may take one more, or else to the first who takes any, so that the broken rule is named. */
function giveUpgrade(warband: Warband, upgrade: Upgrade): Warband {
  const takers = warband.entries.filter((entry) => upgradesAllowed(entry) > 0);
  const taker = takers.find((entry) => (entry.upgrades ?? []).length < upgradesAllowed(entry)) ?? takers[0];
  return taker ? withUpgrade(warband, taker.profile, upgrade) : warband;
}

export function step(warband: Warband, definition: Definition, by: 1 | -1): Warband {
  return isProfile(definition) ? stepProfile(warband, definition, by) : giveUpgrade(warband, definition);
}

export function replace(warband: Warband, name: string, definition: Definition | null): Warband {
  if (!definition || isProfile(definition))
    return changeEntry(warband, name, (entry) => definition && { ...entry, profile: definition });
  const entries = warband.entries.map((entry) =>
    withOptions(entry, { upgrades: entry.upgrades?.map((taken) => (sameName(taken, { name }) ? definition : taken)) }),
  );
  return { ...warband, entries };
}

/** Leaves out what is not taken, as the readers do, so that an export compares equal to its import. */
export function withOptions(entry: Entry, change: Partial<Entry>): Entry {
  const { profile, count, leader, standardBearer, upgrades = [] } = { ...entry, ...change };
  return {
    profile,
    count,
    ...(leader && { leader }),
    ...(standardBearer && { standardBearer }),
    ...(upgrades.length > 0 && { upgrades }),
  };
}
