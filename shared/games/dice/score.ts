// What a throw comes to.
import { sum } from '../../engine/value';
import { counted, signed } from '../../engine/words';
import type { Comparison, Formula } from './notation';

export interface ScoredDie {
  sides: number;
  face: number;
  /** False when a keep or a drop leaves it out. */
  kept: boolean;
  /** Whether it passes a test of each die; absent when there is none. */
  success?: boolean;
}

export interface Score {
  dice: ScoredDie[];
  total: number;
  /** Such as "14", "3 successes" or "17: success". */
  verdict: string;
  /** The faces, term by term, with the dropped ones in brackets. */
  working: string;
}

const PASSES: Record<Comparison, (value: number, against: number) => boolean> = {
  '<=': (value, against) => value <= against,
  '>=': (value, against) => value >= against,
  '<': (value, against) => value < against,
  '>': (value, against) => value > against,
  '=': (value, against) => value === against,
};

/** `faces` holds the dice of each term in turn. */
export function scoreOf({ terms, bonus, test }: Formula, faces: readonly number[]): Score {
  const eachDie = bonus === null && terms.every(({ sign }) => sign > 0) ? test : undefined;
  let next = 0;
  const groups = terms.map(({ sign, count, sides, keep }) => {
    const dice = faces.slice(next, (next += count)).map((face): ScoredDie => ({ sides, face, kept: true }));
    const ranked = dice.toSorted((one, other) => (keep?.highest ? other.face - one.face : one.face - other.face));
    for (const die of ranked.slice(keep?.count ?? count)) die.kept = false;
    if (eachDie)
      for (const die of dice) die.success = die.kept && PASSES[eachDie.comparison](die.face, eachDie.against);
    return { sign, sides, dice };
  });
  const dice = groups.flatMap((group) => group.dice);
  const total =
    sum(groups, (group) => group.sign * sum(group.dice, ({ face, kept }) => (kept ? face : 0))) + (bonus ?? 0);
  const tested = test
    ? `${total}: ${PASSES[test.comparison](total, test.against) ? 'success' : 'failure'}`
    : String(total);
  const shown = groups.map(
    (group) =>
      `${group.sign < 0 ? '−' : ''}d${group.sides}: ${group.dice.map(({ face, kept }) => (kept ? face : `(${face})`)).join(', ')}`,
  );
  return {
    dice,
    total,
    verdict: eachDie ? counted(dice.filter(({ success }) => success).length, 'success', 'successes') : tested,
    working: [...shown, ...(bonus ? [signed(bonus)] : [])].join(' · '),
  };
}
