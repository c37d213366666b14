// What a newcomer downloads, and what a page keeps after match upon match.
import { TABLES } from '../../shared/games/registry';
import type { Hall } from '../../test/e2e/harness/hall';
import type { Player } from '../../test/e2e/harness/player';
import { zoomIn } from './battle';
import { keptObjects, meterTransfer, type Kept } from './meter';

const SMALL = { width: 820, height: 600 };
const ANSWERS = 3;

const kilobytes = (bytes: number) => Math.ceil(bytes / 1000);

/** From an empty cache to the first blows of the battle that the home page offers, at High quality. */
export async function measureTransfer(hall: Hall) {
  const player = await hall.player('Bo', { quality: 'high', viewport: SMALL, autoRoll: true });
  const { page } = player;
  const bytes = await meterTransfer(page);
  await player.visit('/');
  await page.waitForLoadState('networkidle');
  const homeKb = kilobytes(bytes.scripts);
  await page.getByRole('button', { name: 'Fight a battle' }).click();
  await player.settled();
  await player.playOut({ by: 'hint', most: ANSWERS });
  // The finest meshes are fetched only once the camera comes close.
  await zoomIn(player, 24);
  const battleKb = kilobytes(bytes.all);
  await page.close();
  return { homeKb, battleKb };
}

async function playAndLeave(player: Player, title: string) {
  const { page } = player;
  const start = page.getByRole('article', { name: title }).getByRole('button', { name: /Play the bot|Roll dice/ });
  await start.click();
  await player.settled();
  await player.playOut({ most: ANSWERS });
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Leave for now' }).click();
  await start.waitFor();
}

/** Twice round the five kinds of table, never reloading. The first lap fills the caches, so the second may add nothing. */
export async function measureLeaks(hall: Hall): Promise<{ matches: number; laps: Kept[] }> {
  const player = await hall.player('Cy', { viewport: SMALL, autoRoll: true });
  await player.visit('/');
  const laps: Kept[] = [];
  while (laps.length < 2) {
    for (const { title } of TABLES) await playAndLeave(player, title);
    // React Three Fiber puts a scene away half a second after its canvas has gone.
    await player.page.waitForTimeout(2000);
    laps.push(await keptObjects(player.page));
  }
  await player.page.close();
  return { matches: laps.length * TABLES.length, laps };
}
