// Puts the server together: a store, bots, rooms and routes on one port. Colyseus allows one at a time in a process.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server, ServerError } from 'colyseus';
import pino, { type Logger } from 'pino';
import { version } from '../package.json';
import { TABLES } from '../shared/games/registry';
import { fingerprint } from '../shared/match/dice';
import { Host } from '../shared/match/host';
import type { Ports } from '../shared/match/ports';
import { CLOSE, type NewTable, type ServerInfo } from '../shared/match/protocol';
import { BotPool } from './bots/pool';
import { clientFiles } from './http/files';
import { Front } from './http/front';
import { routes } from './http/routes';
import { localOrigin, publicUrl, reach } from './http/site';
import { Allowances, DEFAULT_LIMITS, type Limits } from './limits';
import { joinCluster } from './rooms/cluster';
import { WebSocketTransport } from './rooms/colyseus';
import { ROOM_NAME, tableRoom, UNRESUMABLE } from './rooms/table-room';
import { CannotStart, codeOf, messageOf, type Settings } from './settings';
import { openDatabase } from './store/database';
import { Store } from './store/store';
import { newId, noSuchTable, type Preparation, randomSecrets, Tables } from './tables';
import { tuneV8 } from './v8-settings';
import { within } from './within';

const SHUTDOWN_SECONDS = 5;

export interface RunningServer {
  /** Where this machine's browser reaches it. */
  url: string;
  port: number;
  info(): ServerInfo;
  createTable(token: string, table: NewTable, preparation?: Preparation): Promise<string>;
  /** Stores what has been taken in, tells the players that it is restarting, and closes everything. */
  stop(): Promise<void>;
}

function hostPorts(store: Store, think: Ports['think'], secrets: Ports['secrets'], limits: Limits, log: Logger): Ports {
  return {
    commit: (commit) => store.commit(commit),
    moves: (id, from) => store.moves(id, from),
    think,
    secrets,
    newId,
    now: Date.now,
    after(milliseconds, run) {
      const timer = setTimeout(run, milliseconds).unref();
      return () => clearTimeout(timer);
    },
    report: (err, table) => log.error({ err, table }, 'fault at a table'),
    // Not at once, so that the refusal is sent first.
    evict: (table) => setImmediate(() => void matchMaker.getLocalRoomById(table)?.disconnect(CLOSE.restarting)),
    absenceMs: limits.absenceSeconds * 1000,
  };
}

/** Colyseus reports what clients do wrong as errors of its own, at whatever length they like. */
function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const note = (...parts: unknown[]): void => log.debug({ from: 'colyseus' }, parts.join(' ').slice(0, 500));
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

function whyNotListening(error: unknown, host: string, port: number): CannotStart {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Use --host 0.0.0.0 to listen on all that are.`,
  };
  return new CannotStart(reasons[codeOf(error) ?? ''] ?? `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { host = '127.0.0.1', proxies = 0, games = TABLES, secrets = randomSecrets, redisUrl } = settings;
  const log = settings.log ?? pino({ level: 'warn' }, process.stderr);
  const limits = { ...DEFAULT_LIMITS, ...settings.limits };
  const outside = settings.publicAddress ? publicUrl(settings.publicAddress) : undefined;
  if (redisUrl && !outside)
    throw new CannotStart('With REDIS_URL, set PUBLIC_ADDRESS to where browsers reach this process.');

  tuneV8();
  const store = new Store(await openDatabase(settings, (err) => log.error({ err }, 'database connection failed')));
  const cluster = await (redisUrl
    ? joinCluster(redisUrl, limits.joinSeconds, (error) => log.error(`Redis: ${messageOf(error)}`)).catch(
        async (error: unknown) => {
          await store.close();
          throw error;
        },
      )
    : undefined);
  const bots = new BotPool(limits.botSeconds);
  const tables = new Tables(store, games, secrets);
  const ports = hostPorts(store, settings.think ?? ((question) => bots.think(question)), secrets, limits, log);
  const front = new Front({ limits, log, proxies, outside, clustered: cluster !== undefined });

  const http = createServer({ requestTimeout: 30_000, keepAliveTimeout: 65_000 });
  const colyseus = new Server({
    transport: new WebSocketTransport({
      server: http,
      maxPayload: limits.messageBytes,
      pingInterval: 10_000,
      verifyClient: ({ req }: { req: Parameters<Front['admitSocket']>[0] }) => front.admitSocket(req),
    }),
    presence: cluster?.presence,
    driver: cluster?.driver,
    publicAddress: cluster && outside && `${outside.host}${outside.pathname.replace(/\/$/, '')}`,
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: colyseusLogger(log),
    gracefullyShutdown: false,
    greet: false,
  });
  async function load(id: string): Promise<Host> {
    const saved = await store.load(id);
    if (!saved) throw noSuchTable();
    try {
      return new Host(tables.game(saved.table.game), saved, ports);
    } catch (error) {
      ports.report(error, id);
      throw new ServerError(UNRESUMABLE, 'This version of Musterhall cannot resume that match. It is still stored.');
    }
  }
  const newTables = new Allowances(limits.tablesPerHour / 3600, limits.tablesPerHour);
  colyseus.define(ROOM_NAME, tableRoom({ load, limits, newTables, log }));

  function info(): ServerInfo {
    const { address, port } = http.address() as AddressInfo;
    return { version, ...reach(address, port, outside) };
  }
  async function healthy(): Promise<void> {
    const probes = Promise.all([store.ping(), cluster?.presence.exists('musterhall')]);
    await within(limits.joinSeconds, probes, () => new Error('The database or Redis does not answer.'));
  }
  // Colyseus's own matchmaking routes take bodies of any size from any origin, so ours stand in their place.
  const checkConnections = (address: string): void => front.checkConnections(address);
  const api = routes({ store, tables, limits, newTables, info, checkConnections });
  http.removeAllListeners('request').on('request', front.listener(api, clientFiles(settings.client), healthy));

  async function shutDown(): Promise<void> {
    const late = (): Error => new Error('The rooms did not close in time.');
    await within(SHUTDOWN_SECONDS, colyseus.gracefullyShutdown(false), late).catch((err: unknown) => {
      log.warn({ err }, 'closing by force');
      cluster?.abandon();
    });
    http.close().closeAllConnections();
    await Promise.all([bots.close(), store.close()]);
  }
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= shutDown());

  try {
    await colyseus.listen(settings.port, host);
  } catch (error) {
    await stop();
    throw whyNotListening(error, host, settings.port);
  }
  const { port } = http.address() as AddressInfo;
  return {
    url: localOrigin(host, port),
    port,
    info,
    createTable: (token, table, preparation) => tables.create(fingerprint(token), table, preparation),
    stop,
  };
}
