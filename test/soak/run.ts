// `npm run soak [-- GAME…]`: the long runs, shared out over the machine's cores.
import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { count, type Tally, type Verdict } from './tally';

interface Soak {
  soak(part: number, parts: number): Tally | Promise<Tally>;
  judge(tally: Tally): Verdict;
}

const GAMES = ['first-blood', 'vanguard', 'firmament', 'hero'];
const moduleOf = (game: string) => new URL(`./${game}.ts`, import.meta.url);
const load = (game: string): Promise<Soak> => import(moduleOf(game).href);

function playPart(game: string, part: number, parts: number) {
  return new Promise<Tally>((done, fail) => {
    const child = fork(fileURLToPath(import.meta.url), [game, String(part), String(parts)]);
    child.on('message', (tally) => done(tally as Tally));
    child.on('close', (code) => fail(new Error(`A part of the ${game} soak ended with code ${code}.`)));
  });
}

async function soakGame(game: string) {
  if (!existsSync(moduleOf(game))) throw new Error(`There is no soak for "${game}". Try ${GAMES.join(', ')}.`);
  const started = Date.now();
  const parts = availableParallelism();
  const total: Tally = {};
  for (const tally of await Promise.all(Array.from({ length: parts }, (_, part) => playPart(game, part, parts)))) {
    for (const [name, amount] of Object.entries(tally)) count(total, name, amount);
  }
  const { lines, failures } = (await load(game)).judge(total);
  console.log(`\n${game} (${Math.round((Date.now() - started) / 1000)} s)`);
  for (const line of [...lines, ...failures.map((failure) => `FAILED: ${failure}`)]) console.log(`  ${line}`);
  if (failures.length > 0) process.exitCode = 1;
}

const args = process.argv.slice(2);
if (process.send) {
  const tally = await (await load(args[0]!)).soak(Number(args[1]), Number(args[2]));
  process.send(tally, () => process.disconnect());
} else {
  for (const game of args.length > 0 ? args : GAMES) await soakGame(game);
}
