export type Outcome = 'win' | 'draw' | 'loss';

export interface WinRate {
  games: number;
  rate: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

const Z = 1.96;

/** Wilson's interval, which stays honest after a few games and near 0 or 1. */
export function winRate(wins: number, games: number): WinRate {
  const rate = wins / games;
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z / (games + Z ** 2)) * Math.sqrt(games * rate * (1 - rate) + Z ** 2 / 4);
  return { games, rate, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

/** The rate after each game. A draw is not a win. */
export function runningRates(outcomes: Outcome[]): WinRate[] {
  let wins = 0;
  return outcomes.map((outcome, at) => winRate((wins += Number(outcome === 'win')), at + 1));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
