// The settings of a battle, as the waiting room offers them.
import type { GameOption } from '../../../engine/game';
import { capitalised } from '../../../engine/words';
import { LAYOUTS } from '../layouts/layouts';
import { DEFAULT_LIMIT } from '../lists/limits';
import { CHART_NAMES, CHARTS } from './draft';

function named(records: Record<string, { name: string }>): GameOption['choices'] {
  return Object.entries(records).map(([value, { name }]) => ({ value, label: name }));
}

export const BATTLE_OPTIONS: GameOption[] = [
  {
    key: 'points',
    label: 'Points',
    choices: [DEFAULT_LIMIT, 500, 1500, 2000, 3000].map((points) => ({
      value: String(points),
      label: points.toLocaleString('en'),
    })),
  },
  {
    key: 'table',
    label: 'Table',
    choices: ['48', '36', '24'].map((value) => ({ value, label: `${value}" × ${value}"` })),
  },
  {
    key: 'terrain',
    label: 'Terrain',
    choices: [
      { value: 'any', label: 'Any layout' },
      ...named(LAYOUTS),
      { value: 'generated', label: 'Newly generated' },
      { value: 'none', label: 'Open ground' },
    ],
  },
  ...CHART_NAMES.map((chart) => ({
    key: chart,
    label: capitalised(chart),
    choices: [{ value: 'draft', label: 'Drafted' }, ...named(CHARTS[chart])],
  })),
  {
    key: 'deployment',
    label: 'Deployment',
    choices: [
      { value: 'players', label: 'By the players' },
      { value: 'automatic', label: 'Automatic' },
    ],
  },
];

/** The newcomer's battle, which skips the draft and deployment. */
export const QUICK_OPTIONS: Record<string, string> = {
  points: '500',
  table: '24',
  terrain: 'village-green',
  mission: 'seize-ground',
  territory: 'battleline',
  encounter: 'first-blood',
  deployment: 'face-off',
};

export function pointsLimit(options: Record<string, string>): number {
  return Number(options.points) || DEFAULT_LIMIT;
}
