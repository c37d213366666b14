import { expect, test } from 'vitest';
import { latestContest, type TrayDie } from '../../../../client/games/first-blood/tray/contest';
import { stage } from '../../../../client/games/first-blood/tray/staging';
import { readDie } from '../../../../client/table/dice/faces';
import { engaged, march, Skirmish, troop } from '../../../shared/games/first-blood/skirmish';

const inLine = (dice: TrayDie[]) =>
  dice.toSorted((a, b) => a.column - b.column).map(({ column, value, verdict }) => [column, value, verdict]);

const CUE = { now: 0, tumble: 900, carry: 200, colours: ['blue', 'red'] };

test('a Block lies under the Hit that it cancels', () => {
  const { events } = engaged('A4 C3, Cleave 2', 'D3 W1 R2').rolls(6, 5, 1, 2, 3, 1).clash();
  const contest = latestContest(events)!;
  expect(inLine(contest.attack)).toEqual([
    [0, 1, 'wound'],
    [1, 2, 'wound'],
    [2, 5, 'blocked'],
    [3, 6, 'miss'],
  ]);
  expect(inLine(contest.block)).toEqual([[2, 3, 'block']]);
  expect(inLine(contest.resolve)).toEqual([[0, 1, 'pass']]);
  expect(contest.outcome).toEqual(['3 Hits', '1 Blocked', '2 Wounds', 'Resolve 1 passed']);
});

test('dice beyond the cap miss, and a Block that cancels nothing stands aside', () => {
  const { events } = engaged('A3 C1', 'D2 W3').rolls(4, 2, 2, 5, 1).clash();
  const contest = latestContest(events)!;
  expect(inLine(contest.attack).map(([, , verdict]) => verdict)).toEqual(['blocked', 'miss', 'miss']);
  expect(inLine(contest.block)).toEqual([
    [0, 1, 'block'],
    [1, 5, 'spare'],
  ]);
});

test('a re-roll throws only its own die, and the kept one does not stir', () => {
  const { events } = engaged('A2 C2, Flurry', 'D0 W3').rolls(6, 3, 4).clash();
  const [first, second] = events.flatMap(({ kind }, index) => (kind === 'roll' ? index + 1 : []));
  const before = stage(latestContest(events.slice(0, first))!, [], CUE).dice;
  const after = stage(latestContest(events.slice(0, second))!, before, { ...CUE, now: 1000 }).dice;
  expect(after.map(({ motion }) => readDie('d6', motion.poseAt(Infinity).rotation).value)).toEqual([4, 3]);
  expect(after[0]!.motion.endsAt).toBeGreaterThan(1000);
  expect(after[1]!.motion).toBe(before[1]!.motion);
});

test('twenty dice line up inside the tray, apart from each other', () => {
  const faces = Array.from({ length: 20 }, (_, index) => (index % 6) + 1);
  const { events } = engaged('A20 C2', 'D1 W3')
    .rolls(...faces, 6)
    .clash();
  const { tray, dice } = stage(latestContest(events)!, [], CUE);
  const rests = dice.map(({ motion }) => motion.poseAt(Infinity));
  expect(rests.map(({ rotation }) => readDie('d6', rotation).value)).toEqual([...faces, 6]);
  for (const rest of rests) {
    expect(Math.abs(rest.position.x)).toBeLessThan(tray.halfWidth - 0.5);
    expect(rests.filter(({ position }) => position.distanceTo(rest.position) < 1.1)).toEqual([rest]);
  }
});

test('when one blow strikes two victims, each one’s Blocks meet its own Hits', () => {
  const fight = new Skirmish([troop('Impact 1', 20, 20)], [troop('D1 W3', 25, 19.3), troop('D1 W3', 25, 20.7)]);
  const { events } = fight.rolls(2, 4, 1, 5).order(0, march([24, 20]));
  const pairs = events.flatMap(({ kind }, index) => {
    const contest = kind === 'blocked' && latestContest(events.slice(0, index + 1));
    return contest ? [[...inLine(contest.attack), ...inLine(contest.block)].map(([, ...die]) => die.join(' '))] : [];
  });
  expect(pairs).toEqual([
    ['2 blocked', '1 block'],
    ['4 wound', '5 spare'],
  ]);
});
