// Running Node and npm the same way on every system. Output goes to stderr, since stdout belongs to `npm pack --json`.
import { spawn } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
export const DIST = resolve(ROOT, process.env.MUSTERHALL_DIST ?? 'dist');

export const TOOLS = {
  tsx: join(ROOT, 'node_modules/tsx/dist/cli.mjs'),
  vite: join(ROOT, 'node_modules/vite/bin/vite.js'),
  vitest: join(ROOT, 'node_modules/vitest/vitest.mjs'),
  playwright: join(ROOT, 'node_modules/playwright-core/cli.js'),
};

export function say(line) {
  process.stderr.write(`${line}\n`);
}

export function run(command, args, options = {}) {
  return new Promise((done, fail) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
    child.on('error', fail);
    child.on('exit', (code) => (code === 0 ? done() : fail(new Error(`It ended with code ${code}.`))));
  });
}

export function node(args, options) {
  return run(process.execPath, args, options);
}

export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) return node([cli, ...args], options);
  return run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** Announces a step and its time, and ends the script with one plain line if it fails. */
export async function step(label, work) {
  const started = Date.now();
  say(`${label}…`);
  try {
    await work();
  } catch (error) {
    say(`${label} failed. ${error.message}`);
    process.exit(1);
  }
  say(`${label}: done in ${Math.round((Date.now() - started) / 1000)} s.`);
}
