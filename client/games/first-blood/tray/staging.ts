// Where each die of a contest goes: it tumbles, and once it has a verdict it is carried to its place in line.
import { Vector3 } from 'three';
import type { ShownDie } from '../../../table/dice/batch';
import { squared } from '../../../table/dice/faces';
import { resting, thenCarried, tumbling, type Motion } from '../../../table/dice/motion';
import { STEPS_A_SECOND, type Tray } from '../../../table/dice/physics';
import { throwDice, type ThrowOptions } from '../../../table/dice/throw';
import type { Contest, TrayDie, Verdict } from './contest';

export interface StagedDie extends ShownDie {
  die: TrayDie;
  /** Its place in line, once it has one. */
  slot: Vector3 | null;
}

export interface Staging {
  tray: Tray;
  dice: StagedDie[];
}

export interface Cue {
  now: number;
  /** How long a tumble and a carry last, in milliseconds. */
  tumble: number;
  carry: number;
  fling?: ThrowOptions['fling'];
  colours: string[];
}

const SPACING = 1.45;
const ROW_DEPTH = 1.1;
const SPENT: (Verdict | null)[] = ['miss', 'spare'];
export const EMPTY_TRAY: Tray = { halfWidth: 4.1, halfDepth: 2.3 };

/** The Resolve die stands apart, after the longest row. */
function slotsOf({ attack, block, resolve }: Contest): { tray: Tray; slots: Map<TrayDie, Vector3> } {
  const pairs = Math.max(0, ...[...attack, ...block].map(({ column }) => column + 1));
  const columns = pairs + (pairs > 0 ? 1.3 : 1) * resolve.length;
  const oneRow = block.length === 0 && attack.every(({ verdict }) => verdict !== 'hit' && verdict !== 'wound');
  const slot = (column: number, z: number): Vector3 => new Vector3((column - (columns - 1) / 2) * SPACING, 0.5, z);
  const scale = Math.max(1, ((columns + 0.4) * SPACING) / 2 / EMPTY_TRAY.halfWidth);
  return {
    tray: { halfWidth: EMPTY_TRAY.halfWidth * scale, halfDepth: EMPTY_TRAY.halfDepth * scale },
    slots: new Map([
      ...attack.map((die) => [die, slot(die.column, oneRow ? 0 : -ROW_DEPTH + 0.3)] as const),
      ...block.map((die) => [die, slot(die.column, ROW_DEPTH + 0.3)] as const),
      ...resolve.map((die) => [die, slot(columns - 1, 0.3)] as const),
    ]),
  };
}

function thrown(fresh: TrayDie[], kept: Motion[], tray: Tray, seed: number, cue: Cue): Map<string, Motion> {
  const recordings = throwDice(
    fresh.map(({ value }) => ({ kind: 'd6', value })),
    {
      seed,
      tray,
      fling: cue.fling ?? { x: seed % 2 ? 1 : -1, z: -0.35 },
      kept: kept.map((motion) => ({ kind: 'd6', pose: motion.poseAt(Infinity) })),
    },
  );
  const motions = new Map<string, Motion>();
  for (const [index, poses] of recordings.entries()) {
    const lifelike = (poses.length / STEPS_A_SECOND) * 1000;
    motions.set(fresh[index]?.id ?? '', tumbling(poses, cue.now, Math.min(1, cue.tumble / lifelike)));
  }
  return motions;
}

/** Dice that `earlier` already holds carry on from where they are; the others are thrown. */
export function stage(contest: Contest, earlier: StagedDie[], cue: Cue): Staging {
  const { tray, slots } = slotsOf(contest);
  const known = new Map(earlier.map((staged) => [staged.id, staged]));
  const all = [...slots.keys()];
  // Dice whose throw is past, as after a reload, are simply set down in line.
  const fresh = all.filter(({ id, verdict }) => !known.has(id) && (verdict === null || verdict === 'shown'));
  const kept = all.flatMap(({ id }) => known.get(id)?.motion ?? []);
  const tumbles = thrown(fresh, kept, tray, contest.startsAt + all.length, cue);

  const dice = [...slots].map(([die, place]): StagedDie => {
    const before = known.get(die.id);
    const inLine = { position: place, rotation: squared('d6', die.value) };
    const underway = before?.motion ?? tumbles.get(die.id);
    let motion = underway ?? resting(inLine);
    // Dice in line keep still while others roll among them.
    const waits = before?.slot && fresh.some(({ verdict }) => verdict === null);
    const slot = waits ? before.slot : die.verdict && place;
    if (underway && slot && !before?.slot?.equals(slot)) {
      motion = thenCarried(motion, inLine, Math.max(cue.now, motion.endsAt), cue.carry);
    }
    const fadesAt = SPENT.includes(die.verdict) ? motion.endsAt : undefined;
    return { id: die.id, kind: 'd6', colour: cue.colours[die.side] ?? '', motion, fadesAt, die, slot };
  });
  return { tray, dice };
}
