// A list against one opponent, both played by the Normal bot, changing seats after each game.
import type { Game, GameTypes } from '../../../shared/engine/game';
import { playGame } from '../../../shared/match/simulate';
import type { Outcome } from '../../../shared/engine/win-rate';

export interface Trial {
  game: string;
  list: GameTypes['list'];
  opponent: GameTypes['list'];
  options: Record<string, string>;
  games: number;
}

export type TrialMessage = { outcome: Outcome } | { error: string };

/** The nth game always has the same seed, so trying a list again gives the same figure. */
export function playTrialGame(game: Game, { list, opponent, options }: Trial, index: number): Outcome {
  const seat = index % 2;
  const seats = (seat === 0 ? [list, opponent] : [opponent, list]).map((each) => ({ bot: 'normal', list: each }));
  const { winners } = playGame(game, { seats, options, seed: `trial/${index}` }).result;
  return winners.length === 0 ? 'draw' : winners.includes(seat) ? 'win' : 'loss';
}
