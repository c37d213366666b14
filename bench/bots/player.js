// A thread that plays the ladder's games, two at a time.
import { parentPort } from 'node:worker_threads';
import { defaultOptions } from '../../shared/engine/game';
import { findGame } from '../../shared/games/registry';
import { playGame } from '../../shared/match/simulate';

/** The nth ordered pair of different items, round and round. */
function nthPair(items, nth) {
  const first = nth % items.length;
  const gap = 1 + (Math.floor(nth / items.length) % (items.length - 1));
  return [items[first], items[(first + gap) % items.length]];
}

/** The lists and the seed stay with the seats while the levels swap, so that neither level has the better of them. */
function playBothWays({ id, levels, effort, options, seed, nth }) {
  const whole = findGame(id);
  const withEffort = ([level, bot]) => [level, { choose: (...asked) => bot.choose(...asked, effort) }];
  const game = { ...whole, bots: Object.fromEntries(Object.entries(whole.bots).map(withEffort)) };
  const lists = nthPair(game.lists.ready({ ...defaultOptions(game), ...options }), nth);
  return [0, 1].map((seat) => {
    const seats = lists.map((list, at) => ({ list, bot: levels[at === seat ? 0 : 1] }));
    const { winners } = playGame(game, { seats, options, seed: `${seed}/${nth}` }).result;
    return winners.length === 0 ? 'draw' : winners.includes(seat) ? 'win' : 'loss';
  });
}

parentPort.on('message', (job) => parentPort.postMessage(playBothWays(job)));
