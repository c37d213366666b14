import { build } from './setup/build.js';
import { launch } from './setup/launch.js';

await build();
await launch();
