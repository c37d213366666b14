// Bakes each sprue whose sources have changed into public/figures. The build runs this.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sprue } from '../kit/clay';
import { DETAILS, sprueFile, SPRUES, type SprueName } from '../kit/part';

const HERE = dirname(fileURLToPath(import.meta.url));
const OUTPUT = resolve(HERE, '../../../public/figures');

/** The text of a module and of every module of ours that it runs. */
function sourcesOf(file: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(file)) return found;
  const text = readFileSync(file, 'utf8');
  found.set(file, text);
  for (const [, path] of text.matchAll(/^import (?!type )[^;]*? from '(\.[^']+)'/gm)) {
    sourcesOf(resolve(dirname(file), `${path}.ts`), found);
  }
  return found;
}

function fingerprint(name: SprueName): string {
  const sources = sourcesOf(resolve(HERE, `../sculpts/${name}.ts`), sourcesOf(join(HERE, 'bake.ts')));
  return createHash('sha256')
    .update([...sources.values()].join('\0'))
    .digest('hex');
}

/** Another build may be reading the file, or baking it too. */
function writeAtomically(file: string, contents: Uint8Array | string): void {
  const draft = `${file}.${process.pid}.draft`;
  writeFileSync(draft, contents);
  renameSync(draft, file);
}

async function refresh(name: SprueName): Promise<void> {
  const stamp = join(OUTPUT, `${name}.sha256`);
  const wanted = fingerprint(name);
  const files = DETAILS.map((detail) => join(OUTPUT, sprueFile(name, detail)));
  if ([stamp, ...files].every((file) => existsSync(file)) && readFileSync(stamp, 'utf8') === wanted) return;

  process.stderr.write(`  casting ${name}\n`);
  const { bake } = await import('./bake');
  const { sprue } = (await import(`../sculpts/${name}`)) as { sprue: Sprue };
  for (const [detail, bytes] of await bake(sprue)) writeAtomically(join(OUTPUT, sprueFile(name, detail)), bytes);
  writeAtomically(stamp, wanted);
}

mkdirSync(OUTPUT, { recursive: true });

for (const name of SPRUES) await refresh(name);
