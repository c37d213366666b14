// `npm run bench:client`. It ends with one line of JSON, and fails if a budget is missed. See docs/benchmarks.md.
import { ensureBrowser } from '../../scripts/setup/browser.js';
import { Hall } from '../../test/e2e/harness/hall';
import { FIGURES, measureBattle } from './battle';
import { measureLeaks, measureTransfer } from './visits';

function report(what: string, measured: number, most: number) {
  const met = measured <= most;
  if (!met) process.exitCode = 1;
  const [figure, budget] = [measured, most].map((number) => number.toLocaleString('en'));
  console.log(`  ${what.padEnd(34)}${figure!.padStart(8)}   ${met ? 'within' : 'OVER'} ${budget}`);
}

await ensureBrowser();
const hall = await Hall.open({ seed: 'bench' });
try {
  console.log(`A battle of ${FIGURES} figures at High quality`);
  const { frames, drawCalls, triangles, idleFrames } = await measureBattle(hall);
  report(`Draw calls, most of ${frames.length} frames`, drawCalls, 120);
  report(`Triangles, most of ${frames.length} frames`, triangles, 600_000);
  report('Frames while nothing moves', idleFrames, 0);

  console.log('A first visit');
  const { homeKb, battleKb } = await measureTransfer(hall);
  report('The home page’s scripts, kB', homeKb, 150);
  report('Everything up to a battle, kB', battleKb, 4000);

  console.log('Matches in a row, in one page');
  const { matches, laps } = await measureLeaks(hall);
  for (const kind of ['geometries', 'textures', 'renderers'] as const) {
    report(`Kept after ${matches}: ${kind}`, laps[1]![kind], laps[0]![kind]);
  }

  if (hall.faults.length > 0) throw new Error(hall.faults.join('\n'));
  console.log(JSON.stringify({ drawCalls, triangles, idleFrames, homeKb, battleKb }));
} finally {
  await hall.close();
}
