// The columns of a warband or profile sheet, with the other headings that people give them.
import type { Problem } from '../../../engine/list-rules';
import type { SheetRow } from '../../../lists/sheet';

export const COLUMNS = {
  name: ['Unit', 'Unit name', 'Profile', 'Profile name', 'Regiment', 'Warrior', 'Model'],
  type: ['Unit type', 'Warrior type', 'Class'],
  role: ['Battlefield role', 'Roles', 'Slot'],
  count: [
    'Qty',
    'Quantity',
    'Number',
    'No',
    'Num',
    '#',
    'Models',
    'Warriors',
    'Amount',
    'Model count',
    'No of models',
    'Number of models',
    'Unit size',
  ],
  points: ['Pts', 'Cost', 'Price', 'Points cost', 'Base points', 'Base cost'],
  pointsEach: [
    'Each',
    'Per model',
    'Per warrior',
    'Points per model',
    'Points per warrior',
    'Extra points',
    'Extra model',
    'Cost per model',
  ],
  march: ['M', 'Move', 'Movement', 'M (March)'],
  volley: ['V', 'V (Volley)'],
  clash: ['C', 'C (Clash)'],
  attacks: ['A', 'Attack', 'A (Attacks)'],
  wounds: ['W', 'Wound', 'W (Wounds)'],
  resolve: ['R', 'R (Resolve)'],
  defense: ['D', 'Defence', 'Def', 'D (Defense)'],
  evasion: ['E', 'Evade', 'E (Evasion)'],
  commandRange: ['CR', 'Command', 'Cmd', 'Cmd Range', 'CR (Command Range)'],
  rules: ['Special Rules', 'Special Rule', 'Specials', 'Special', 'Abilities', 'Keywords'],
  manual: ['Reminders', 'Manual rules'],
  leader: ['Has leader'],
  standardBearer: ['Standard', 'Banner'],
  upgrades: ['Upgrade', 'Options'],
  spells: ['Spell'],
  injured: ['Injured profile'],
  base: ['Base size'],
  size: [],
  look: ['Figure', 'Miniature'],
  warband: ['Warband name', 'List', 'List name'],
  faction: ['Army'],
} as const;

export type Column = keyof typeof COLUMNS;

/** One line of a list, whatever the file's format. */
export interface Row extends Omit<SheetRow<Column>, 'line'> {
  line: number | null;
  /** What the army builder says that the line costs. */
  statedPoints?: number;
  /** A typed list's first line, with no count: a Character's name, or the list's own. */
  opening?: boolean;
}

/** A file, taken apart but not yet understood. */
export interface Listing {
  name?: string;
  faction?: string;
  /** The points limit, where the file gives one. */
  limit?: number;
  /** Whether it says how many there are of each, as a warband does and a profile sheet does not. */
  counted: boolean;
  /** Whether it says that it is a profile sheet, even if its profiles would make a warband. */
  sheet?: boolean;
  /** Plain lines with nothing to show that they are a warband, unless their names do. */
  unmarked?: boolean;
  rows: Row[];
  problems: Problem[];
  notes: Problem[];
}
