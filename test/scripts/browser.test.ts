import { expect, test } from 'vitest';
import { browserPlaces } from '../../scripts/setup/browser.js';

test.each([
  ['linux', { PATH: '/opt/bin' }, ['/opt/bin/chromium', '/opt/bin/google-chrome', '/opt/bin/microsoft-edge']],
  [
    'darwin',
    {},
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ],
  ],
  [
    'win32',
    { PROGRAMFILES: 'C:/Apps' },
    ['C:/Apps/Google/Chrome/Application/chrome.exe', 'C:/Apps/Microsoft/Edge/Application/msedge.exe'],
  ],
])('a browser is looked for where %s keeps it', (platform, env, places) => {
  const found = browserPlaces(platform, env).map((path: string) => path.replaceAll('\\', '/'));
  expect(found).toEqual(expect.arrayContaining(places));
});
