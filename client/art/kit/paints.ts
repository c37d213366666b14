// The paint rack. A vertex names a paint and a shade; the colours come later, figure by figure.
import { Color, SRGBColorSpace } from 'three';
import type { Colours, Metal } from '../../../shared/games/first-blood/looks';

export interface Ramp {
  /** Shadow, base coat and highlight. */
  colours: readonly [Color, Color, Color];
  roughness: number;
  metalness: number;
  glow: number;
}

function ramp(shadow: string, base: string, highlight: string, roughness = 0.62, metalness = 0): Ramp {
  return { colours: [new Color(shadow), new Color(base), new Color(highlight)], roughness, metalness, glow: 0 };
}

/** Shades and highlights one colour as a painter would: a deep shadow, and a lighter, warmer highlight. */
function mixed(colour: string, roughness = 0.62, glow = 0): Ramp {
  const base = new Color(colour);
  const { h, s, l } = base.getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  const warmer = h + (h > 0.14 && h < 0.75 ? -0.025 : 0.025);
  const highlight = new Color().setHSL(warmer, s * 0.92, l + (1 - l) * 0.4, SRGBColorSpace);
  return { colours: [base.clone().multiplyScalar(glow ? 0.6 : 0.07), base, highlight], roughness, metalness: 0, glow };
}

const METALS: Record<Metal, Ramp> = {
  steel: ramp('#0c1018', '#7d8794', '#f2f6fb', 0.36, 0.7),
  iron: ramp('#140c08', '#55524f', '#bfc2c4', 0.45, 0.65),
  bronze: ramp('#1e0e04', '#96602c', '#f0c488', 0.38, 0.7),
  gold: ramp('#2e1503', '#bd862a', '#ffe9a0', 0.34, 0.7),
  black: ramp('#030304', '#26272e', '#8a90a0', 0.36, 0.6),
  verdigris: ramp('#0c1410', '#3f7666', '#c4b880', 0.5, 0.45),
};

const RACK = {
  // These ten change from figure to figure.
  team: mixed('#8a8172'),
  rim: mixed('#8a8172', 0.45),
  cloth: mixed('#8a7a58'),
  accent: mixed('#d6cdb6'),
  skin: ramp('#4a1c14', '#cf8e68', '#fbd9b6'),
  hair: mixed('#7a4418'),
  hide: mixed('#6b4226'),
  glow: mixed('#ffb820', 0.3, 0.8),
  metal: METALS.steel,
  trim: METALS.gold,

  blade: METALS.steel,
  iron: METALS.iron,
  gold: METALS.gold,
  leather: ramp('#120804', '#57321a', '#b07c48'),
  tan: ramp('#2a1808', '#977040', '#e0c48e'),
  wood: ramp('#170c05', '#694221', '#bf9257'),
  bone: ramp('#3d2810', '#cdb886', '#fffbe8', 0.45),
  white: ramp('#4a4238', '#d6cdb6', '#fffdf4'),
  black: ramp('#030303', '#0c0c0d', '#26262a', 0.45),
  red: ramp('#20030a', '#96161a', '#f0653a'),
  fur: ramp('#0b0705', '#54402f', '#c9b79c', 0.79),
  stone: ramp('#16171a', '#66655f', '#c4beac', 0.9),
  sandstone: ramp('#1a1712', '#7a6f5a', '#d4c8aa', 0.9),
  slate: ramp('#121416', '#505558', '#a6aaa8', 0.9),
  earth: ramp('#140c06', '#57432c', '#9a845e', 0.95),
  mud: ramp('#0a0805', '#332e1c', '#68603c', 0.85),
  ash: ramp('#030202', '#2e2826', '#6a625c', 0.9),
  moss: ramp('#111a08', '#444f28', '#7d8848', 0.95),
  turf: ramp('#1c2410', '#606a42', '#9c9f66', 0.95),
  grass: ramp('#1c2c08', '#5d7a22', '#c0c660', 0.79),
  pine: ramp('#03100a', '#1f4824', '#7d9c45', 0.85),
  leaf: ramp('#081606', '#3d6420', '#b2c255', 0.85),
  bark: ramp('#0e0804', '#4c3623', '#a08560', 0.85),
  plaster: ramp('#40362a', '#c4b592', '#f2e9d0', 0.82),
  tile: ramp('#1c0906', '#70402e', '#b88462', 0.82),
  water: ramp('#0a1c22', '#2c5058', '#7aa498', 0.18),
  lava: { ...ramp('#3a0400', '#c83c02', '#ffb418', 0.95), glow: 0.55 },
  crystal: mixed('#38c8f0', 0.2, 0.55),
} satisfies Record<string, Ramp>;

export type Paint = keyof typeof RACK;

export const PAINTS = Object.keys(RACK) as Paint[];

export function slotOf(paint: Paint): number {
  return PAINTS.indexOf(paint);
}

/** The ramp of every slot, for a figure in these colours. */
export function paletteOf({ metal, trim, glow, ...coats }: Colours = {}, team?: string): Ramp[] {
  const rack: Record<Paint, Ramp> = { ...RACK };
  for (const paint of ['cloth', 'accent', 'skin', 'hair', 'hide'] as const) {
    const colour = coats[paint];
    if (colour) rack[paint] = mixed(colour);
  }
  if (metal) rack.metal = METALS[metal];
  if (trim) rack.trim = METALS[trim];
  if (glow) rack.glow = mixed(glow, 0.3, 0.8);
  if (team) Object.assign(rack, { team: mixed(team), rim: mixed(team, 0.45) });
  return PAINTS.map((paint) => rack[paint]);
}
