// Warbands, as the host and the waiting room know them.
import type { ListRules } from '../../../engine/list-rules';
import { FACTIONS, readyWarbands } from '../factions/factions';
import type { Entry, Warband } from '../model/profile';
import { pointsLimit } from '../scenarios/options';
import { breachesOf, entryPoints, warbandPoints } from './limits';
import { readWarband } from './read';
import { warbandSchema } from './schema';

function entryLine(entry: Entry): string {
  const { profile, count, leader, standardBearer, upgrades = [] } = entry;
  const extras = [leader && 'Leader', standardBearer && 'Standard Bearer', ...upgrades.map(({ name }) => name)].filter(
    Boolean,
  );
  const name = count > 1 ? `${count} × ${profile.name}` : profile.name;
  return `${name}${extras.length > 0 ? ` (${extras.join(', ')})` : ''} · ${entryPoints(entry)}`;
}

export const warbandRules: ListRules<Warband> = {
  noun: 'warband',
  schema: warbandSchema,
  ready: (options) => readyWarbands(pointsLimit(options)),
  summary: (warband) => ({
    subtitle: [warband.faction, `${warbandPoints(warband)} points`].filter(Boolean).join(' · '),
    blurb: FACTIONS.find(({ name }) => name === warband.faction)?.style,
    lines: warband.entries.map(entryLine),
  }),
  problems: (warband, options) => breachesOf(warband, pointsLimit(options)).map(({ message }) => message),
  read: readWarband,
};
