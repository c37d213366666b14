import { mkdirSync, writeFileSync } from 'node:fs';
import type { NetworkInterfaceInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publicUrl, reach } from '../../server/http/site';
import { scratchFolder, toyServer } from './toy-server';

test('pages and files are served under a strict policy, and nothing from outside the client’s folder', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'client/assets'), { recursive: true });
  writeFileSync(join(folder, 'client/index.html'), 'page');
  writeFileSync(join(folder, 'client/assets/main-1.js'), 'script');
  writeFileSync(join(folder, 'private.txt'), 'private');
  const { url } = await toyServer({ client: join(folder, 'client') });

  const page = await fetch(`${url}/match/some-id?x=1.2`);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['page', 'no-cache']);
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect(page.headers.get('content-security-policy')).not.toMatch(/\*|'unsafe-(inline|eval)'/);
  const script = await fetch(`${url}/assets/main-1.js`, { headers: { range: 'bytes=4-2' } });
  expect([await script.text(), script.headers.get('cache-control')]).toEqual([
    'script',
    expect.stringContaining('immutable'),
  ]);
  for (const path of [
    '/assets/old-1.js',
    '/..%2fprivate.txt',
    '/%2e%2e%5cprivate.txt',
    '/%00.txt',
    '/%.txt',
    '/api/nothing',
  ]) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
});

test('an invite names an address that a friend can reach, or says that there is none', () => {
  const card = (address: string, internal = false) => [{ address, internal, family: 'IPv4' } as NetworkInterfaceInfo];
  const interfaces = () => ({ lo: card('127.0.0.1', true), docker: card('172.17.0.1'), wifi: card('192.168.1.20') });
  expect(reach('127.0.0.1', 2567, undefined, interfaces)).toEqual({ inviteOrigin: null, localOnly: true });
  expect(reach('0.0.0.0', 2567, undefined, interfaces)).toEqual({
    inviteOrigin: 'http://192.168.1.20:2567',
    localOnly: false,
  });
  expect(reach('127.0.0.1', 2567, publicUrl('https://play.example.com/a'))).toEqual({
    inviteOrigin: 'https://play.example.com',
    localOnly: false,
  });
  expect(() => publicUrl('not an address')).toThrow(/must look like/);
});
