import { describe, expect, test } from 'vitest';
import type { Battle } from '../../../../client/games/first-blood/battle';
import { attackIntent, spellIntent } from '../../../../client/games/first-blood/hand/attack-intent';
import { hand } from '../../../../client/games/first-blood/hand/hand';
import { percent } from '../../../../client/games/first-blood/hand/intent';
import { moveIntent } from '../../../../client/games/first-blood/hand/move-intent';
import { draggedSpots } from '../../../../client/games/first-blood/hand/signals';
import { intentOf } from '../../../../client/games/first-blood/hand/situation';
import { pointAt, toInches } from '../../../../shared/games/first-blood/types';
import { box, circle, engaged, piece, Skirmish, troop, type Scene } from '../../../shared/games/first-blood/skirmish';

/** Warrior 0, of March 6, at (20, 20); Warrior 1, an enemy, six inches to its east. */
const field = (scene?: Scene) => new Skirmish([troop('A1 C1', 20, 20)], [troop('D1', 26, 20)], scene);

function drag(fight: Skirmish, x: number, y: number) {
  const intent = moveIntent(fight.state, { warrior: 0, kind: 'march' }, pointAt(x, y), []);
  return { ...intent, lines: intent.callouts[0]!.lines };
}

describe('a drag', () => {
  test('counts the inches used and left', () => {
    expect(drag(field(), 20, 24)).toMatchObject({ title: 'March', lines: ['4" used, 2" left'] });
  });

  test('onto an enemy is a Charge, which the rules accept', () => {
    const fight = field();
    const { title, answer } = drag(fight, 26, 20);
    fight.answer(answer!);
    expect(title).toBe('Charge');
    expect(fight.last('moved')).toMatchObject({ charge: true });
  });

  test('into Engagement through a Forest is not a Charge, and says why', () => {
    const { title, lines } = drag(field({ terrain: [piece('forest', circle(22.5, 20, 1))] }), 24.5, 20);
    expect([title, ...lines.slice(1)]).toEqual(['March', 'Engages Troop B', 'Not a Charge: the Forest hinders it']);
  });

  test('goes round a building by waypoints', () => {
    const fight = field({ terrain: [piece('building', box(19.5, 21.5, 20.5, 22.5), 3)] });
    fight.answer(drag(fight, 20, 24).answer!);
    expect(fight.last('moved')!.path.length).toBeGreaterThan(2);
    expect(fight.warrior(0).at).toEqual(pointAt(20, 24));
  });

  test('spends the second Action only when well past one March, and stops at the last inch', () => {
    expect(drag(field(), 20, 26.4).title).toBe('March');
    expect(drag(field(), 20, 28)).toMatchObject({ title: 'March twice', lines: ['8" used, 1" left'] });
    const { ghosts, lines } = drag(field(), 20, 33);
    expect(toInches(ghosts[0]!.at.y)).toBeCloseTo(29, 1);
    expect(lines).toContain('4" too far: it stops here');
  });

  test('up to a Vantage Point touches it, and the next one, onto it, is a Climb', () => {
    const fight = field({ terrain: [piece('vantage', box(16, 23, 24, 30), 2)] });
    const { answer, lines } = drag(fight, 20, 22.9);
    expect(lines).toContain('It can Climb from here');
    fight.answer(answer!);
    const battle = { board: fight.state, decision: fight.decision, side: 0 } as unknown as Battle;
    const to = pointAt(20, 24);
    const climb = intentOf(battle, { kind: 'move', warrior: 0, to, via: [], together: false }, hand())!;
    fight.answer(climb.answer!);
    expect([climb.title, fight.warrior(0).at]).toEqual(['Climb', to]);
  });

  test('to an illegal spot says why, and has no answer', () => {
    const { answer, lines } = drag(field({ terrain: [piece('building', box(16, 22, 24, 30), 3)] }), 20, 25);
    expect(answer).toBeNull();
    expect(lines[0]).toMatch(/Building/i);
  });

  test('by a pinned waypoint counts both legs, and is refused an illegal spot too', () => {
    const { state } = field({ terrain: [piece('building', box(10, 22, 16, 26), 3)] });
    const pinned = (x: number, y: number) =>
      moveIntent(state, { warrior: 0, kind: 'march' }, pointAt(x, y), [pointAt(17, 20)]);
    expect(pinned(17, 22).callouts[0]!.lines).toEqual(['5" used, 1" left']);
    expect(pinned(14.5, 23).problem).toMatch(/Building/i);
  });
});

