// Decisions a second for each game, and how the cost of one in First Blood grows with the number of Warriors.
import { tuneV8 } from '../../server/v8-settings';
import { defaultOptions } from '../../shared/engine/game';
import { sum } from '../../shared/engine/value';
import { firstBlood } from '../../shared/games/first-blood/game';
import { GAMES } from '../../shared/games/registry';
import { record } from '../recording.js';
import { recordBattle } from './armies.js';
import { measured } from './replay.js';

const SEEDS = [0, 1, 2, 3];
const MOST_GROWTH = 10;

function readyGames(game) {
  const ready = game.lists.ready(defaultOptions(game));
  return SEEDS.map((seed) => record(game, [ready[seed % ready.length], ready[(seed + 1) % ready.length]], seed));
}

const perSecond = (microseconds) => Math.round(1e6 / microseconds);
const tenths = (value) => Number(value.toFixed(1));

tuneV8();

const armies = (warriors, seeds) => ({
  title: `First Blood, ${warriors} Warriors`,
  rules: firstBlood.rules,
  recordings: seeds.map((seed) => recordBattle(warriors, seed)),
});
const games = GAMES.map((game) => ({ ...game, recordings: readyGames(game) }));
const rows = measured([...games, armies(40, SEEDS), armies(400, [0])]);

const shown = ({ recordings, alone, hosted }) => ({
  decisions: sum(recordings, ({ answers }) => answers.length),
  'rules: µs': tenths(alone),
  'rules: a second': perSecond(alone),
  'in a match: µs': tenths(hosted),
  'in a match: a second': perSecond(hosted),
});
console.table(Object.fromEntries(rows.map((row) => [row.title, shown(row)])));

const [small, large] = rows.slice(games.length);
const growth = { rulesRatio: tenths(large.alone / small.alone), matchRatio: tenths(large.hosted / small.hosted) };
const decisionsPerSecond = Object.fromEntries(
  rows.slice(0, games.length).map(({ id, alone }) => [id, perSecond(alone)]),
);
console.log(JSON.stringify({ decisionsPerSecond, ...growth }));
if (Math.max(...Object.values(growth)) > MOST_GROWTH) process.exitCode = 1;
