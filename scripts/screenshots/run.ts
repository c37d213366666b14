// `npm run screenshots -- [NAME]…` retakes the README's pictures, and each game's picture on the home page.
import { dirname, join } from 'node:path';
import { mkdir } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import type { Kinded } from '../../shared/engine/game';
import { Hall } from '../../test/e2e/harness/hall';
import type { PlayerOptions } from '../../test/e2e/harness/player';
import { ensureBrowser } from '../setup/browser.js';
import { ROOT } from '../setup/run.js';
import { aimCamera, type Angle } from './camera';
import { firmamentBlocks, handfulOfDice, heroMelee, melee, PLAYER, vanguardGuard, type Position } from './positions';

interface Shot {
  position(): Position;
  screen: PlayerOptions;
  angle?: Angle;
  /** Keeps only this part of the page, with no panels, as the game's picture on the home page. */
  cover?: { x: number; y: number; width: number; height: number };
}

const DESKTOP = { viewport: { width: 1440, height: 810 } };
const CARD_TABLE = { viewport: { width: 1200, height: 810 } };
const CARD_COVER = {
  screen: { viewport: { width: 960, height: 648 } },
  cover: { x: 40, y: 48, width: 880, height: 440 },
};

const SHOTS: Record<string, Shot> = {
  'first-blood': {
    position: () => melee(0, 2, 'village-green'),
    screen: DESKTOP,
    angle: { orbit: [-0.24, -0.05], inches: 12, at: [0.52, 0.58] },
  },
  phone: {
    position: () => melee(0, 1, 'village-green'),
    screen: { phone: true },
    angle: { orbit: [-0.25, -0.09], inches: 21, at: [0.5, 0.54] },
  },
  vanguard: { position: vanguardGuard, screen: CARD_TABLE },
  firmament: { position: firmamentBlocks, screen: CARD_TABLE },
  hero: { position: () => heroMelee(4), screen: CARD_TABLE },
  dice: { position: handfulOfDice, screen: DESKTOP },
  'first-blood-cover': {
    position: () => melee(0, 1, 'village-green'),
    screen: { viewport: { width: 1440, height: 668 } },
    angle: { orbit: [-0.3, -0.085], inches: 9, at: [0.64, 0.76] },
    cover: { x: 0, y: 48, width: 1440, height: 620 },
  },
  'vanguard-cover': { position: vanguardGuard, ...CARD_COVER },
  'firmament-cover': { position: firmamentBlocks, ...CARD_COVER },
  'hero-cover': { position: () => heroMelee(3), ...CARD_COVER },
  'dice-cover': {
    position: handfulOfDice,
    screen: { viewport: { width: 1080, height: 760 } },
    cover: { x: 90, y: 200, width: 560, height: 360 },
  },
};

/** A match that starts from a position has nothing in its log. */
async function foldLog(page: Page) {
  const log = page.getByRole('button', { name: 'Log and chat', pressed: true });
  if ((await log.count()) > 0) await log.click();
}

function hidePanels(page: Page) {
  return page.evaluate(() => {
    const scene = document.querySelector('[data-quality] canvas');
    for (const part of document.querySelectorAll<HTMLElement>('main *')) {
      if (!part.contains(scene)) part.style.visibility = 'hidden';
    }
  });
}

async function joinAndRoll(hall: Hall, link: string, name: string, roll: Kinded) {
  const guest = await hall.player(name, { webgl: false });
  await guest.visit(link);
  await guest.page.getByRole('button', { name: 'Join the table' }).click();
  await guest.answer(roll);
}

async function take(name: string, { position, screen, angle, cover }: Shot) {
  const { table, state, answer, guests = {}, focus } = position();
  const path = join(ROOT, cover ? `client/games/${table.game}/picture.jpg` : `docs/pictures/${name}.jpg`);
  const hall = await Hall.open({ seed: name });
  try {
    const player = await hall.player(PLAYER, { ...screen, quality: 'high', autoRoll: true });
    const { page } = player;
    await hall.table(player, table, { state });
    await page.locator('[data-status]').waitFor();
    if (state || cover) await foldLog(page);
    await player.settled();
    if (focus && angle) await aimCamera(page, focus, angle);
    for (const [guest, roll] of Object.entries(guests)) await joinAndRoll(hall, page.url(), guest, roll);
    if (answer) await player.answer(answer);
    if (cover) await hidePanels(page);
    await page.mouse.move(0, 0);
    await player.settled();
    await mkdir(dirname(path), { recursive: true });
    await page.screenshot({ path, clip: cover, quality: cover ? 74 : 84 });
    if (hall.faults.length > 0) throw new Error(hall.faults.join('\n'));
    console.log(`Took ${path}`);
  } finally {
    await hall.close();
  }
}

const named = process.argv.slice(2);
await ensureBrowser();
for (const name of named.length > 0 ? named : Object.keys(SHOTS)) {
  const shot = SHOTS[name];
  if (!shot) throw new Error(`There is no picture "${name}". There is ${Object.keys(SHOTS).join(', ')}.`);
  await take(name, shot);
}
