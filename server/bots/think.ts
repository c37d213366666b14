import type { Game } from '../../shared/engine/game';
import { seededRandom } from '../../shared/engine/random';
import { must } from '../../shared/engine/value';
import type { Question } from '../../shared/match/ports';

export function think(
  games: readonly Game[],
  { game, level, view, decision, seed }: Question,
  effort?: number,
): unknown {
  const bot = must(games.find(({ id }) => id === game)?.bots[level], `The ${level} bot of ${game}`);
  return bot.choose(view, decision, seededRandom(seed), effort);
}
