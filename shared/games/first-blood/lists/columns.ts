// The columns of a warband or profile sheet, with the other headings that people give them.
import type { Problem } from '../../../engine/list-rules';
import type { SheetRow } from '../../../lists/sheet';

export const COLUMNS = {
  name: ['Unit', 'Unit name', 'Profile', 'Profile name', 'Regiment', 'Warrior', 'Model'],
  type: ['Unit type', 'Warrior type', 'Class'],
  role: ['Battlefield role', 'Roles', 'Slot'],
  count: ['Qty', 'Quantity', 'Number', 'No', 'Num', '#', 'Models', 'Warriors', 'Amount'],
  points: ['Pts', 'Cost', 'Price', 'Points cost', 'Base points', 'Base cost'],
  pointsEach: ['Each', 'Per model', 'Per warrior', 'Points per model', 'Points per warrior', 'Extra points'],
  march: ['M', 'Move', 'Movement', 'March (M)', 'M (March)'],
  volley: ['V', 'Volley (V)', 'V (Volley)'],
  clash: ['C', 'Clash (C)', 'C (Clash)'],
  attacks: ['A', 'Attack', 'Attacks (A)', 'A (Attacks)'],
  wounds: ['W', 'Wound', 'Wounds (W)', 'W (Wounds)'],
  resolve: ['R', 'Resolve (R)', 'R (Resolve)'],
  defense: ['D', 'Defence', 'Def', 'Defense (D)', 'Defence (D)', 'D (Defense)'],
  evasion: ['E', 'Evade', 'Evasion (E)', 'E (Evasion)'],
  commandRange: ['CR', 'Command', 'Command Range (CR)', 'CR (Command Range)'],
  rules: ['Special Rules', 'Special Rule', 'Specials', 'Special', 'Abilities', 'Keywords'],
  manual: ['Reminders', 'Manual rules'],
  leader: ['Has leader'],
  standardBearer: ['Standard', 'Banner'],
  upgrades: ['Upgrade', 'Options'],
  spells: ['Spell'],
  injured: ['Injured profile'],
  base: ['Base size', 'Base (mm)'],
  size: [],
  look: ['Figure', 'Miniature'],
  warband: ['Warband name', 'List', 'List name'],
  faction: ['Army'],
} as const;

export type Column = keyof typeof COLUMNS;

/** One line of a list, whatever the file's format. JSON has no line numbers to give. */
export interface Row extends Omit<SheetRow<Column>, 'line'> {
  line: number | null;
  /** What the army builder says that the line costs. */
  statedPoints?: number;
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
