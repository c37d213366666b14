// Plays each level of bot against the one below it, and fails if a gap is smaller than its aim.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { SingleBar } from 'cli-progress';
import { percent, winRate } from '../../shared/engine/win-rate';
import { AIMS, LADDER } from './settings.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pairs: { type: 'string', default: Object.keys(AIMS).join() },
    games: { type: 'string' },
    effort: { type: 'string' },
    seed: { type: 'string', default: 'ladder' },
    threads: { type: 'string', default: String(availableParallelism()) },
  },
});
const ids = positionals.length > 0 ? positionals : Object.keys(LADDER);
const unknown = ids.find((id) => !Object.hasOwn(LADDER, id));
if (unknown) throw new Error(`There is no game "${unknown}". There is ${Object.keys(LADDER).join(', ')}.`);

const workers = Array.from({ length: Number(flags.threads) }, () => new Worker(new URL('player.mjs', import.meta.url)));

async function playRung(job, games) {
  const bar = new SingleBar({ format: `${job.id} {bar} {value}/{total}`, clearOnComplete: true });
  const outcomes = [];
  let started = 0;
  bar.start(games, 0);
  await Promise.all(
    workers.map(async (worker) => {
      while (2 * started < games) {
        worker.postMessage({ ...job, nth: started++ });
        const [both] = await once(worker, 'message');
        bar.update(outcomes.push(...both));
      }
    }),
  );
  bar.stop();
  return outcomes;
}

const rates = {};
for (const id of ids) {
  const { options } = LADDER[id];
  const effort = Number(flags.effort ?? LADDER[id].effort);
  for (const pair of flags.pairs.split(',')) {
    const levels = pair.split(':');
    const before = process.cpuUsage();
    const job = { id, levels, effort, options, seed: flags.seed };
    const outcomes = await playRung(job, Number(flags.games ?? LADDER[id].games));
    const { user, system } = process.cpuUsage(before);
    const [wins, draws] = ['win', 'draw'].map((kind) => outcomes.filter((outcome) => outcome === kind).length);
    const { rate, low, high } = winRate(wins, outcomes.length);
    const missed = rate < (AIMS[pair] ?? 0);
    if (missed) process.exitCode = 1;
    (rates[id] ??= {})[pair] = rate;
    console.log(
      `${id}: ${levels[0]} beats ${levels[1]} in ${percent(rate)} (${percent(low)} to ${percent(high)})`,
      `of ${outcomes.length} games (${draws} drawn${levels.includes('hard') ? `, effort ${effort}` : ''},`,
      `${Math.round((user + system) / 1e6)} CPU s)${missed ? `. The aim is ${percent(AIMS[pair])}.` : ''}`,
    );
  }
}
await Promise.all(workers.map((worker) => worker.terminate()));
console.log(JSON.stringify(rates));
