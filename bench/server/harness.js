// Starts a server under test in a fresh process, seats players at it, and measures their moves.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../../shared/engine/value';

const SEATED_AT_ONCE = 20;
/** Otherwise boardgame.io makes checks that are only meant for development. */
const PRODUCTION = { ...process.env, NODE_ENV: 'production' };

/** `profile` is a folder for the server's CPU profile. */
export async function withServer(name, profile, work) {
  const data = mkdtempSync(join(tmpdir(), 'musterhall-bench-'));
  const execArgv = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  const child = fork(new URL(`${name}.mjs`, import.meta.url), [data], { execArgv, env: PRODUCTION });
  const ended = once(child, 'exit');
  const died = ended.then(() => Promise.reject(new Error(`The server "${name}" ended early.`)));
  const calls = [];
  child.on('message', ({ call, value }) => calls[call]?.(value));
  const ask = (match) => new Promise((resolve) => child.send({ call: calls.push(resolve) - 1, match }));

  try {
    const working = once(child, 'message').then(([{ url }]) => work({ url, open: ask, usage: () => ask() }));
    return await Promise.race([working, died]);
  } finally {
    if (child.connected) child.disconnect();
    await ended;
    rmSync(data, { recursive: true, force: true });
  }
}

/** Several servers at once, in the order named. */
export function withServers([name, ...others], profile, work) {
  if (!name) return work([]);
  return withServer(name, profile, (first) => withServers(others, profile, (rest) => work([first, ...rest])));
}

/** Each match's `move` makes its next move, and `made` counts them. */
export async function seat(server, players, battles, count) {
  const matches = [];
  while (matches.length < count) {
    const group = Array.from({ length: Math.min(SEATED_AT_ONCE, count - matches.length) }, async (_, at) => {
      const battle = battles[(matches.length + at) % battles.length];
      const move = await players(server, battle);
      const match = { made: 0, length: battle.answers.length, move: () => move(match.made++) };
      return match;
    });
    matches.push(...(await Promise.all(group)));
  }
  return matches;
}

/**
 * All matches play at once, each with one move on its way. `moves` says how many a match makes, and `pause` what it
 * waits for before each.
 */
export async function play(server, matches, moves, pause) {
  const waits = [];
  const [before, began] = [await server.usage(), performance.now()];
  await Promise.all(
    matches.map(async (match, at) => {
      for (let index = 0, count = moves(match, at); index < count; index++) {
        if (pause) await pause(index, at);
        const sent = performance.now();
        await match.move();
        waits.push(performance.now() - sent);
      }
    }),
  );
  const [seconds, after] = [(performance.now() - began) / 1000, await server.usage()];
  return { waits, seconds, before, after };
}

/** The figures of one or more stretches of play. */
export function row(...stretches) {
  const used = (key) => sum(stretches, ({ before, after }) => after[key] - before[key]);
  const waits = stretches.flatMap((stretch) => stretch.waits).sort((one, other) => one - other);
  const percentile = (share) => Number(waits[Math.floor(waits.length * share)].toFixed(1));
  return {
    moves: waits.length,
    'CPU µs a move': Math.round(used('cpu') / waits.length),
    'moves/s': Math.round(waits.length / sum(stretches, ({ seconds }) => seconds)),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'bytes a move': Math.round(used('bytes') / waits.length),
    'peak MB': Math.round(stretches.at(-1).after.peakMb),
  };
}
