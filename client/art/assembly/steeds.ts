// Where each mount's head and saddle go, and its three poses.
import { Sphere, Vector3 } from 'three';
import type { Mount } from '../../../shared/games/first-blood/looks';
import { matrixOf, type Point } from '../kit/space';
import { within, type Fitting } from './glue';
import type { Variant } from './poses';

interface Steed {
  beast: string;
  head: Point;
  seat: number;
  /** From the spine to the flank. */
  flank: number;
  barded?: boolean;
}

const HORSE: Steed = { beast: 'horse', head: [0, 30, 13.6], seat: 23.6, flank: 5.3 };

export const STEEDS: Record<Mount, Steed> = {
  horse: HORSE,
  warhorse: { ...HORSE, seat: 24.8, flank: 6.5, barded: true },
  'bone-horse': { ...HORSE, beast: 'bone-horse' },
  stag: { beast: 'stag', head: [0, 30, 12], seat: 23.6, flank: 4.9 },
  wolf: { beast: 'wolf', head: [0, 19, 14.6], seat: 19.8, flank: 5 },
  boar: { beast: 'boar', head: [0, 14, 12.4], seat: 19.4, flank: 6.6 },
  raptor: { beast: 'raptor', head: [0, 26, 12], seat: 22.2, flank: 5 },
};

const POSES = [
  { rear: 0, lead: 1, nod: 0, glance: 0.1 },
  { rear: 0, lead: -1, nod: 0.22, glance: -0.3 },
  { rear: 0.3, lead: 1, nod: -0.1, glance: 0.3 },
] as const;

const HIND_FEET = -9;

/** A mount standing on y = 0. It is saddled if it has a rider, whose fittings sit at the origin. */
export function steed(mount: Mount, variant: Variant, rider?: Fitting[]): Fitting[] {
  const { beast, head, seat, flank, barded } = STEEDS[mount];
  const { rear, lead, nod, glance } = POSES[variant];
  const pitch = beast === 'raptor' ? 0 : rear;
  const neck = matrixOf({ at: head, turn: [nod, glance, 0] });
  const bulk = new Sphere(new Vector3(0, seat - flank, 0), flank);
  const fittings: Fitting[] = [
    { part: `mount.${beast}`, matrix: matrixOf({ scale: [lead, 1, 1] }), bulk },
    { part: `mount-head.${beast}`, matrix: neck },
  ];
  if (barded)
    fittings.push(
      { part: 'caparison', matrix: matrixOf({ at: [0, 0, 0.9], scale: [1, 1, 1.08] }) },
      { part: 'chanfron', matrix: neck },
    );
  if (rider) {
    fittings.push({ part: 'saddle', matrix: matrixOf({ at: [0, seat, -0.5], scale: [flank / 5.3, flank / 5.3, 1] }) });
    fittings.push(...within(matrixOf({ at: [0, seat, -0.5], turn: [pitch * 0.6, 0, 0] }), rider));
  }
  const rearing = matrixOf({ at: [0, 0, HIND_FEET], turn: [-pitch, 0, 0] });
  return within(rearing.multiply(matrixOf({ at: [0, 0, -HIND_FEET] })), fittings);
}
