import { ensureBrowser } from './setup/browser.js';
import { build } from './setup/build.js';
import { node, step, TOOLS } from './setup/run.js';

await build();
await step('Finding a browser', ensureBrowser);
await step('Testing', () => node([TOOLS.vitest, 'run', ...process.argv.slice(2)], { stdio: 'inherit' }));
