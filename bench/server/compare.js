// Runs the same load against each server in turn, over sockets on loopback, and then two more trials of ours.
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { recordBattles } from './battles.js';
import { play, row, seat, withServer } from './harness.js';
import { boardgame, dithering, echo, musterhall } from './players.js';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '200' },
    crowd: { type: 'string', default: '2000' },
    'warm-up': { type: 'string', default: '0' },
    only: { type: 'string' },
    profile: { type: 'string' },
  },
});
const CROWD = { paceMs: 5000, moves: 6, earliest: 16, spread: 40 };
const GROWTH = { matches: 8, young: 100, old: 2500, stretch: 50, stretches: 8 };

const battles = recordBattles(4);

/** Every battle from its first move to its last. Unless it is warmed up first, that includes compiling the server. */
function saturate(title, name, players) {
  return withServer(name, flags.profile, async (server) => {
    const playOut = async (count) => play(server, await seat(server, players, battles, count), ({ length }) => length);
    await playOut(Number(flags['warm-up']));
    return { [title]: row(await playOut(Number(flags.matches))) };
  });
}

/** Each match is first played to a point of its own, or they would all be deploying at once. */
function crowd() {
  const { paceMs, moves, earliest, spread } = CROWD;
  return withServer('musterhall', flags.profile, async (server) => {
    const matches = await seat(server, musterhall, battles, Number(flags.crowd));
    for (let first = 0; first < matches.length; first += 200) {
      await play(server, matches.slice(first, first + 200), (_, at) => earliest + (at % spread));
    }
    const began = performance.now();
    const onTime = (index, at) =>
      pause(Math.max(0, began + (index + at / matches.length) * paceMs - performance.now()));
    return { [`${matches.length} matches, a move every 5 s`]: row(await play(server, matches, () => moves, onTime)) };
  });
}

/** Young and old matches take turns in one warm process, so that neither gains from going later. */
function growth() {
  const { matches, stretch, stretches } = GROWTH;
  return withServer('musterhall', flags.profile, async (server) => {
    const groups = [];
    for (const age of [GROWTH.old, GROWTH.young]) {
      const group = { age, matches: await seat(server, dithering, battles, matches), measured: [] };
      await play(server, group.matches, () => age);
      groups.unshift(group);
    }
    for (let turn = 0; turn < stretches; turn++) {
      for (const group of turn % 2 ? groups.toReversed() : groups) {
        group.measured.push(await play(server, group.matches, () => stretch));
      }
    }
    const title = (age) => `Moves ${age} to ${age + stretch * stretches} of a match`;
    return Object.fromEntries(groups.map(({ age, measured }) => [title(age), row(...measured)]));
  });
}

const TRIALS = {
  ours: () => saturate('Musterhall', 'musterhall', musterhall),
  peer: () => saturate('boardgame.io', 'boardgame', boardgame),
  echo: () => saturate('Colyseus echo', 'echo', echo),
  crowd,
  growth,
};

const sizes = battles.map(({ start, answers }) => `${start.warriors.length} Warriors, ${answers.length} moves`);
console.log(`Battles replayed: ${sizes.join('; ')}.`);

const rows = {};
for (const name of flags.only?.split(',') ?? Object.keys(TRIALS)) {
  if (!Object.hasOwn(TRIALS, name))
    throw new Error(`There is no trial "${name}". There is ${Object.keys(TRIALS).join(', ')}.`);
  const began = performance.now();
  Object.assign(rows, await TRIALS[name]());
  console.error(`The trial "${name}" took ${Math.round((performance.now() - began) / 1000)} s.`);
}
console.table(rows);

const { Musterhall: ours, 'boardgame.io': peer } = rows;
if (ours && peer) {
  const ratio = (key, scale = 1) => Number(((scale * ours[key]) / peer[key]).toFixed(2));
  const answers = battles.flatMap((battle) => battle.answers.map(({ answer }) => answer));
  const orders = answers.flatMap((answer) => answer.orders ?? []);
  const counts = { "Warrior's order": orders.length, Action: orders.flatMap(({ actions }) => actions).length };
  for (const [unit, count] of Object.entries(counts)) {
    console.log(
      `With all our CPU counted for each ${unit}, the ratio is ${ratio('CPU µs a move', answers.length / count)}.`,
    );
  }
  console.log(JSON.stringify({ cpuRatio: ratio('CPU µs a move'), rssRatio: ratio('peak MB') }));
}
