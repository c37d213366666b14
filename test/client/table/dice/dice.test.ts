import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { readDie, squared, symmetry } from '../../../../client/table/dice/faces';
import { dieGeometry, SHEET_CELLS } from '../../../../client/table/dice/geometry';
import { thenCarried, tumbling } from '../../../../client/table/dice/motion';
import { DIE_KINDS, faceLabel, percentileDice, shapeOf } from '../../../../client/table/dice/shapes';
import { isCocked, throwDice, trayFor } from '../../../../client/table/dice/throw';

const SIDES = { d4: 4, d6: 6, d8: 8, d10: 10, tens: 10, d12: 12, d20: 20 };
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

describe.each(DIE_KINDS)('the %s', (kind) => {
  const shape = shapeOf(kind);
  const values = upTo(SIDES[kind]);

  test('is a closed polyhedron with a face for each value', () => {
    const edges = shape.faces.reduce((sum, face) => sum + face.corners.length, 0) / 2;
    expect(shape.faces).toHaveLength(SIDES[kind]);
    expect(shape.vertices.length - edges + shape.faces.length).toBe(2);
  });

  test('turns any face onto any other without changing its outline', () => {
    for (const wanted of values) {
      for (const landed of values) {
        const turn = symmetry(kind, wanted, landed);
        const gaps = shape.vertices.map((vertex) => {
          const turned = vertex.clone().applyQuaternion(turn);
          return Math.min(...shape.vertices.map((other) => other.distanceTo(turned)));
        });
        expect(Math.max(...gaps)).toBeCloseTo(0);
        expect(
          shape.ups[wanted - 1]!.clone()
            .applyQuaternion(turn)
            .dot(shape.ups[landed - 1]!),
        ).toBeCloseTo(1);
      }
    }
  });

  test('lands flat on every value asked of it', () => {
    const recordings = throwDice(
      values.map((value) => ({ kind, value })),
      { seed: 1 },
    );
    const rests = recordings.map((poses) => poses.at(-1)!);
    expect(rests.map(({ rotation }) => readDie(kind, rotation).value)).toEqual(values);
    // The pose before the last is the physics' own, before it is levelled.
    expect(recordings.filter((poses) => isCocked(kind, poses.at(-2)!))).toEqual([]);
  });

  test('can be set down on every value', () => {
    for (const value of values) {
      expect(readDie(kind, squared(kind, value))).toEqual({ value, tilt: expect.closeTo(0) });
    }
  });

  test('wears each value’s artwork on the face that decides it', () => {
    const geometry = dieGeometry(kind);
    const [normals, uvs] = [geometry.getAttribute('normal'), geometry.getAttribute('uv')];
    const cells = values.map(() => new Set<number>());
    for (let vertex = 0; vertex < uvs.count; vertex += 3) {
      const corners = [vertex, vertex + 1, vertex + 2];
      const face = shape.faces.findIndex(({ normal }) =>
        corners.every((corner) => new Vector3().fromBufferAttribute(normals, corner).dot(normal) > 0.999),
      );
      const u = corners.reduce((sum, corner) => sum + uvs.getX(corner), 0) / 3;
      const v = corners.reduce((sum, corner) => sum + uvs.getY(corner), 0) / 3;
      cells[face]?.add(Math.floor((1 - v) * SHEET_CELLS) * SHEET_CELLS + Math.floor(u * SHEET_CELLS) + 1);
    }
    expect(cells.map((found) => [...found])).toEqual(values.map((value) => [value]));
  });
});

test('opposite faces of a d6 add up to seven', () => {
  const { ups } = shapeOf('d6');
  for (const value of upTo(6)) expect(ups[value - 1]!.dot(ups[6 - value]!)).toBeCloseTo(-1);
});

test('the two dice of a d100 add up to every result', () => {
  for (const result of upTo(100)) {
    const shown = percentileDice(result).map(({ kind, value }) => Number(faceLabel(kind, value)));
    expect(shown[0]! + shown[1]!).toBe(result);
  }
});

test('sixty mixed dice settle in the tray, none cocked, each on its value', () => {
  const dice = upTo(60).map((number) => {
    const kind = DIE_KINDS[number % DIE_KINDS.length]!;
    return { kind, value: (number % SIDES[kind]) + 1 };
  });
  for (const [index, poses] of throwDice(dice, { seed: 2 }).entries()) {
    const { kind, value } = dice[index]!;
    const { position, rotation } = poses.at(-1)!;
    expect(readDie(kind, rotation).value).toBe(value);
    expect(isCocked(kind, poses.at(-2)!)).toBe(false);
    expect(Math.max(Math.abs(position.x), Math.abs(position.z))).toBeLessThan(trayFor(60).halfWidth);
  }
});

test('a re-roll goes round the kept dice and leaves them be', () => {
  const sixes = upTo(8).map(() => ({ kind: 'd6' as const, value: 6 }));
  const kept = throwDice(sixes, { seed: 3 }).map((poses) => ({ kind: 'd6' as const, pose: poses.at(-1)! }));
  const before = JSON.stringify(kept);
  const rests = throwDice(sixes, { seed: 3, kept }).map((poses) => poses.at(-1)!.position);
  expect(JSON.stringify(kept)).toBe(before);
  const gaps = rests.flatMap((rest) => kept.map(({ pose }) => pose.position.distanceTo(rest)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.95);
});

test('a seed gives every viewer the same tumble', () => {
  const tumble = (seed: number) => throwDice([{ kind: 'd8', value: 3 }], { seed });
  expect(tumble(4)).toEqual(tumble(4));
  expect(tumble(4)).not.toEqual(tumble(5));
});

test('a recording plays from the clock, and is over at once when animation is instant', () => {
  const poses = throwDice([{ kind: 'd6', value: 2 }], { seed: 6 })[0]!;
  const motion = tumbling(poses, 1000);
  expect(motion.poseAt(0).position).toEqual(poses[0]!.position);
  expect(motion.poseAt(1500).position.distanceTo(poses[30]!.position)).toBeCloseTo(0);
  expect(tumbling(poses, 1000, 0).poseAt(1000).position).toEqual(poses.at(-1)!.position);

  const place = { position: new Vector3(2, 0.5, 0), rotation: squared('d6', 2) };
  const carried = thenCarried(motion, place, motion.endsAt, 300);
  expect(carried.poseAt(1500)).toEqual(motion.poseAt(1500));
  expect(carried.poseAt(carried.endsAt).position.distanceTo(place.position)).toBeCloseTo(0);
});
