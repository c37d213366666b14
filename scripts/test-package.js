// Packs the project, installs the file outside the checkout, and checks that its command serves a game.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'colyseus.js';
import { npm, step } from './setup/run.js';

const PATIENCE_MS = 120_000;
const TOKEN = 'ab'.repeat(16);

const folder = mkdtempSync(join(tmpdir(), 'musterhall-package-'));
let server;
process.on('exit', () => {
  server?.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

function serve() {
  const command = join(folder, 'node_modules/musterhall/dist/server/musterhall.js');
  const args = [command, 'serve', '--port', '0', '--data', join(folder, 'data')];
  server = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  return new Promise((done, fail) => {
    let printed = '';
    server.on('exit', () => fail(new Error('The server stopped.')));
    server.stdout.on('data', (chunk) => {
      const address = /(http:\/\/[\w.]+:\d+)\D/.exec((printed += chunk))?.[1];
      if (address) done(address);
    });
  });
}

async function fetched(url, init) {
  const response = await fetch(url, init);
  assert.ok(response.ok, `${url} answered ${response.status}.`);
  return response;
}

/** Gives default answers against the bot, whose moves come from the packed worker, until there is a result. */
async function play(address) {
  const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ game: 'firmament', name: 'Player', quick: true });
  const { id } = await (await fetched(`${address}/api/tables`, { method: 'POST', headers, body })).json();
  const room = await new Client(address).joinById(id, { token: TOKEN });
  const send = (request) => room.send('m', JSON.stringify(request));
  let answered;
  await new Promise((done) => {
    room.onMessage('m', (text) => {
      const message = JSON.parse(text);
      const { decision, result } = message.sight ?? message;
      if (message.kind === 'welcome' && !message.sight) send({ kind: 'ready', entropy: TOKEN });
      if (result) done();
      if (!decision || decision.id === answered) return;
      answered = decision.id;
      send({ kind: 'answer', decision: decision.id, answer: decision.default });
    });
  });
}

await step('Packing', () => npm(['pack', '--silent', '--pack-destination', folder]));
await step('Installing the packed file', () => {
  const [file] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  return npm(['install', '--prefer-offline', '--no-audit', '--no-fund', join(folder, file)], { cwd: folder });
});
await step('Playing a game on it', async () => {
  setTimeout(() => assert.fail('The game did not finish.'), PATIENCE_MS);
  const address = await serve();
  const page = await (await fetched(address)).text();
  await fetched(address + /src="(\/assets\/[^"]+)"/.exec(page)[1]);
  await play(address);
});
process.exit(0);
