// `colyseus` is CommonJS, and its parts also ship as ES modules. Importing one would load a second copy of the core,
// with rooms of its own, so they are required instead.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const { WebSocketTransport } = require('@colyseus/ws-transport') as typeof import('@colyseus/ws-transport');
export const { schema } = require('@colyseus/schema') as typeof import('@colyseus/schema');

// Colyseus starts PM2's monitoring agent, which takes over the process's error handling, unless it finds one here.
Object.assign(globalThis, { [Symbol.for('@pm2/io')]: { metric: () => undefined } });
