// Every request and socket passes here first: origin, rates, headers, and then a route or a file.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { Refusal } from '../../shared/engine/refusal';
import { Allowances, type Limits } from '../limits';
import { HttpError, sendJson } from './exchange';
import type { Route } from './routes';
import { addressOf, isSameOrigin, securityHeaders } from './site';

export interface FrontSettings {
  limits: Limits;
  log: Logger;
  proxies: number;
  outside: URL | undefined;
  clustered: boolean;
}

export class Front {
  private readonly requests: Allowances;
  private readonly connections = new Map<string, number>();

  constructor(private readonly settings: FrontSettings) {
    this.requests = new Allowances(settings.limits.requestsPerSecond);
  }

  /** `healthy` rejects if the server cannot do its work. */
  listener(routes: Route[], files: RequestListener, healthy: () => Promise<void>): RequestListener {
    return (request, response) => {
      this.respond(request, response, { routes, files, healthy }).catch((error: unknown) => this.fail(response, error));
    };
  }

  checkConnections(address: string): void {
    if ((this.connections.get(address) ?? 0) >= this.settings.limits.connectionsPerAddress) {
      throw new HttpError(429, 'Too many connections are open from your address. Close some tabs.');
    }
  }

  /** Decides on a socket before it is upgraded, and counts it against its address until it closes. */
  admitSocket(request: IncomingMessage): boolean {
    const { limits, proxies, outside, clustered } = this.settings;
    const address = addressOf(request, proxies);
    const open = this.connections.get(address) ?? 0;
    // Colyseus parses the path outside its own error handling.
    const wellFormed = /^[\w./-]*\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/.test(request.url ?? '');
    if (!wellFormed || !isSameOrigin(request, outside, clustered)) return false;
    if (open >= limits.connectionsPerAddress || !this.requests.take(address)) return false;
    this.connections.set(address, open + 1);
    request.socket.once('close', () => {
      const left = (this.connections.get(address) ?? 1) - 1;
      if (left > 0) this.connections.set(address, left);
      else this.connections.delete(address);
    });
    return true;
  }

  private async respond(
    request: IncomingMessage,
    response: ServerResponse,
    { routes, files, healthy }: { routes: Route[]; files: RequestListener; healthy(): Promise<void> },
  ): Promise<void> {
    const { proxies, outside, clustered } = this.settings;
    for (const [name, value] of Object.entries(securityHeaders(request, clustered))) response.setHeader(name, value);
    const [path = ''] = (request.url ?? '').split('?');
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    if (path === '/healthz') return healthy().then(() => sendJson(response, 200, { ok: true }));
    if (!/^\/(api|matchmake)(\/|$)/.test(path)) {
      if (method !== 'GET') throw new HttpError(405, 'Pages can only be read.');
      return files(request, response);
    }

    if (!isSameOrigin(request, outside, false)) throw new HttpError(403, 'This server answers only its own pages.');
    const address = addressOf(request, proxies);
    const known = routes.filter((route) => route.path.test(path));
    const route = known.find((candidate) => candidate.method === method);
    if (!this.requests.take(address, route?.cost))
      throw new HttpError(429, 'Too many requests from your address. Wait a moment.');
    if (!route)
      throw known.length > 0
        ? new HttpError(405, `That route takes no ${request.method}.`)
        : new HttpError(404, 'There is no such route.');
    await sendJson(response, 200, await route.answer({ request, address, id: route.path.exec(path)?.[1] ?? '' }));
  }

  private async fail(response: ServerResponse, error: unknown): Promise<void> {
    const expected = error instanceof Refusal ? new HttpError(400, error.message) : error;
    const { status, message } =
      expected instanceof HttpError ? expected : new HttpError(503, 'The server cannot do that just now.');
    if (!(expected instanceof HttpError)) this.settings.log.error({ err: error }, 'request failed');
    if (response.headersSent) return void response.destroy();
    // colyseus.js expects a refused join as a 200 with a code.
    const joining = response.req.method === 'POST' && response.req.url?.startsWith('/matchmake/');
    await sendJson(response, joining ? 200 : status, { code: status, error: message });
  }
}
