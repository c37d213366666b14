import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadNotation, parseNotation, SIDES } from '../../../../shared/games/dice/notation';
import { rules } from '../../../../shared/games/dice/rules';
import { scoreOf } from '../../../../shared/games/dice/score';
import { KeyedDice, sealOf } from '../../../../shared/match/dice';
import { scriptedDice } from '../../../support/dice';
import { Sitting } from '../../../support/sitting';

test.each([
  ['4d6kh3+2', [1, 5, 3, 6], '16'],
  ['2d20KL', [17, 4], '4'],
  [' 4d6 dl1 ', [2, 2, 2, 6], '10'],
  ['3d8dh2', [8, 3, 7], '3'],
  ['d% - d4 + 1', [100, 4], '97'],
  ['10d6<=3', [1, 2, 3, 4, 5, 6, 3, 4, 1, 6], '5 successes'],
  ['3d10kh2>8', [9, 9, 10], '2 successes'],
  ['2d6=6', [6, 5], '1 success'],
  ['d20+5>=15', [10], '15: success'],
  ['d20+5≥15', [9], '14: failure'],
])('%s on %j is %s', (notation, faces, verdict) => {
  expect(scoreOf(parseNotation(notation), faces).verdict).toBe(verdict);
});

test.each([
  ['', 1, /expected dice/],
  ['2d7', 3, /no d7/],
  ['2d', 3, /number of sides/],
  ['0d6', 1, /at least one/],
  ['4d6kh5', 6, /at most the 4/],
  ['2d6+', 5, /expected dice/],
  ['2d6 x 2', 5, /expected \+/],
  ['d6<=', 5, /after <=/],
  ['d6>3+1', 5, /ends with its test/],
  ['59d6+d100', 6, /at most 60/],
  ['5', 1, /no dice/],
  ['9999999d6', 1, /too large/],
])('"%s" is refused at character %i', (notation, character, reason) => {
  expect(() => parseNotation(notation)).toThrow(new RegExp(`^At character ${character}: .*${reason.source}`));
});

test('any text is either a roll or bad notation with a place inside it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123468dkhl+-<=>% x') });
  const outcome = (notation: string) => {
    try {
      return parseNotation(notation).terms.length > 0;
    } catch (error) {
      return error instanceof BadNotation && error.at <= notation.length;
    }
  };
  fc.assert(
    fc.property(text, (notation) => void expect(outcome(notation)).toBe(true)),
    { seed: 1, numRuns: 2000 },
  );
});

const setup = { seats: [{ name: 'Ann', list: { name: '' }, bot: false }], options: {} };

test('a re-roll changes only the chosen dice, and the roll is scored afresh', () => {
  const table = Sitting.begin(rules, setup, scriptedDice(1, 5, 3, 4));
  table.answer({ kind: 'roll', notation: '3d6kh2' });
  expect(() => table.answer({ kind: 'reroll', dice: [0, 0] })).toThrow(/each once/);
  table.answer({ kind: 'reroll', dice: [0] });
  expect(table.state.throws[0]!.dice.map(({ id, face }) => [id, face])).toEqual([
    [3, 4],
    [1, 5],
    [2, 3],
  ]);
  expect(table.events.at(-1)?.text).toBe('Ann re-rolls 1 die of 3d6kh2: 9');
  expect(table.state.tallies).toEqual([{ 6: [1, 0, 1, 1, 1, 0] }]);
});

test('a late joiner rolls beside the others, whose dice leave only when the tray is full', () => {
  const table = Sitting.begin(rules, setup);
  table.answer({ kind: 'roll', notation: '30d4' });
  table.act((play) => rules.seatLate!(play, 'Ben'));
  expect(() => table.answer({ kind: 'reroll', dice: [0] }, 1)).toThrow(/no dice/);
  table.answer({ kind: 'roll', notation: '15d100' }, 1);
  expect(table.state.throws.map(({ seat }) => seat)).toEqual([0, 1]);
  table.answer({ kind: 'roll', notation: '31d8' }, 1);
  expect(table.state.throws.map(({ seat }) => seat)).toEqual([1]);
});

// The 99.9th percentiles of chi-squared, with one degree of freedom fewer than the die has sides.
const LIMITS = [16.27, 20.52, 24.32, 27.88, 31.26, 43.82, 148.23];

test.each(SIDES)('the host’s generator is uniform on a d%i', (sides) => {
  const dice = new KeyedDice(sealOf('uniform', []), 0);
  const counts = Array(sides).fill(0);
  for (let roll = 0; roll < 300 * sides; roll++) counts[dice.below(sides)]++;
  expect(counts.reduce((total, count) => total + (count - 300) ** 2 / 300, 0)).toBeLessThan(
    LIMITS[SIDES.indexOf(sides)]!,
  );
});
