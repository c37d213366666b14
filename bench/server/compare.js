// Runs the same load against each server in turn, over sockets on loopback, and then two more trials of ours.
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { recordBattles } from './battles.js';
import { play, row, seat, withServer, withServers } from './harness.js';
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
const MOVES_A_TURN = 20;
const CROWD = { paceMs: 5000, moves: 6, earliest: 16, spread: 40 };
const GROWTH = { matches: 8, young: 100, old: 2500, stretch: 50, stretches: 8 };

const battles = recordBattles(4);

const SERVERS = {
  ours: { title: 'Musterhall', name: 'musterhall', players: musterhall },
  peer: { title: 'boardgame.io', name: 'boardgame', players: boardgame },
  echo: { title: 'Colyseus echo', name: 'echo', players: echo },
};

/** The servers take turns, so that a machine whose speed drifts treats them alike. Returns each one's stretches. */
async function playOut(rivals, count) {
  const sides = [];
  for (const { server, players } of rivals) {
    sides.push({ server, matches: await seat(server, players, battles, count), stretches: [] });
  }
  while (sides[0].matches.some(({ made, length }) => made < length)) {
    for (const { server, matches, stretches } of sides) {
      const stretch = await play(server, matches, ({ made, length }) => Math.min(MOVES_A_TURN, length - made));
      // What a server does between its turns, such as compiling, counts too.
      stretches.push({ ...stretch, before: stretches.at(-1)?.after ?? stretch.before });
    }
  }
  return sides.map(({ stretches }) => stretches);
}

/** Every battle from its first move to its last. Unless they are warmed up first, that includes compiling the servers. */
function saturate(chosen) {
  return withServers(
    chosen.map(({ name }) => name),
    flags.profile,
    async (servers) => {
      const rivals = chosen.map(({ players }, at) => ({ players, server: servers[at] }));
      await playOut(rivals, Number(flags['warm-up']));
      const played = await playOut(rivals, Number(flags.matches));
      return Object.fromEntries(chosen.map(({ title }, at) => [title, row(...played[at])]));
    },
  );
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

const TRIALS = { crowd, growth };
const NAMES = [...Object.keys(SERVERS), ...Object.keys(TRIALS)];
const wanted = flags.only?.split(',') ?? NAMES;
const unknown = wanted.find((name) => !NAMES.includes(name));
if (unknown !== undefined) throw new Error(`There is no trial "${unknown}". There is ${NAMES.join(', ')}.`);

const sizes = battles.map(({ start, answers }) => `${start.warriors.length} Warriors, ${answers.length} moves`);
console.log(`Battles replayed: ${sizes.join('; ')}.`);

const rows = {};
async function run(name, trial) {
  const began = performance.now();
  Object.assign(rows, await trial());
  console.error(`The ${name} trial took ${Math.round((performance.now() - began) / 1000)} s.`);
}
const compared = wanted.flatMap((name) => SERVERS[name] ?? []);
if (compared.length > 0) await run('main', () => saturate(compared));
for (const name of wanted) if (name in TRIALS) await run(name, TRIALS[name]);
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
