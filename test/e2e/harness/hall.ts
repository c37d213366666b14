// The real server and a real browser, for browser tests and for scripts that take screenshots.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { findBrowser } from '../../../scripts/setup/browser.js';
import { think } from '../../../server/bots/think';
import { startServer } from '../../../server/start';
import { TABLES } from '../../../shared/games/registry';
import type { NewTable } from '../../../shared/match/protocol';
import { seededSecrets } from '../../support/seeded-secrets';
import { Player, type PlayerOptions } from './player';

type Server = Awaited<ReturnType<typeof startServer>>;
type ServerOptions = Parameters<typeof startServer>[0];

export interface HallOptions {
  /** The same seed gives the nth table the same dice, shuffles and bot moves. */
  seed?: string;
  server?: Partial<ServerOptions>;
}

/** A name for the loopback address that the browser does not trust, like any address on a LAN. */
const LAN_HOST = 'musterhall.test';

/** Tests play whole games by Hint, and cannot give each one a second. */
const LOW_EFFORT = 0.005;

const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Only WebGL needs the emulated graphics card. Drawing the page through it too nearly doubles the CPU time.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
];

export class Hall {
  private readonly players: Player[] = [];

  private constructor(
    public server: Server,
    private readonly options: ServerOptions,
    private readonly data: string,
    private readonly browser: Browser,
  ) {}

  static async open({ seed = 'musterhall', server }: HallOptions = {}) {
    const data = await mkdtemp(join(tmpdir(), 'musterhall-e2e-'));
    const client = resolve(process.env.MUSTERHALL_DIST ?? 'dist', 'client');
    const options: ServerOptions = {
      port: 0,
      data,
      client,
      secrets: seededSecrets(seed, { keepEntropy: true }),
      // A bot's thread would spend seconds compiling the games.
      think: async (question) => think(server?.games ?? TABLES, question, LOW_EFFORT),
      ...server,
      // A test answers far faster than a person.
      limits: { messagesPerSecond: 100_000, requestsPerSecond: 10_000, ...server?.limits },
    };
    const [started, browser] = await Promise.all([
      startServer(options),
      chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS }),
    ]);
    return new Hall(started, options, data, browser);
  }

  /** Console errors, uncaught exceptions and requests that left the origin, from every player. */
  get faults() {
    return this.players.flatMap((player) => player.faults);
  }

  /** Somebody with a browser of their own, on a blank page. */
  async player(name: string, options: PlayerOptions = {}) {
    const origin = `http://${options.lan ? LAN_HOST : '127.0.0.1'}:${this.server.port}`;
    const player = await Player.arrive(this.browser, origin, name, options);
    this.players.push(player);
    return player;
  }

  /** Makes a table and sends its maker to it. `prepare` gives options that no form offers, or a position to start from. */
  async table(player: Player, table: Omit<NewTable, 'name'>, prepare?: Parameters<Server['createTable']>[2]) {
    const id = await this.server.createTable(player.token, { name: player.name, ...table }, prepare);
    await player.visit(`/match/${id}`);
    return id;
  }

  /** Stops the server, runs `meanwhile`, and starts it again on the same port and data. */
  async restart(meanwhile?: () => Promise<unknown>) {
    const { port } = this.server;
    this.expectOutage();
    await this.server.stop();
    await meanwhile?.();
    this.server = await startServer({ ...this.options, port });
  }

  async close() {
    await this.browser.close();
    await this.server.stop();
    await rm(this.data, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The browser logs each failed attempt to reconnect, which is no fault of the page's. */
  private expectOutage() {
    for (const player of this.players) {
      player.tolerate(/net::ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET)|WebSocket (connection|is already)|status of 503/);
    }
  }
}
