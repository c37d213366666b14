import type { Logger } from 'pino';
import type { Game } from '../shared/engine/game';
import type { Ports, Secrets } from '../shared/match/ports';
import type { Limits } from './limits';

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** The folder of the SQLite file. */
  data: string;
  /** The folder of the built client. Without one, only the API and rooms are served. */
  client?: string;
  /** PostgreSQL, instead of the SQLite file. */
  databaseUrl?: string;
  /** Lets several processes serve one site. */
  redisUrl?: string;
  /** Where browsers reach this process. */
  publicAddress?: string;
  /** How many proxies stand in front of the server. Without any, `X-Forwarded-For` is ignored. */
  proxies?: number;
  limits?: Partial<Limits>;
  log?: Logger;
  secrets?: Secrets;
  /** Other games than those of the registry. The workers know only the registry's, so give `think` as well. */
  games?: readonly Game[];
  think?: Ports['think'];
}

/** The server cannot start as it was asked to. The message is for whoever ran it. */
export class CannotStart extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
