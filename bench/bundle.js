// Benchmarks are bundled as the product is, so that nothing that they measure pays for a TypeScript loader.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/setup/run.js';

export const BENCH = join(ROOT, 'bench');

/** Bundles these entries of a folder in bench/, side by side, and runs the first. */
export async function runBundled(folder, entries) {
  const outDir = join(BENCH, 'node_modules/.bundles', `${folder}-${process.pid}`);
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: {
        input: entries.map((entry) => join(BENCH, folder, `${entry}.js`)),
        external: ['socket.io-client'],
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  await import(pathToFileURL(join(outDir, `${entries[0]}.mjs`)).href);
}
