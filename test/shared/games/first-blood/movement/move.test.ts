import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../../shared/engine/random';
import {
  approach,
  checkMove,
  distance,
  endOf,
  moveToward,
  previewMove,
  routeOf,
  threatOf,
} from '../../../../../shared/games/first-blood/queries';
import { inches, pointAt, type TerrainPiece } from '../../../../../shared/games/first-blood/types';
import { apart, BASE, box, circle, engaged, march, piece, reposition, Skirmish, troop } from '../skirmish';

const MARCH = { warrior: 0, kind: 'march' } as const;

const over = (terrain: Omit<TerrainPiece, 'id'>[], stats = 'W9') =>
  new Skirmish([troop(stats, 20, 20)], [troop('', 40, 40)], { terrain });

describe('a March', () => {
  test('goes up to M, and then half of it, rounded up', () => {
    const fight = over([], 'M5');
    expect(() => fight.order(0, march([25.01, 20]))).toThrow('only 5"');
    fight.order(0, march([25, 20]));
    expect(() => fight.order(0, march([28.01, 20]))).toThrow('only 3"');
    expect(fight.order(0, march([28, 20])).warrior(0).at).toEqual(pointAt(28, 20));
  });

  test('is as long as its legs together', () => {
    expect(() => over([]).order(0, march([24, 20], [24, 23]))).toThrow('That is 7"');
  });

  test('crosses no base, no Impassable terrain and no table edge', () => {
    const friends = new Skirmish([troop('', 1, 20), troop('', 3, 20)], [troop('', 40, 40)]);
    expect(() => friends.order(0, march([5, 20]))).toThrow('blocked by Troop B');
    expect(() => friends.order(0, march([2.5, 20]))).toThrow('overlap Troop B');
    expect(() => friends.order(0, march([0.2, 21], [1, 22]))).toThrow('leaves the table');
    expect(() => over([piece('crag', circle(23, 20, 1), 3)]).order(0, march([26, 20]))).toThrow('blocked by the Crag');
  });

  test('may enter an Engagement Range but not leave it, even to come back', () => {
    const fight = new Skirmish([troop('M12', 20, 20)], [troop('', 23, 21.5)]);
    expect(() => fight.order(0, march([27, 20]))).toThrow('must end there');
    expect(() => fight.order(0, march([23, 20], [23, 18], [23, 20]))).toThrow('must end there');
    expect(() => fight.order(0, march([23, 20]), march([23, 18]))).toThrow('is Engaged');
  });

  test('loses an inch to Broken Ground, once, before halving', () => {
    const fight = over([piece('ruins', circle(22, 20, 1)), piece('marsh', circle(26, 20, 2))], 'M7');
    expect(() => fight.order(0, march([26.5, 20]))).toThrow('only 6"');
    expect(() => fight.order(0, march([26, 20]), march([29.5, 20]))).toThrow('only 3"');
  });

  test('suffers a Hit from each Dangerous piece that it crosses or touches', () => {
    const fight = over([piece('fissure', circle(22, 20, 0.5)), piece('chasm', box(24 + BASE / 2, 15, 26, 25))]);
    expect(
      fight
        .rolls(2, 3)
        .order(0, march([24, 20]))
        .warrior(0).wounds,
    ).toBe(2);
  });
});

describe('a Charge', () => {
  const charges = (action: ReturnType<typeof march>, terrain: Omit<TerrainPiece, 'id'>[] = []) =>
    apart('', '', { terrain }).order(0, action).last('moved')?.charge;

  test('is one leg into Engagement', () => {
    expect(charges(march([23.5, 20]))).toBe(true);
    expect(charges(march([22, 21], [23.5, 20]))).toBe(false);
    expect(charges(march([22, 20]))).toBe(false);
  });

  test('passes no Hindering ground and no Barricade', () => {
    expect(charges(march([23.5, 20]), [piece('forest', circle(22, 20, 0.5))])).toBe(false);
    expect(charges(march([23.5, 20]), [piece('barricade', box(22, 15, 22.3, 25), 1)])).toBe(false);
  });

  test('Inspires until the Activation ends', () => {
    const fight = apart('', '').order(0, march([23.5, 20]));
    expect(fight.state.effects).toMatchObject([{ warrior: 0, grant: { kind: 'inspired' } }]);
    expect(fight.choose('Done with').state.effects).toEqual([]);
  });
});

describe('a Reposition', () => {
  test('goes half M, once, and stays unbroken within range', () => {
    const fight = engaged('', '');
    expect(() => fight.order(0, reposition(16.9, 20))).toThrow('only 3"');
    expect(fight.order(0, reposition(20, 21)).warrior(0).broken).toBe(false);
    expect(() => fight.order(0, reposition(20, 20))).toThrow('once an Activation');
  });

  test('away from a Broken enemy does not Break', () => {
    expect(engaged('', '', { broken: true }).order(0, reposition(18, 20)).warrior(0).broken).toBe(false);
  });
});

