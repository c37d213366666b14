// `npm run bench:bots`.
import { install } from '../../scripts/setup/install.js';
import { runBundled } from '../bundle.js';

await install();
await runBundled('bots', ['ladder', 'player']);
