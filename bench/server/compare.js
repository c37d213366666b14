// Runs the same load against each server in turn, each in a fresh process, over sockets on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { recordBattles } from './battles.js';
import { boardgame, dithering, echo, musterhall } from './players.js';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '200' },
    crowd: { type: 'string', default: '2000' },
    only: { type: 'string' },
    profile: { type: 'string' },
  },
});
const HUMAN_PACE_MS = 5000;
const DEPLOYED = 16;

async function withServer(name, work) {
  const data = mkdtempSync(join(tmpdir(), 'musterhall-bench-'));
  const execArgv = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [];
  const child = fork(new URL(`${name}.mjs`, import.meta.url), [data], { execArgv });
  const ask = async (message) => (child.send(message), (await once(child, 'message'))[0]);
  const [{ url }] = await once(child, 'message');
  try {
    return await work({ url, open: async (match) => (await ask({ match })).id, usage: () => ask({}) });
  } finally {
    child.disconnect();
    await once(child, 'exit');
    rmSync(data, { recursive: true, force: true });
  }
}

async function seat(server, players, count) {
  const matches = [];
  while (matches.length < count) {
    const battle = battles[matches.length % battles.length];
    matches.push({ move: await players(server, battle), length: battle.answers.length });
  }
  return matches;
}

/** All matches play at once, each with one move on its way. Setting them up is not counted. */
async function measure(server, matches, { from = 0, until, pace = 0 } = {}) {
  const waits = [];
  const [before, began] = [await server.usage(), performance.now()];
  await Promise.all(
    matches.map(async ({ move, length }, at) => {
      for (let index = from; index < (until ?? length); index++) {
        if (pace) await pause(began + (index - from + at / matches.length) * pace - performance.now());
        const sent = performance.now();
        await move(index);
        waits.push(performance.now() - sent);
      }
    }),
  );
  const [seconds, after] = [(performance.now() - began) / 1000, await server.usage()];
  waits.sort((one, other) => one - other);
  const percentile = (share) => Number(waits[Math.floor(waits.length * share)].toFixed(1));
  return {
    moves: waits.length,
    'CPU µs a move': Math.round((after.cpu - before.cpu) / waits.length),
    'moves/s': Math.round(waits.length / seconds),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'bytes a move': Math.round((after.bytes - before.bytes) / waits.length),
    'peak MB': Math.round(after.peakMb),
  };
}

function trial(name, players) {
  return withServer(name, async (server) => measure(server, await seat(server, players, Number(flags.matches))));
}

/** The battles are first played through their deployment, or they would all be deploying at once. */
function crowd() {
  return withServer('musterhall', async (server) => {
    const matches = await seat(server, musterhall, Number(flags.crowd));
    for (const { move } of matches) for (let index = 0; index < DEPLOYED; index++) await move(index);
    const row = await measure(server, matches, { from: DEPLOYED, until: DEPLOYED + 8, pace: HUMAN_PACE_MS });
    return { [`Musterhall, ${flags.crowd} matches, a move every 5 s`]: row };
  });
}

/** The first stretch only warms the server up. */
function growth() {
  return withServer('musterhall', async (server) => {
    const matches = await seat(server, dithering, 4);
    const stretches = [];
    for (let from = 0; from < 4000; from += 1000)
      stretches.push(await measure(server, matches, { from, until: from + 1000 }));
    return { 'Musterhall, moves 1,000-2,000': stretches[1], 'Musterhall, moves 3,000-4,000': stretches[3] };
  });
}

const battles = recordBattles(4);
const sizes = battles.map(({ start, answers }) => `${start.warriors.length} Warriors, ${answers.length} moves`);
console.log(`Battles replayed: ${sizes.join('; ')}.`);

const TRIALS = {
  ours: async () => ({ Musterhall: await trial('musterhall', musterhall) }),
  peer: async () => ({ 'boardgame.io': await trial('boardgame', boardgame) }),
  echo: async () => ({ 'Colyseus echo': await trial('echo', echo) }),
  crowd,
  growth,
};
const rows = {};
for (const name of flags.only?.split(',') ?? Object.keys(TRIALS)) Object.assign(rows, await TRIALS[name]());
console.table(rows);

const { Musterhall: ours, 'boardgame.io': peer } = rows;
const ratio = (column) => (ours && peer ? Number((ours[column] / peer[column]).toFixed(2)) : null);
console.log(JSON.stringify({ cpuRatio: ratio('CPU µs a move'), rssRatio: ratio('peak MB') }));
