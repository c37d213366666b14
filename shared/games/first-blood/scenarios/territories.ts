// The six Territories: where each side deploys. The coordinates are ours, in inches on a 48" table.
import type { Area, TacticId, TerritoryId } from './types';
import { FULL_TABLE, scaled } from './zones';

type Box = readonly [left: number, right: number, near: number, far: number];

export interface Territory {
  name: string;
  text: string;
  tactic: TacticId;
  zoneA: Box[];
  /** Zone A turned half round, unless it is given. */
  zoneB?: Box[];
  /** Moves a Site or Target, to keep the two zones even. */
  evens?(at: readonly [number, number]): readonly [number, number];
  /** Every objective is Neutral, whichever zone it touches. */
  allNeutral?: true;
}

export const TERRITORIES: Record<TerritoryId, Territory> = {
  battleline: {
    name: 'Battleline',
    text: 'The warbands line up along opposite edges of the table.',
    tactic: 'surprise-attack',
    zoneA: [[0, 48, 0, 12]],
  },
  crossroads: {
    name: 'Crossroads',
    text: 'The warbands come in from opposite corners.',
    tactic: 'fog-of-war',
    zoneA: [[0, 24, 0, 18]],
  },
  surrounded: {
    name: 'Surrounded!',
    text: 'One warband holds the middle, and the other closes in from two edges. Every objective is Neutral.',
    tactic: 'seize-the-day',
    zoneA: [[12, 36, 18, 30]],
    zoneB: [
      [0, 48, 0, 6],
      [0, 48, 42, 48],
    ],
    allNeutral: true,
  },
  'divide-and-conquer': {
    name: 'Divide and Conquer',
    text: 'Each warband is split between two opposite corners.',
    tactic: 'incursion',
    zoneA: [
      [0, 18, 0, 18],
      [30, 48, 30, 48],
    ],
    zoneB: [
      [30, 48, 0, 18],
      [0, 18, 30, 48],
    ],
    evens: (at) => (at[0] === 36 && at[1] === 36 ? [36, 12] : at),
  },
  confrontation: {
    name: 'Confrontation',
    text: 'The warbands meet head on, in two deep columns that almost touch.',
    tactic: 'enmity',
    zoneA: [[12, 36, 0, 21]],
  },
  'encircle-the-foe': {
    name: 'Encircle the Foe',
    text: 'The warbands line up along the two side edges.',
    tactic: 'forward-deployment',
    zoneA: [[0, 12, 0, 48]],
  },
};

function halfTurned([left, right, near, far]: Box): Box {
  return [FULL_TABLE - right, FULL_TABLE - left, FULL_TABLE - far, FULL_TABLE - near];
}

/** The two zones on a table whose side is `size` long. */
export function zonesOf(territory: TerritoryId, size: number): { A: Area[]; B: Area[] } {
  const { zoneA, zoneB = zoneA.map(halfTurned) } = TERRITORIES[territory];
  const area = ([left, right, near, far]: Box): Area => ({
    left: scaled(size, left),
    right: scaled(size, right),
    near: scaled(size, near),
    far: scaled(size, far),
  });
  return { A: zoneA.map(area), B: zoneB.map(area) };
}
