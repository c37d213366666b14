import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const ALREADY_COMPRESSED = /\.(gz|woff2?|png|jpe?g|webp|avif)$/;

/** Writes a `.gz` beside each file, for the server to send instead. */
export function compress(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) compress(path);
    else if (!ALREADY_COMPRESSED.test(path)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}
