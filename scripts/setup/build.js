// Builds the figures, the client and the server, skipping each while its sources are unchanged.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compress } from './compress.js';
import { install } from './install.js';
import { DIST, node, ROOT, step, TOOLS } from './run.js';

const COMMON = ['shared', 'package.json', 'package-lock.json', 'vite.config.ts'];
// `npm start` under NODE_ENV=test or development must still give players the production build.
const PRODUCTION = { env: { ...process.env, NODE_ENV: 'production' } };

function vite(...args) {
  return node([TOOLS.vite, 'build', '--logLevel', 'warn', ...args], PRODUCTION);
}

/** The bake keeps its own cache, mesh by mesh. */
export async function bake() {
  const script = join(ROOT, 'client/art/bake/run.ts');
  if (existsSync(script)) await step('Sculpting the miniatures', () => node([TOOLS.tsx, script]));
}

const PARTS = {
  server: {
    sources: ['server', ...COMMON],
    make: () => step('Building the server', () => vite('--ssr')),
  },
  client: {
    sources: ['client', 'index.html', 'scripts', ...COMMON],
    async make() {
      await bake();
      await step('Building the client', () => vite());
      compress(join(DIST, 'client'));
    },
  },
};

function digest(sources) {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = join(ROOT, path);
    if (!existsSync(full)) return;
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
    else hash.update(path).update(readFileSync(full));
  };
  sources.forEach(add);
  return hash.digest('hex');
}

export async function build(names = Object.keys(PARTS)) {
  await install();
  for (const name of names) {
    const { sources, make } = PARTS[name];
    const stamp = join(DIST, name, '.sources');
    const current = digest(sources);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    await make();
    writeFileSync(stamp, current);
  }
}
