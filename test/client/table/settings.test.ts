import { afterEach, expect, test, vi } from 'vitest';

const DEFAULTS = { quality: 'auto', speed: 'auto', mute: false, autoRoll: false };

/** The settings module as a page would load it. */
async function visit({ stored = new Map(), renderer = 'GeForce', reducedMotion = false } = {}) {
  const gl = { getExtension: () => null, getParameter: () => renderer };
  const localStorage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => gl }) });
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }));
  vi.stubGlobal('window', { localStorage });
  vi.resetModules();
  return import('../../../client/table/settings');
}

afterEach(() => vi.unstubAllGlobals());

test('a change is still there on the next visit', async () => {
  const stored = new Map();
  (await visit({ stored })).changeSettings({ mute: true, speed: 'fast' });
  expect((await visit({ stored })).useSettings.getState()).toEqual({ ...DEFAULTS, mute: true, speed: 'fast' });
});

test.each([
  ['{"state":{"quality":"ultra","autoRoll":true},"version":7}', { ...DEFAULTS, autoRoll: true }],
  ['{"state":null,"version":1}', DEFAULTS],
  ['not JSON', DEFAULTS],
])('of %s, only what makes sense is kept', async (text, expected) => {
  const { useSettings } = await visit({ stored: new Map([['musterhall.table', text]]) });
  expect(useSettings.getState()).toEqual(expected);
});

test.each([
  [{}, 'high', 400],
  [{ renderer: 'ANGLE (SwiftShader Device)' }, 'low', 0],
  [{ reducedMotion: true }, 'high', 0],
])('automatic settings suit the browser: %o', async (browser, quality, duration) => {
  const { qualityOf, paced } = await visit(browser);
  expect([qualityOf(DEFAULTS), paced(400)]).toEqual([quality, duration]);
});

test("a player's own choice beats the automatic one", async () => {
  const { changeSettings, qualityOf, paced, useSettings } = await visit({ renderer: 'llvmpipe', reducedMotion: true });
  changeSettings({ quality: 'high', speed: 'normal' });
  expect([qualityOf(useSettings.getState()), paced(400)]).toEqual(['high', 400]);
});
