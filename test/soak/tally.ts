/** Counts by name. Each process keeps its own, and they are added up. */
export type Tally = Record<string, number>;

export function count(tally: Tally, name: string, amount = 1) {
  tally[name] = (tally[name] ?? 0) + amount;
}

export interface Verdict {
  lines: string[];
  failures: string[];
}

/** Reports the share of `played <name>` that is `won <name>`, with its 95% margin, and fails outside the bounds. */
export function judgeRate(verdict: Verdict, tally: Tally, name: string, least: number, most = 1) {
  const games = tally[`played ${name}`] ?? 0;
  const rate = (tally[`won ${name}`] ?? 0) / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  const line = `${name} wins ${(rate * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)} of ${games} games`;
  verdict.lines.push(line);
  if (!(rate >= least && rate <= most)) verdict.failures.push(`${line}, outside ${least * 100}–${most * 100}%`);
}
