// The built client. Any path without a file extension is a page of it.
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import sirv from 'sirv';

function notFound(text: string): RequestListener {
  return (_request, response) =>
    response.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

export function clientFiles(folder: string | undefined): RequestListener {
  if (!folder || !existsSync(join(folder, 'index.html')))
    return notFound('The client is not built. Run: npm run build');
  const missing = notFound('There is no such file.');
  const serve = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    // Looked up on each request, so that a client rebuilt under a running server is served whole.
    dev: true,
    setHeaders(response, path) {
      // The name of a file in assets/ changes with its contents.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  return (request, response) => {
    // sirv throws on a backward range, and its own test for a page can take exponential time.
    delete request.headers.range;
    if (extname(request.url?.split('?')[0] ?? '') === '') request.url = '/';
    serve(request, response, () => missing(request, response));
  };
}
