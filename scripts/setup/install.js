import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, step } from './run.js';

function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** Whether every direct dependency is there, in the version that the lockfile names. */
function installed() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

export async function install() {
  if (installed()) return;
  // A global or production install runs `prepare` without the build tools, and its settings would be inherited here.
  await step('Installing packages', () =>
    npm(['ci', '--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false']),
  );
}