describe('a click on an enemy', () => {
  const proposal = (fight: Skirmish, enemy = 1) =>
    attackIntent(fight.state, fight.warrior(0), fight.warrior(enemy), 0, []);

  test('proposes Charge and Clash, with the die that the Charge will bring', () => {
    const { title, odds } = proposal(field());
    expect([title, odds!.pool.total]).toEqual(['Charge and Clash', 2]);
  });

  test('proposes Inspire and Clash when Engaged, and offers a plain Clash too', () => {
    const { ways, odds } = proposal(engaged('A1 C1', 'D0 W2'));
    expect(ways).toEqual(['Inspire and Clash', 'Clash']);
    expect(odds!.wounded).toBeCloseTo(35 / 36);
  });

  test('proposes a Spell that reaches before a March that does not, with its odds', () => {
    const witch = troop('A1 C1, Spellcaster 3', 20, 20, { is: { essence: 2 } });
    const { ways, odds } = proposal(new Skirmish([witch], [troop('D0', 29, 20)]));
    expect(ways).toEqual(['Cast Bolt', 'March twice']);
    expect(odds!.wounded).toBeCloseTo(35 / 36);
  });

  test('gives the odds at each target of a split Clash', () => {
    const fight = new Skirmish([troop('A2 C2', 20, 20)], [troop('D0', 21.3, 20), troop('D0', 18.7, 20)]);
    const { odds, others, answer } = attackIntent(fight.state, fight.warrior(0), fight.warrior(1), 1, [
      { target: 2, dice: 1 },
    ]);
    expect(answer).toMatchObject({ orders: [{ actions: [{ kind: 'clash', split: [{ target: 2, dice: 1 }] }] }] });
    expect(others!.map(({ target }) => target.id)).toEqual([2]);
    for (const each of [odds!, others![0]!.odds]) expect(each.wounded).toBeCloseTo(5 / 6);
  });

  test('proposes Aim and Volley, with nine sight lines and what Obscures them', () => {
    const terrain = [piece('forest', circle(25, 20, 2))];
    const fight = new Skirmish([troop('V2, Barrage 1 (16")', 20, 20)], [troop('D1', 30, 20)], { terrain });
    const { title, marks, callouts } = proposal(fight);
    expect(title).toBe('Aim and Volley');
    expect(marks.filter(({ shape }) => shape === 'line')).toHaveLength(9);
    expect(callouts[0]!.lines).toContain('Obscured');
  });
});

test('a Spell that deals Hits shows its odds before it is cast', () => {
  const fight = new Skirmish([troop('A1 C1, Spellcaster 3', 20, 20, { is: { essence: 2 } })], [troop('D0 W3', 29, 20)]);
  const { odds, answer } = spellIntent(fight.state, fight.warrior(0), fight.warrior(1), 'Bolt');
  expect(odds!.wounded).toBeCloseTo(35 / 36);
  fight.rolls(1, 6).answer(answer!);
  expect(fight.warrior(1).wounds).toBe(1);
});

test('odds never round to a certainty', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('another browser’s drag shows only its own Warriors, about the table', () => {
  const spots = (...numbers: number[]) => draggedSpots({ kind: 'drag', numbers, seat: 1, key: 0 }, field().state);
  expect(spots(1, 500, 600, 0, 500, 600, 99, 1, 1, 1)).toEqual([{ warrior: 1, at: { x: 500, y: 600 } }]);
  expect(spots(1, 1e12, 0)).toEqual([]);
});
