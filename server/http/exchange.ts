// Reading a request and writing its answer.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { fingerprint } from '../../shared/match/dice';
import { parseJson } from '../../shared/match/json';
import { tokenSchema } from '../../shared/match/requests';
import type { Person } from '../../shared/match/table-state';
import type { Limits } from '../limits';

const WORTH_COMPRESSING = 4096;

/** Its message is for the player. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function acceptsGzip(request: IncomingMessage): boolean {
  return /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
}

export async function sendJson(response: ServerResponse, status: number, value: unknown): Promise<void> {
  let body = Buffer.from(JSON.stringify(value));
  if (body.length > WORTH_COMPRESSING && acceptsGzip(response.req)) {
    body = await promisify(gzip)(body);
    response.setHeader('Content-Encoding', 'gzip');
  }
  response.writeHead(status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': body.length,
    'Cache-Control': 'no-store',
  });
  response.end(body);
}

export function readJson(request: IncomingMessage, { messageBytes, nesting }: Limits): Promise<unknown> {
  return new Promise<string>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= messageBytes) return void chunks.push(chunk);
      reject(new HttpError(413, `That is over ${Math.floor(messageBytes / 1024)} kB, the most that a request may be.`));
      // A sender is let finish a little too much, or it would see a broken connection instead of the reason.
      if (bytes > messageBytes * 8) request.destroy();
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new HttpError(400, 'The request was cut short.')));
  }).then((text) => parseJson(text, nesting));
}

/** Whoever the request's token stands for, if it has one. The token itself goes no further. */
export function bearerOf(request: IncomingMessage): Person | null {
  const { data } = tokenSchema.safeParse(/^Bearer (.*)$/i.exec(request.headers.authorization ?? '')?.[1]);
  return data ? fingerprint(data) : null;
}
