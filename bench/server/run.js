// `npm run bench:server`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../../scripts/setup/install.js';
import { npm, step } from '../../scripts/setup/run.js';
import { BENCH, runBundled } from '../bundle.js';

await install();
if (!existsSync(join(BENCH, 'node_modules/boardgame.io'))) {
  await step('Installing boardgame.io', () => npm(['ci', '--ignore-scripts'], { cwd: BENCH }));
}
await runBundled('server', ['compare', 'servers/musterhall', 'servers/boardgame', 'servers/echo']);
