// The JSON routes. docs/protocol.md lists them.
import type { IncomingMessage } from 'node:http';
import { fingerprint } from '../../shared/match/dice';
import { ROUTES, type ServerInfo } from '../../shared/match/protocol';
import { checked, joinSchema, newTableSchema, playOnSchema } from '../../shared/match/requests';
import type { Person } from '../../shared/match/table-state';
import { type Allowances, type Limits, TOO_MANY_TABLES } from '../limits';
import { reservePlace } from '../rooms/directory';
import type { Store } from '../store/store';
import { noSuchTable, type Tables } from '../tables';
import { bearerOf, HttpError, readJson } from './exchange';

/** A table that nobody has touched for this long leaves the lobby. */
const LOBBY_MS = 60 * 60 * 1000;
const ID = '([\\w-]{1,40})';

export interface Call {
  request: IncomingMessage;
  address: string;
  /** The table in the path, if there is one. */
  id: string;
}

export interface Route {
  method: 'GET' | 'POST';
  path: RegExp;
  /** In requests, against the address's rate. */
  cost?: number;
  answer(call: Call): unknown;
}

export interface RouteServices {
  store: Store;
  tables: Tables;
  limits: Limits;
  /** By the hash of an address. */
  newTables: Allowances;
  info(): ServerInfo;
  /** Throws if the address has as many connections as it may. */
  checkConnections(address: string): void;
}

function route(method: Route['method'], path: string, answer: Route['answer'], cost?: number): Route {
  return { method, path: new RegExp(`^${path}$`), answer, cost };
}

function requireBearer(request: IncomingMessage): Person {
  const person = bearerOf(request);
  if (!person)
    throw new HttpError(401, 'This needs a token of 32 to 64 hex digits, as "Authorization: Bearer <token>".');
  return person;
}

export function routes({ store, tables, limits, newTables, info, checkConnections }: RouteServices): Route[] {
  function founder({ request, address }: Call): Person {
    const person = requireBearer(request);
    if (!newTables.take(fingerprint(address))) throw new HttpError(429, TOO_MANY_TABLES);
    return person;
  }

  return [
    route('GET', ROUTES.server, info),
    route('GET', ROUTES.tables, async ({ request }) => {
      const listed = await store.summaries('lobby', bearerOf(request));
      return listed.filter(({ updatedAt }) => updatedAt > Date.now() - LOBBY_MS);
    }),
    route('GET', ROUTES.mine, ({ request }) => {
      const member = requireBearer(request);
      return store.summaries({ member }, member);
    }),
    route('GET', ROUTES.record(ID), ({ id }) => tables.record(id), 20),
    route('POST', ROUTES.tables, async (call) => {
      const wanted = checked(newTableSchema, await readJson(call.request, limits), 'That table cannot be opened');
      return { id: await tables.create(founder(call), wanted) };
    }),
    route(
      'POST',
      ROUTES.playOn,
      async (call) => {
        const wanted = checked(playOnSchema, await readJson(call.request, limits), 'That position cannot be played');
        return { id: await tables.playOn(founder(call), wanted) };
      },
      20,
    ),
    // The one method of Colyseus's matchmaking that a client may call. Rooms are only ever opened by the server.
    route('POST', '/matchmake/joinById/(.*)', async ({ request, address, id }) => {
      const {
        token,
        name = 'Spectator',
        transfer,
      } = checked(joinSchema, await readJson(request, limits), 'You cannot join so');
      checkConnections(address);
      if (!new RegExp(`^${ID}$`).test(id) || (await store.summaries({ id }, null)).length === 0) throw noSuchTable();
      const admission = {
        person: fingerprint(token),
        name,
        address: fingerprint(address),
        transfer: transfer && fingerprint(transfer),
      };
      return reservePlace(id, admission, limits.joinSeconds);
    }),
  ];
}
