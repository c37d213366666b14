// Vite serves the client with hot reload, and passes the rest to a server that restarts when its source changes.
import { spawn } from 'node:child_process';
import { bake } from './setup/build.js';
import { install } from './setup/install.js';
import { ROOT, say, TOOLS } from './setup/run.js';

await install();
await bake();

const port = process.env.PORT ?? '2567';
const args = ['watch', '--clear-screen=false', 'server/cli/musterhall.ts', 'serve', '--port', port];
const server = spawn(process.execPath, [TOOLS.tsx, ...args], { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
process.on('exit', () => server.kill());

const { createServer } = await import('vite');
const target = `http://127.0.0.1:${port}`;
const proxy = {
  '^/(api|matchmake|healthz)(/|$)': { target },
  // A room's socket is /<process>/<room>?sessionId=…
  '^/[\\w-]+/[\\w-]+\\?sessionId=': { target, ws: true },
};
const vite = await createServer({ root: ROOT, server: { proxy } });
await vite.listen();
say(`Musterhall, with hot reload: ${vite.resolvedUrls.local[0]}`);
