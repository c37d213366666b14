import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const PROGRAM = resolve(process.env.MUSTERHALL_DIST ?? 'dist', 'server/musterhall.js');

/** Resolves with the match once the process has printed it, and rejects with its output if it ends first. */
export function printed(child: ChildProcess, pattern: RegExp) {
  return new Promise<RegExpExecArray>((found, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        output = output.slice(-10_000) + chunk;
        const match = pattern.exec(output);
        if (match) found(match);
      });
    }
    child
      .on('error', reject)
      .on('close', (code) => reject(new Error(`${child.spawnfile} ended with ${code}:\n${output}`)));
  });
}

export async function end(child: ChildProcess, signal: NodeJS.Signals) {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  child.kill(signal);
  await exited;
}

/** The built `musterhall serve`, in a process of its own. */
export async function serverProcess(words: string[], env: Record<string, string> = {}) {
  const unset = { DATABASE_URL: '', REDIS_URL: '', PUBLIC_ADDRESS: '' };
  const child = spawn(process.execPath, [PROGRAM, 'serve', '--host', '127.0.0.1', ...words], {
    env: { ...process.env, ...unset, ...env },
  });
  const [, url] = await printed(child, /Musterhall is at (\S+)\s/);
  return { url: url!, child };
}
