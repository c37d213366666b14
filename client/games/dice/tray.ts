/** Keeps the dice in the tray in step with a view: new dice are thrown among those that already lie there. */
import { must } from '../../../shared/engine/value';
import { scoreOf } from '../../../shared/games/dice/score';
import type { Die, Throw } from '../../../shared/games/dice/types';
import type { ShownDie } from '../../table/dice/batch';
import { tumbling } from '../../table/dice/motion';
import type { Pose, Tray } from '../../table/dice/physics';
import { type DieKind, percentileDice } from '../../table/dice/shapes';
import { type RolledDie, throwDice, trayFor } from '../../table/dice/throw';
import { seatColour } from '../../ui/seat-colours';

export interface Body extends ShownDie {
  die: number;
  rest: Pose;
}

export interface Lying {
  tray: Tray;
  bodies: Body[];
}

export const EMPTY: Lying = { tray: trayFor(0), bodies: [] };

export function solidsOf({ sides, face }: Omit<Die, 'id'>): RolledDie[] {
  return sides === 100 ? percentileDice(face) : [{ kind: `d${sides}` as DieKind, value: face }];
}

/** The tray grows with the number of dice, and shrinks only as far as the dice that stay allow. */
function trayAround(kept: Body[], count: number, last: Tray): Tray {
  const reach = Math.max(
    0,
    ...kept.map(({ rest: { position } }) => Math.max(Math.abs(position.x), Math.abs(position.z)) + 1),
  );
  const half = Math.max(Math.ceil(trayFor(count).halfWidth), Math.min(last.halfWidth, Math.ceil(reach)));
  return { halfWidth: half, halfDepth: half };
}

/** `timeScale` is 0 for dice that are simply found lying there. */
export function follow(last: Lying, throws: readonly Throw[], now: number, timeScale: number): Lying {
  const dice = throws.flatMap((thrown) => thrown.dice);
  const bodies = last.bodies.filter(({ die }) => dice.some(({ id }) => id === die));
  const tray = trayAround(bodies, dice.flatMap(solidsOf).length, last.tray);
  for (const { seat, dice: own, fling } of throws) {
    const fresh = own.filter(({ id }) => !bodies.some(({ die }) => die === id));
    const solids = fresh.flatMap((die) =>
      solidsOf(die).map((solid, part) => ({ ...solid, die: die.id, id: `${die.id}.${part}` })),
    );
    const kept = bodies.map(({ kind, rest }) => ({ kind, pose: rest }));
    const still = !fling || Math.hypot(fling.x, fling.z) < 0.05;
    throwDice(solids, { seed: fresh[0]?.id ?? 0, tray, kept, fling: still ? undefined : fling }).forEach(
      (recording, index) => {
        const { id, die, kind } = must(solids[index]);
        bodies.push({
          id,
          die,
          kind,
          colour: seatColour(seat).fill,
          rest: must(recording.at(-1)),
          motion: tumbling(recording, now, timeScale),
        });
      },
    );
  }
  const dropped = throws.flatMap(({ formula, dice: own }) => {
    const scored = scoreOf(
      formula,
      own.map(({ face }) => face),
    ).dice;
    return own.filter((_, index) => !scored[index]?.kept).map(({ id }) => id);
  });
  const landed = Math.max(0, ...bodies.map(({ motion }) => motion.endsAt));
  return {
    tray,
    bodies: bodies.map((body) => ({
      ...body,
      fadesAt: dropped.includes(body.die) ? (body.fadesAt ?? landed) : undefined,
    })),
  };
}
