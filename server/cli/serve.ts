import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import pino from 'pino';
import { listed } from '../../shared/engine/words';
import { DEFAULT_LIMITS, type Limits } from '../limits';
import { CannotStart } from '../settings';
import { startServer } from '../start';
import { EXIT, type Exit, type Terminal } from './terminal';

export interface ServeOptions {
  port: number;
  host: string;
  data?: string;
  proxies?: number;
  limit?: string[];
  log: string;
}

function limitsOf(settings: string[]): Partial<Limits> {
  const entries = settings.map((setting) => {
    const [name = '', value] = setting.split('=');
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      throw new CannotStart(`There is no limit "${name}". There is ${listed(Object.keys(DEFAULT_LIMITS))}.`);
    }
    const most = name.endsWith('Seconds') ? 1_000_000 : 2 ** 31 - 1;
    if (!(Number(value) > 0 && Number(value) <= most))
      throw new CannotStart(`The limit ${name} must be a number above 0, up to ${most}.`);
    return [name, Number(value)] as const;
  });
  return Object.fromEntries(entries);
}

/** Resolves once the server is listening. It runs until the process is told to stop. */
export async function serve({ say }: Terminal, options: ServeOptions): Promise<Exit> {
  const { DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS } = process.env;
  const log = pino({ level: options.log, base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  const data = options.data ?? envPaths('musterhall', { suffix: '' }).data;
  const server = await startServer({
    port: options.port,
    host: options.host || '127.0.0.1',
    data,
    client: fileURLToPath(new URL('../client', import.meta.url)),
    databaseUrl: DATABASE_URL,
    redisUrl: REDIS_URL,
    publicAddress: PUBLIC_ADDRESS,
    proxies: options.proxies,
    limits: limitsOf(options.limit ?? []),
    log,
  });

  // Colyseus leaves some of its calls to Redis unawaited. One that fails must not end every match.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      log.info({ signal }, 'stopping');
      void server.stop().finally(() => process.exit());
    });
  }

  const { inviteOrigin, localOnly } = server.info();
  say(`Musterhall is at ${server.url}`);
  if (localOnly) say('Only this machine can reach it. To let friends in, add: --host 0.0.0.0');
  if (inviteOrigin) say(`Friends can reach it at ${inviteOrigin}`);
  say(`Matches are kept in ${DATABASE_URL ? 'PostgreSQL' : data}. Press Ctrl+C to stop.`);
  return EXIT.success;
}
