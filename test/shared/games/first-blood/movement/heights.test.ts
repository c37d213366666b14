import { describe, expect, test } from 'vitest';
import { actionChoices, elevationAt } from '../../../../../shared/games/first-blood/queries';
import { inches, pointAt } from '../../../../../shared/games/first-blood/types';
import { BASE, box, circle, engaged, march, piece, Skirmish, troop, type Troop } from '../skirmish';

const tower = (size = 2) => piece('vantage', box(22, 15, 30, 25), size);
const FOOT = 22 - BASE / 2;

describe('Climb', () => {
  const below = (stats: string, x = FOOT, size = 2) =>
    new Skirmish([troop(stats, x, 20)], [troop('', 40, 40)], { terrain: [tower(size)] });
  const climb = (x: number) => ({ kind: 'climb', to: pointAt(x, 20) }) as const;

  test('is the way up, since the edge is Impassable both ways', () => {
    expect(() => below('').order(0, march([24, 20]))).toThrow('blocked by the Vantage Point');
    const fight = below('').order(0, climb(24));
    expect(elevationAt(fight.state, fight.warrior(0).at)).toBe(2);
    expect(() => fight.order(0, march([20, 20]))).toThrow('has to Climb');
  });

  test('is offered both up and down', () => {
    for (const fight of [below(''), below('', 22 + BASE / 2)]) {
      const [choice] = actionChoices(fight.state, fight.warrior(0));
      expect(choice).toMatchObject({ label: 'Climb', problem: null });
    }
  });

  test.each([
    ['', 21, 2, 23, 'must touch the edge'],
    ['', FOOT, 3, 23, 'Size 3 or more'],
    ['Cavalry', 22 - BASE, 2, 23.5, 'cannot Climb'],
    ['', FOOT, 2, 25, 'only 3"'],
    ['', FOOT, 2, 22.2, 'wholly on'],
  ])('%j at %d below Size %i, to %d: %s', (stats, x, size, to, reason) => {
    expect(() => below(stats, x, size).order(0, climb(to))).toThrow(reason);
  });
});

describe('a Pathway', () => {
  const ladder = { ...piece('pathway', circle(21.5, 20, 0.5)), farEnd: circle(23, 20, 0.5) };
  const near = (stats: string, enemy: Troop = troop('', 40, 40)) =>
    new Skirmish([troop(stats, 18, 20)], [enemy], { terrain: [tower(4), ladder] });

  test('Places a Warrior that ends a Move touching it at the far end', () => {
    expect(
      near('')
        .order(0, march([20.6, 20]))
        .warrior(0).at,
    ).toEqual(pointAt(23, 20));
  });

  test('is no use to Cavalry', () => {
    expect(
      near('Cavalry')
        .order(0, march([20.6, 20]))
        .warrior(0).at,
    ).toEqual(pointAt(20.6, 20));
  });

  test('that is blocked can be Breached', () => {
    const breach = { kind: 'breach', target: 1 } as const;
    const fight = near('', troop('W9', 23, 20));
    expect(() => fight.order(0, breach)).toThrow('Breach needs');
    fight.rolls(2).order(0, march([20.6, 20]), breach);
    expect([fight.warrior(0).at, fight.warrior(1).wounds]).toEqual([pointAt(20.6, 20), 1]);
  });
});

describe('Driven Back', () => {
  const drive = (terrain: ReturnType<typeof piece>[], ...more: number[]) =>
    engaged('', 'W3 R3', { wounds: 2 }, { terrain })
      .rolls(1, 1, ...more)
      .clash();

  test('stops at Impassable terrain, a base or the table edge', () => {
    expect(drive([piece('building', box(22.5, 15, 25, 25), 3)]).warrior(1).at.x).toBeCloseTo(
      inches(22.5 - BASE / 2),
      -1,
    );
    const crowded = new Skirmish([troop('', 20, 20)], [troop('R3', 21.5, 20), troop('', 23, 20)]);
    expect(crowded.rolls(1, 1).clash().gap(1, 2)).toBe(0);
    const cornered = new Skirmish([troop('', 45.5, 20)], [troop('R3', 47, 20)]).rolls(1, 1).clash();
    expect(Math.abs(cornered.warrior(1).at.x - inches(48 - BASE / 2))).toBeLessThanOrEqual(5);
  });

  test('does not leave it standing on a Barricade', () => {
    const { x } = drive([piece('barricade', box(23, 15, 23.3, 25), 1)]).warrior(1).at;
    expect(Math.abs(x - inches(23 - BASE / 2))).toBeLessThanOrEqual(5);
  });

  test('triggers Dangerous terrain', () => {
    expect(drive([piece('fissure', circle(23.5, 20, 0.5))], 4).warrior(1).status).toBe('slain');
  });

  test('over the edge of a Vantage Point is a fall, with a Hit for each inch', () => {
    const fight = drive([piece('vantage', box(15, 15, 22.5, 25), 3)], 6, 6, 6);
    expect(fight.last('moved')?.how).toBe('fall');
    expect(fight.last('hits')?.faces).toHaveLength(3);
    expect(elevationAt(fight.state, fight.warrior(1).at)).toBe(0);
  });
});
