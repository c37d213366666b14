// Finds Chrome, Edge or Chromium for the browser tests, and installs one where it can.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { node, run, say, TOOLS } from './run.js';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
];

/** Where a system keeps its browsers, best first. */
export function browserPlaces(platform, env) {
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    return WINDOWS_APPS.flatMap((app) => folders.map((folder) => join(folder, app)));
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  if (platform !== 'darwin') return onPath;
  const applications = ['/Applications', join(env.HOME ?? '', 'Applications')];
  const apps = MAC_APPS.flatMap((app) => applications.map((folder) => join(folder, `${app}.app/Contents/MacOS`, app)));
  return [...apps, ...onPath];
}

/** The path of a browser, or undefined. `BROWSER_PATH` names one outright. */
export function findBrowser() {
  const named = process.env.BROWSER_PATH;
  if (named && !existsSync(named)) throw new Error(`BROWSER_PATH is ${named}, but there is no such file.`);
  const found = named || browserPlaces(process.platform, process.env).find((path) => existsSync(path));
  if (found) return found;
  const downloaded = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

async function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options);
}

function installWithPlaywright() {
  return node([TOOLS.playwright, 'install', '--no-shell', 'chromium']);
}

export async function ensureBrowser() {
  for (const attempt of [installWithApt, installWithPlaywright]) {
    if (findBrowser()) return;
    await attempt().catch((error) => say(`That way of installing Chromium failed. ${error.message}`));
  }
  if (findBrowser()) return;
  throw new Error('Install Chrome, Edge or Chromium, or set BROWSER_PATH to one, and run `npm test` again.');
}
