// Decisions a second for each game, and how the cost of one in First Blood grows with the number of Warriors.
import { defaultOptions } from '../../shared/engine/game';
import { sum } from '../../shared/engine/value';
import { firstBlood } from '../../shared/games/first-blood/game';
import { GAMES } from '../../shared/games/registry';
import { record } from '../recording.js';
import { recordBattle } from './armies.js';
import { costs, inMatch, rulesAlone } from './replay.js';

const SEEDS = [0, 1, 2, 3];
const MOST_GROWTH = 10;

function readyGames(game) {
  const ready = game.lists.ready(defaultOptions(game));
  return SEEDS.map((seed) => record(game, [ready[seed % ready.length], ready[(seed + 1) % ready.length]], seed));
}

/** A row for each set of recordings. */
function measure(rules, ...sets) {
  const measured = costs(
    sets.flatMap((recordings) => [rulesAlone, inMatch].map((begin) => ({ begin, rules, recordings }))),
  );
  return sets.map((recordings, at) => ({
    decisions: sum(recordings, ({ answers }) => answers.length),
    alone: measured[2 * at],
    hosted: measured[2 * at + 1],
  }));
}

const perSecond = (microseconds) => Math.round(1e6 / microseconds);
const tenths = (value) => Number(value.toFixed(1));
const shown = ({ decisions, alone, hosted }) => ({
  decisions,
  'rules: µs': tenths(alone),
  'rules: a second': perSecond(alone),
  'in a match: µs': tenths(hosted),
  'in a match: a second': perSecond(hosted),
});

const games = GAMES.map((game) => [game, measure(game.rules, readyGames(game))[0]]);
const [small, large] = measure(
  firstBlood.rules,
  SEEDS.map((seed) => recordBattle(40, seed)),
  [recordBattle(400, 0)],
);
console.table({
  ...Object.fromEntries(games.map(([{ title }, row]) => [title, shown(row)])),
  'First Blood, 40 Warriors': shown(small),
  'First Blood, 400 Warriors': shown(large),
});

const growth = { rulesRatio: tenths(large.alone / small.alone), matchRatio: tenths(large.hosted / small.hosted) };
const decisionsPerSecond = Object.fromEntries(games.map(([{ id }, { alone }]) => [id, perSecond(alone)]));
console.log(JSON.stringify({ decisionsPerSecond, ...growth }));
if (Math.max(...Object.values(growth)) > MOST_GROWTH) process.exitCode = 1;
