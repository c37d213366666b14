import { build } from './setup/build.js';
import { launch } from './setup/launch.js';

await build();
// npm runs scripts in the checkout, but the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await launch();
