import { describe, expect, test } from 'vitest';
import { areEngaged, hasSight, sightLines, spotProblem } from '../../../../../shared/games/first-blood/queries';
import { INCH, type TerrainPiece } from '../../../../../shared/games/first-blood/types';
import { apart, box, circle, piece, Skirmish, troop, type Troop } from '../skirmish';

describe('bases', () => {
  const atGap = (gap: number) => {
    const { state } = apart('', '');
    const [one, other] = [state.warriors[0]!, state.warriors[1]!];
    other.at = { x: one.at.x + one.radius + other.radius + Math.round(gap * INCH), y: one.at.y };
    return { engaged: areEngaged(state, one, other), legal: spotProblem(state, other, other.at) === null };
  };

  test('may touch', () => expect(atGap(0)).toEqual({ engaged: true, legal: true }));
  test('may not overlap', () => expect(atGap(-0.01).legal).toBe(false));
  test('exactly 1" apart are Engaged', () => expect(atGap(1).engaged).toBe(true));
  test('just over 1" apart are not', () => expect(atGap(1.005).engaged).toBe(false));
});

describe('Engagement', () => {
  const engagedAcross = (stats: string, x: number, terrain: Omit<TerrainPiece, 'id'>) => {
    const fight = new Skirmish([troop(stats, x, 20)], [troop('', 21.6, 20)], { terrain: [terrain] });
    const [one, other] = [fight.warrior(0), fight.warrior(1)];
    return [areEngaged(fight.state, one, other), areEngaged(fight.state, other, one)];
  };

  test('needs Line of Sight', () => {
    expect(engagedAcross('', 20, piece('building', box(20.7, 15, 20.9, 25), 2))).toEqual([false, false]);
    expect(engagedAcross('', 20, piece('barricade', box(20.7, 15, 20.9, 25), 1))).toEqual([true, true]);
  });

  test("needs the lower Warrior's Size to exceed the other's Elevation", () => {
    const ledge = piece('vantage', box(21, 15, 26, 25), 2);
    expect(engagedAcross('', 20, ledge)).toEqual([false, false]);
    expect(engagedAcross('Brute', 19.5, ledge)).toEqual([true, true]);
  });
});

describe('sight', () => {
  const look = (terrain: Omit<TerrainPiece, 'id'>[], { shooter = '', target = '', others = [] as Troop[] } = {}) => {
    const fight = new Skirmish([troop(shooter, 10, 20)], [troop(target, 20, 20), ...others], { terrain });
    const sight = sightLines(fight.state, fight.warrior(0), fight.warrior(1));
    expect(hasSight(fight.state, fight.warrior(1), fight.warrior(0))).toBe(sight.visible);
    return sight;
  };
  const wall = (size: number, far = 25) => piece('building', box(14, 15, 16, far), size);

  test('is nine segments', () => {
    const { segments, ...sight } = look([]);
    expect(segments).toHaveLength(9);
    expect(sight).toMatchObject({ visible: true, clear: true, obscured: false });
  });

  test('is cut by solid terrain as tall as both', () => {
    expect(look([wall(2)]).visible).toBe(false);
    expect(look([wall(2)], { target: 'Brute' })).toMatchObject({ visible: true, obscured: true });
  });

  test('needs only one segment', () => {
    expect(look([wall(6, 20.4)])).toMatchObject({ visible: true, obscured: true });
  });

  test('clears a low wall from a Hill', () => {
    expect(look([wall(2), piece('hill', circle(10, 20, 2), 1)]).visible).toBe(true);
  });

  test('is cut by a Vantage Point only when neither stands on it', () => {
    expect(look([piece('vantage', box(14, 15, 16, 25), 2)]).visible).toBe(false);
    expect(look([piece('vantage', box(14, 15, 22, 25), 2)])).toMatchObject({ visible: true, obscured: false });
  });

  test('is Obscured by a Forest, unless the shooter touches it', () => {
    expect(look([piece('forest', circle(15, 20, 2))])).toMatchObject({ visible: true, obscured: true });
    expect(look([piece('forest', circle(12, 20, 2))]).obscured).toBe(false);
  });

  test('is Obscured by a Barricade of half the Size, unless the shooter touches it', () => {
    const barricade = (x: number) => piece('barricade', box(x, 15, x + 0.3, 25), 1);
    expect(look([barricade(17)]).obscured).toBe(true);
    expect(look([barricade(17)], { target: 'Brute' }).obscured).toBe(false);
    expect(look([barricade(10.532)]).obscured).toBe(false);
  });

  test('passes Warriors, but a Volley needs a segment past those as large as the target', () => {
    expect(look([], { others: [troop('Brute', 15, 20)] })).toMatchObject({
      visible: true,
      clear: false,
      intervening: [2],
    });
    expect(look([], { others: [troop('', 15, 20.3)] }).clear).toBe(true);
    expect(look([], { target: 'Monster', others: [troop('Brute', 12, 20)] }).intervening).toEqual([]);
  });

  test('leaves Sureshot Obscured by a Barricade', () => {
    expect(look([piece('barricade', box(17, 15, 17.3, 25), 1)], { shooter: 'Sureshot' }).obscured).toBe(true);
  });

  test('gives an Obscured target one more Block die', () => {
    const fight = apart('Barrage 1 (9")', 'W9', { terrain: [piece('ruins', circle(23, 20, 1))] });
    expect(fight.rolls(3, 2).volley().warrior(1).wounds).toBe(0);
  });
});
