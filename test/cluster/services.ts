// A PostgreSQL and a Redis of the test's own, on loopback, in a temporary folder.
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { end, printed } from '../support/server-process';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const found = [...versions, ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!found) throw new Error(`${name} is not installed. On Debian: apt-get install postgresql redis-server`);
  return found;
}

let nextPort = 21_000;

/** From below the range that the system hands out, so that no outgoing connection takes it before it is used. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  const free = await new Promise((resolve) =>
    probe.on('error', () => resolve(false)).listen(nextPort++, '127.0.0.1', () => resolve(true)),
  );
  if (!free) return freePort();
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'musterhall-')), await freePort()];
  // PostgreSQL will not run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(program('initdb'), ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const child = spawn(program('postgres'), ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''], options);
  await printed(child, /ready to accept connections/);
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    async stop() {
      await end(child, 'SIGINT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis(at?: number) {
  const port = at ?? (await freePort());
  const words = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const child = spawn(program('redis-server'), words, { cwd: tmpdir(), env: { ...process.env, LC_ALL: 'C' } });
  await printed(child, /Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, port, stop: () => end(child, 'SIGKILL') };
}
