// `npm run bench:engine`.
import { install } from '../../scripts/setup/install.js';
import { runBundled } from '../bundle.js';

await install();
await runBundled('engine', ['report']);
