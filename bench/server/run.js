// `npm run bench:server`. It bundles the benchmark as the product is bundled, so that no server pays for a loader.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from '../../scripts/setup/install.js';
import { npm, ROOT, step } from '../../scripts/setup/run.js';

const BENCH = join(ROOT, 'bench');
const OUT = join(BENCH, 'node_modules/.bundle');

await install();
if (!existsSync(join(BENCH, 'node_modules/boardgame.io'))) {
  await step('Installing boardgame.io', () => npm(['ci', '--ignore-scripts'], { cwd: BENCH }));
}
const { build } = await import('vite');
const entries = ['compare', 'servers/musterhall', 'servers/boardgame', 'servers/echo'];
await build({
  configFile: false,
  root: ROOT,
  publicDir: false,
  logLevel: 'error',
  build: {
    ssr: true,
    outDir: OUT,
    emptyOutDir: true,
    rolldownOptions: {
      input: entries.map((entry) => join(BENCH, 'server', `${entry}.js`)),
      external: ['socket.io-client'],
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});
await import(pathToFileURL(join(OUT, 'compare.mjs')).href);
