// Dice notation, such as `4d6kh3+2` or `10d6<=3`.
import { sum } from '../../engine/value';
import { listed } from '../../engine/words';

export const SIDES = [4, 6, 8, 10, 12, 20, 100];
export const MOST_DICE = 60;
const LONGEST_NOTATION = 80;

export type Comparison = '<=' | '>=' | '<' | '>' | '=';

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  /** How many count, and from which end. */
  keep?: { count: number; highest: boolean };
}

export interface Formula {
  terms: DiceTerm[];
  /** The sum of its plain numbers, or null with none. */
  bonus: number | null;
  /** With a bonus or subtracted dice it tests the total; otherwise it counts the dice that pass. */
  test?: { comparison: Comparison; against: number };
}

export class BadNotation extends Error {
  constructor(
    /** Counted from 0. */
    readonly at: number,
    readonly reason: string,
  ) {
    super(`At character ${at + 1}: ${reason}`);
  }
}

/** A d100 is thrown as two d10. */
export function bodiesOf(dice: readonly { sides: number; count?: number }[]): number {
  return sum(dice, ({ sides, count = 1 }) => count * (sides === 100 ? 2 : 1));
}

class Reader {
  at = 0;

  constructor(private readonly text: string) {
    this.take(/\s*/y);
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    if (found === undefined) return undefined;
    for (this.at += found.length; /\s/.test(this.text.charAt(this.at));) this.at++;
    return found.toLowerCase();
  }

  number(): number | undefined {
    const { at } = this;
    const digits = this.take(/\d+/y);
    if (digits && digits.length > 6) this.fail('that number is too large.', at);
    return digits === undefined ? undefined : Number(digits);
  }

  fail(reason: string, at = this.at): never {
    throw new BadNotation(at, reason);
  }
}

function readKeep(reader: Reader, dice: number): DiceTerm['keep'] {
  const word = reader.take(/k[hl]?|d[hl]/iy);
  if (!word) return undefined;
  const { at } = reader;
  const named = reader.number() ?? 1;
  const count = word.startsWith('k') ? named : dice - named;
  if (count < 1 || count > dice) reader.fail(`keep at least 1 die, and at most the ${dice} that you roll.`, at);
  return { count, highest: word !== 'kl' && word !== 'dh' };
}

function readTerm(reader: Reader, sign: 1 | -1): DiceTerm | number {
  const start = reader.at;
  const number = reader.number();
  if (!reader.take(/d/iy)) return sign * (number ?? reader.fail('expected dice, such as 2d6, or a number.'));
  if (number === 0) reader.fail('roll at least one die.', start);
  const { at } = reader;
  const sides = reader.take(/%/y) ? 100 : (reader.number() ?? reader.fail('expected the number of sides, as in d6.'));
  if (!SIDES.includes(sides))
    reader.fail(`there is no d${sides}. The dice are ${listed(SIDES.map((each) => `d${each}`))}.`, at);
  const count = number ?? 1;
  const keep = readKeep(reader, count);
  return { sign, count, sides, ...(keep && { keep }) };
}

/** Throws `BadNotation`. */
export function parseNotation(text: string): Formula {
  const reader = new Reader(text);
  if (text.length > LONGEST_NOTATION)
    reader.fail(`a roll has at most ${LONGEST_NOTATION} characters.`, LONGEST_NOTATION);
  const formula: Formula = { terms: [], bonus: null };
  for (let sign = reader.take(/[-+−]?/y); sign !== undefined; sign = reader.take(/[-+−]/y)) {
    const { at } = reader;
    const term = readTerm(reader, sign === '' || sign === '+' ? 1 : -1);
    if (typeof term === 'number') formula.bonus = (formula.bonus ?? 0) + term;
    else formula.terms.push(term);
    if (bodiesOf(formula.terms) > MOST_DICE)
      reader.fail(`at most ${MOST_DICE} dice roll at once, and a d100 is two.`, at);
  }
  const comparison = reader
    .take(/<=|>=|[<>=≤≥]/y)
    ?.replace('≤', '<=')
    .replace('≥', '>=') as Comparison | undefined;
  if (comparison)
    formula.test = { comparison, against: reader.number() ?? reader.fail(`expected a number after ${comparison}.`) };
  if (!reader.done) reader.fail(comparison ? 'the roll ends with its test.' : 'expected +, -, or a test such as >=4.');
  if (formula.terms.length === 0) reader.fail('there are no dice in this roll.', 0);
  return formula;
}
