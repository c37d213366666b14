// Retakes the home page's picture of each game from the built client: `npx tsx scripts/pictures.ts [GAME]…`.
import type { Page } from 'playwright-core';
import { Hall } from '../test/e2e/harness/hall';

interface Shot {
  /** How many decisions into the newcomer's match. */
  decisions: number;
  viewport: { width: number; height: number };
  /** The part of the page that is kept. */
  clip: { x: number; y: number; width: number; height: number };
  /** A right-drag in pixels, and then notches of the mouse wheel. */
  camera?: { orbit: [number, number]; zoom: number };
}

const CARD_TABLE = { viewport: { width: 960, height: 648 }, clip: { x: 40, y: 48, width: 880, height: 440 } };
const SHOTS: Record<string, Shot> = {
  'first-blood': {
    decisions: 0,
    viewport: { width: 1440, height: 728 },
    clip: { x: 0, y: 48, width: 1440, height: 620 },
    camera: { orbit: [-170, -62], zoom: 8 },
  },
  vanguard: { decisions: 22, ...CARD_TABLE },
  firmament: { decisions: 13, ...CARD_TABLE },
  hero: { decisions: 20, ...CARD_TABLE },
};

async function hidePanels(page: Page) {
  const log = page.getByRole('button', { name: 'Log and chat', pressed: true });
  if ((await log.count()) > 0) await log.click();
  await page.evaluate(() => {
    const canvases = [...document.querySelectorAll('canvas')];
    const [scene] = canvases.sort((one, other) => other.clientWidth - one.clientWidth);
    for (const part of document.querySelectorAll<HTMLElement>('main *')) {
      if (!part.contains(scene!)) part.style.visibility = 'hidden';
    }
  });
}

async function moveCamera(page: Page, { orbit: [across, down], zoom }: NonNullable<Shot['camera']>) {
  await page.mouse.move(200, 400);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(200 + across, 400 + down);
  await page.mouse.up({ button: 'right' });
  // All at once, since a frame may take seconds to draw.
  await page.evaluate((zoom) => {
    const middle = { clientX: innerWidth / 2, clientY: innerHeight / 2, deltaY: -100, bubbles: true };
    const scene = document.elementFromPoint(middle.clientX, middle.clientY)!;
    for (let notch = 0; notch < zoom; notch++) scene.dispatchEvent(new WheelEvent('wheel', middle));
  }, zoom);
}

async function takePicture(game: string, { decisions, viewport, clip, camera }: Shot) {
  const hall = await Hall.open({ seed: game });
  try {
    // The same name holds the same seat, so the slow scene is drawn only for the last position.
    const player = await hall.player('Ann', { webgl: false, autoRoll: true });
    const id = await hall.table(player, { game, quick: true });
    await player.playOut({ by: 'hint', most: decisions });
    await player.page.close();

    const photographer = await hall.player('Ann', { quality: 'high', viewport });
    const { page } = photographer;
    await photographer.visit(`/match/${id}`);
    await photographer.settled();
    await hidePanels(page);
    await photographer.settled();
    if (camera) await moveCamera(page, camera);
    await photographer.settled();
    await page.screenshot({ clip, path: `client/games/${game}/picture.jpg`, quality: 76 });
  } finally {
    await hall.close();
  }
}

const named = process.argv.slice(2);
for (const game of named.length > 0 ? named : Object.keys(SHOTS)) {
  const shot = SHOTS[game];
  if (!shot) throw new Error(`No picture is planned for "${game}".`);
  await takePicture(game, shot);
  console.log(`Took the picture of ${game}.`);
}
