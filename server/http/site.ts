// Where the server is, and who is asking.
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { ServerInfo } from '../../shared/match/protocol';
import { CannotStart } from '../settings';

const ANY_HOST = ['0.0.0.0', '::'];

export function publicUrl(address: string): URL {
  const text = /^https?:\/\//i.test(address) ? address : `http://${address}`;
  if (URL.canParse(text)) return new URL(text);
  throw new CannotStart(
    `PUBLIC_ADDRESS is "${address}", but it must look like https://play.example.com or example.com:2567.`,
  );
}

function httpOrigin(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where this machine's own browser reaches a server that listens on `host`. */
export function localOrigin(host: string, port: number): string {
  return httpOrigin(ANY_HOST.includes(host) ? 'localhost' : host, port);
}

/** A home network's address is likelier to reach a friend than a container bridge's or a tunnel's. */
function networkAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const addresses = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
  return (
    addresses.find((one) => one.startsWith('192.168.')) ??
    addresses.find((one) => one.startsWith('10.')) ??
    addresses[0]
  );
}

/** `host` is the address that the server is bound to. */
export function reach(
  host: string,
  port: number,
  outside?: URL,
  interfaces = networkInterfaces,
): Omit<ServerInfo, 'version'> {
  if (outside) return { inviteOrigin: outside.origin, localOnly: false };
  const loopback = host === '::1' || host.startsWith('127.');
  const address = ANY_HOST.includes(host) ? networkAddress(interfaces()) : host;
  return { inviteOrigin: loopback || !address ? null : httpOrigin(address, port), localOnly: loopback };
}

/** Each proxy appends the address that it saw, so only as many from the end as there are proxies can be believed. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(request.headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-proxies)
          ?.trim()
      : '';
  return forwarded || (request.socket.remoteAddress ?? 'unknown');
}

/**
 * Whether a request comes from one of our own pages, or from no page at all.
 * In a cluster a page from one port opens sockets to another, so `anyPort` compares only the names.
 */
export function isSameOrigin(request: IncomingMessage, outside: URL | undefined, anyPort: boolean): boolean {
  const { origin, host, 'x-forwarded-host': forwarded } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return [host, forwarded, outside?.host].some((ours) => {
    const address = `${page.protocol}//${String(ours)}`;
    if (ours === undefined || !URL.canParse(address)) return false;
    return anyPort ? new URL(address).hostname === page.hostname : new URL(address).host === page.host;
  });
}

/** Safari does not count a socket as 'self', so the page's own host is named too. */
export function securityHeaders(request: IncomingMessage, anyPort: boolean): Record<string, string> {
  const [, name, port = ''] = /^([\w.-]+)(:\d+)?$/.exec(request.headers.host ?? '') ?? [];
  const sockets = name ? ['ws', 'wss'].map((scheme) => ` ${scheme}://${name}${anyPort ? ':*' : port}`).join('') : '';
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "media-src 'self' blob:",
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    `connect-src 'self' data: blob:${sockets}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.join('; '),
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
  };
}
