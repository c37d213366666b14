import { build } from './setup/build.js';

const parts = process.argv.slice(2);
await build(parts.length > 0 ? parts : undefined);
