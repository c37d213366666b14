import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { think } from '../../server/bots/think';
import type { Settings } from '../../server/settings';
import { startServer } from '../../server/start';
import { anyGame } from '../../shared/engine/game';
import type { JoinOptions, NewTable } from '../../shared/match/protocol';
import { seededSecrets } from '../support/seeded-secrets';
import { type Toy, toyGame } from '../support/toy-game';
import { call, Visitor } from '../support/visitor';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'musterhall-'));
  // Windows keeps a database's file busy for a moment after it is closed.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A real server for the toy game, which stops when the test ends. */
export async function toyServer(changes: Partial<Settings> = {}) {
  const games = changes.games ?? [anyGame(toyGame)];
  const logged: string[] = [];
  const settings: Settings = {
    port: 0,
    data: scratchFolder(),
    games,
    think: async (question) => think(games, question),
    secrets: seededSecrets('toy', { keepEntropy: true }),
    log: pino({ level: 'debug' }, { write: (line) => logged.push(line) }),
    ...changes,
  };
  let running = await startServer(settings);
  onTestFinished(() => running.stop());

  const server = {
    settings,
    logged,
    get url() {
      return running.url;
    },
    stop: () => running.stop(),
    async restart() {
      await running.stop();
      running = await startServer(settings);
    },
    call: (path: string, name?: string, body?: unknown, headers?: Record<string, string>) =>
      call(running.url + path, name, body, headers),
    async open(name: string, table: Partial<NewTable> = {}): Promise<string> {
      const { body } = await server.call('/api/tables', name, { game: 'toy', name, ...table });
      if (!body.id) throw new Error(body.error);
      return body.id;
    },
    join: (id: string, name: string, more?: Partial<JoinOptions>) => Visitor.join<Toy>(running.url, id, name, more),
    /** Ann and Bob, with their faces picked and Ann to move. */
    async duel(table: Partial<NewTable> = {}) {
      const id = await server.open('Ann', table);
      const [ann, bob] = [await server.join(id, 'Ann'), await server.join(id, 'Bob')];
      await bob.do({ kind: 'sit', name: 'Bob' });
      await ann.ready('a'.repeat(32));
      await bob.ready('b'.repeat(32));
      await ann.answer();
      await bob.answer();
      await ann.until(() => ann.sight.decision);
      return { id, ann, bob };
    },
  };
  return server;
}
