// From a look to the list of parts that make its miniature.
import type { Colours, Look, Monster, WarriorLook } from '../../../shared/games/first-blood/looks';
import type { Detail } from '../kit/part';
import { matrixOf } from '../kit/space';
import { base, GROUND } from './base';
import { STATURE_SCALES } from './builds';
import { within, type Fitting } from './glue';
import type { Variant } from './poses';
import { steed, STEEDS } from './steeds';
import { astride, onFoot } from './warrior';

export interface Casting {
  look: Look;
  variant: Variant;
  rank?: 'leader' | 'banner';
  /** In millimetres. */
  baseRadius: number;
  barred?: boolean;
}

const LEADER_ROCK = 3.2;
const MOUNT_SCALE = 1.12;
const MONSTER_SCALE = 1.85;

/** Monsters that are simply very large warriors. */
const GIANTS: Partial<Record<Monster, { look: WarriorLook; carries?: string[] }>> = {
  giant: { look: { body: 'hulk', head: 'horned', weapon: 'club', back: 'pelt' } },
  colossus: { look: { body: 'stone', head: 'idol', weapon: 'hammer' }, carries: ['back.belfry'] },
  treeman: { look: { body: 'bark', head: 'stump', weapon: 'claws' }, carries: ['back.canopy'] },
};

const USUAL_COLOURS: Record<string, Colours> = {
  stone: { skin: '#85837a', metal: 'bronze', glow: '#58d0ff' },
  bark: { skin: '#5c4229' },
  ghoul: { skin: '#8b9678', glow: '#c8ff50' },
  bones: { glow: '#60f0c0' },
  ossuary: { glow: '#60f0c0' },
  shroud: { cloth: '#4c6a6c', glow: '#60f0c0' },
  wolf: { hide: '#6a6660' },
  boar: { hide: '#4a382c', hair: '#1e1814' },
  stag: { hide: '#96663a' },
  raptor: { hide: '#3f7048', accent: '#d88a28' },
  horse: { hair: '#2a1c12' },
  drake: { hide: '#78121a', accent: '#c8a868' },
  'bone-dragon': { hide: '#2c2430', glow: '#60f0c0' },
  'great-wolf': { hide: '#8a9098', glow: '#70d0ff' },
  hydra: { hide: '#2c6650' },
  spider: { hide: '#3a2c40', hair: '#2c2420', accent: '#b8702c', glow: '#ff4020' },
  behemoth: { hide: '#5c5a44', hair: '#4a2c18' },
  giant: { skin: '#8fa8b8', hair: '#d8dde0' },
  colossus: { skin: '#9a9480', metal: 'bronze' },
  treeman: { skin: '#5c4229' },
};

/** A look's own colours, over those usual for its kind. */
export function coloursOf(look: Look): Colours {
  const kinds = 'monster' in look ? [look.monster] : [look.body, look.mount ?? ''];
  const giantHide = 'monster' in look && GIANTS[look.monster] && look.colours?.hide;
  const usual = kinds.reduce<Colours>((colours, kind) => ({ ...colours, ...USUAL_COLOURS[kind] }), {});
  return { ...usual, ...(giantHide && { skin: giantHide }), ...look.colours };
}

function monster(kind: Monster, { variant, rank }: Casting): Fitting[] {
  const giant = GIANTS[kind];
  if (giant)
    return within(matrixOf({ scale: STATURE_SCALES.giant }), onFoot(giant.look, { variant, carries: giant.carries }));
  if (kind !== 'great-wolf') {
    const scale = [variant === 1 ? -MONSTER_SCALE : MONSTER_SCALE, MONSTER_SCALE, MONSTER_SCALE] as const;
    return [{ part: `monster.${kind}`, matrix: matrixOf({ scale }) }];
  }
  // With no hand to carry it, a pack's flag is strapped to its back.
  const flag = rank && [{ part: 'pennant', matrix: matrixOf({ at: [0, -2, 3], scale: 0.7 }) }];
  return within(matrixOf({ scale: 1.4 }), steed('wolf', variant, flag));
}

function warrior(look: WarriorLook, { variant, rank }: Casting): Fitting[] {
  const bearing = { variant, banner: rank === 'banner', carries: rank === 'leader' ? ['pennant'] : [] };
  if (look.mount) {
    const rider = astride(look, bearing, STEEDS[look.mount].flank);
    return within(matrixOf({ scale: MOUNT_SCALE }), steed(look.mount, variant, rider));
  }
  const scale = STATURE_SCALES[look.stature ?? 'normal'];
  if (rank !== 'leader') return within(matrixOf({ scale }), onFoot(look, bearing));
  const raised = within(matrixOf({ at: [0, LEADER_ROCK, 0] }), onFoot(look, bearing));
  return within(matrixOf({ scale }), [{ part: 'plinth', matrix: matrixOf({}) }, ...raised]);
}

export function miniature(casting: Casting, detail: Detail): Fitting[] {
  const { look, baseRadius, variant, barred } = casting;
  const figure = 'monster' in look ? monster(look.monster, casting) : warrior(look, casting);
  return [...base(baseRadius, detail, variant + 1, barred), ...within(matrixOf({ at: [0, GROUND, 0] }), figure)];
}