describe('a Barricade', () => {
  const barricade = [piece('barricade', box(22, 15, 22.3, 25), 1)];

  test('is crossed but not stood on', () => {
    expect(() => over(barricade).order(0, march([22, 20]))).toThrow('cannot stand on the Barricade');
    expect(over(barricade).order(0, march([24, 20])).state.terrain).toHaveLength(1);
  });

  test('is destroyed by a crossing Brute, or by Dismantle while touching it', () => {
    expect(over(barricade, 'Brute').order(0, march([24, 20])).state.terrain).toEqual([]);
    const dismantle = { kind: 'dismantle', piece: 0 } as const;
    expect(() => over(barricade).order(0, dismantle)).toThrow('must touch');
    expect(over(barricade).order(0, march([22 - BASE / 2, 20]), dismantle).state.terrain).toEqual([]);
  });
});

describe('a Monster', () => {
  test('walks through smaller enemies and out of their range', () => {
    const fight = new Skirmish([troop('M9 Monster', 20, 20)], [troop('', 24, 20)]);
    expect(fight.order(0, march([29, 20])).warrior(0).at).toEqual(pointAt(29, 20));
  });

  test('cannot pass one that is Engaged with its friend', () => {
    const fight = new Skirmish([troop('M9 Monster', 20, 20), troop('', 24, 23.4)], [troop('', 24, 22)]);
    expect(() => fight.order(0, march([29, 20]))).toThrow('blocked by Troop C');
  });

  test('pushes those that it ends on to the nearest free spot', () => {
    const fight = new Skirmish([troop('Monster', 20, 20)], [troop('', 25, 20)]).order(0, march([24, 20]));
    expect([fight.gap(0, 1), fight.warrior(1).at.y]).toEqual([0, inches(20)]);
    expect(fight.warrior(1).at.x).toBeGreaterThan(inches(25));
  });

  test('leaves a tie to their owner', () => {
    const fight = new Skirmish([troop('Monster', 20, 20)], [troop('', 25, 20)]).order(0, march([25, 20]));
    expect(fight.decision.seat).toBe(1);
    expect(fight.choose('north').gap(0, 1)).toBe(0);
  });
});

describe('the preview', () => {
  test('finds the way round a Building, which is no longer than it need be', () => {
    const { state } = over([piece('building', box(21.5, 19, 23, 21), 3)], 'M7');
    const move = previewMove(state, MARCH, pointAt(24.5, 20));
    expect(move.problem).toBeNull();
    expect(move.path.length).toBeGreaterThan(1);
    expect(move.length).toBeLessThan(inches(6.2));
  });

  test("keeps out of an enemy's range on the way", () => {
    const { state } = new Skirmish([troop('M9', 20, 20)], [troop('', 23.5, 20.5)]);
    expect(previewMove(state, MARCH, pointAt(27, 20))).toMatchObject({ problem: null, engages: [] });
  });

  test('goes round a Molten Fissure where it can', () => {
    const { state } = over([piece('fissure', circle(22, 20, 0.5))]);
    expect(previewMove(state, MARCH, pointAt(24, 20))).toMatchObject({ problem: null, dangers: [] });
  });

  test('turns a drop on an enemy into a Charge to its base', () => {
    const fight = apart('', '');
    const move = previewMove(fight.state, MARCH, fight.warrior(1).at);
    expect(fight.order(0, { kind: 'march', ...routeOf(move) }).gap(0, 1)).toBe(0);
    expect(move.charge).toBe(true);
  });

  test('says why a spot is out of reach', () => {
    expect(previewMove(over([]).state, MARCH, pointAt(28, 20))).toMatchObject({
      problem: 'That is 8", and it can go only 6".',
      left: -inches(2),
    });
  });

  test('a Charge is found right up to the threat range', () => {
    const reached = (gap: number) => {
      const fight = new Skirmish([troop('', 20, 20)], [troop('', 20 + BASE + gap, 20)]);
      expect(threatOf(fight.state, fight.warrior(0)).charge).toBe(inches(7));
      return approach(fight.state, MARCH, fight.warrior(1))?.charge;
    };
    expect([reached(7), reached(7.01)]).toEqual([true, undefined]);
  });

  test('repeated Moves toward a point get round a long wall and a crowd', () => {
    const random = seededRandom('crowd');
    for (let trial = 0; trial < 10; trial++) {
      const friends = [0, 1, 2, 3].map((row) => troop('', 21.2 + random.below(50) / 100, 17.5 + 1.5 * row));
      const fight = new Skirmish([troop('', 20, 20), ...friends], [troop('', 45, 45)], {
        terrain: [piece('building', box(25, 13 + random.below(4), 27, 27), 3)],
      });
      const goal = pointAt(30, 20);
      for (let step = 0; step < 5 && distance(fight.warrior(0).at, goal) > 0; step++) {
        const move = moveToward(fight.state, MARCH, goal)!;
        expect(checkMove(fight.state, MARCH, routeOf(move)).problem).toBeNull();
        fight.warrior(0).at = endOf(move);
      }
      expect(fight.warrior(0).at, `trial ${trial}`).toEqual(goal);
    }
  });
});
