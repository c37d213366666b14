// boardgame.io in memory: a move puts one of 43 Warriors somewhere, with no rules, and each player has a view.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { offer } from './gauge.js';

const { Server, Origins } = createRequire(import.meta.url)('boardgame.io/server');

function warrior(id) {
  return { id, side: id % 2, regiment: id % 8, x: id * 1000, y: 5000, wounds: 0, status: 'ready', activated: false };
}

const game = {
  name: 'march',
  setup: () => ({ warriors: Array.from({ length: 43 }, (_, id) => warrior(id)), plans: { 0: [1, 2], 1: [3, 4] } }),
  moves: { march: ({ G }, id, x, y) => void Object.assign(G.warriors[id], { x, y }) },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ warriors: G.warriors, plan: G.plans[playerID] }),
};

// Its own `run` would listen on every address.
const { app } = Server({ games: [game], origins: [Origins.LOCALHOST] });
await once(app.server.listen(0, '127.0.0.1'), 'listening');

// A match is made when its first player syncs.
let matches = 0;
offer(app.server.address().port, () => `match-${++matches}`);
