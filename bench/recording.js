// Games are played by bots once and then replayed, so that no bot's thinking is measured.
import { playGame } from '../shared/match/simulate';

/** The same secret gives the same dice, so the answers fit again. */
export function record(game, lists, seed, options) {
  const seats = lists.map((list) => ({ bot: 'normal', list }));
  const { start, moves, seals } = playGame(game, { seats, options, seed }).record();
  return { lists, start, secret: seals[0].secret, answers: moves.slice(1).map(({ cause }) => cause) };
}
