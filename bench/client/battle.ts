// What a frame of a 60-figure battle costs at High quality.
import { sum } from '../../shared/engine/value';
import type { Faction } from '../../shared/games/first-blood/factions/faction';
import { barrowCourt } from '../../shared/games/first-blood/factions/barrow-court';
import { lanternLeague } from '../../shared/games/first-blood/factions/lantern-league';
import { isRegiment, smallestCount } from '../../shared/games/first-blood/lists/limits';
import { QUICK_OPTIONS } from '../../shared/games/first-blood/scenarios/options';
import type { Warband } from '../../shared/games/first-blood/types';
import type { Hall } from '../../test/e2e/harness/hall';
import type { Player } from '../../test/e2e/harness/player';
import { meterFrames, takeFrames } from './meter';

export const FIGURES = 60;
const OPTIONS = { ...QUICK_OPTIONS, points: '2000', table: '48', deployment: 'automatic' };
const IDLE_MS = 5000;
const ANSWERS = 4;
/** From the seat, from above, following the action, with a Warrior selected, and with every threat range. */
const KEYS = ['2', '3', '1', 'n', 'x'];
const ZOOMS = 3;

/** Every profile of a faction, since unlike figures are the dearest to draw, with Regiments filled up evenly. */
function wholeFaction({ name, profiles }: Faction): Warband {
  const entries = profiles.map((profile) => ({ profile, count: smallestCount(profile) }));
  const regiments = entries.filter(({ profile }) => isRegiment(profile));
  for (let at = 0; sum(entries, ({ count }) => count) < FIGURES / 2; at++) regiments[at % regiments.length]!.count++;
  return { name, faction: name, entries };
}

/** Notches of the mouse wheel, all before the next frame. */
export async function zoomIn(player: Player, notches: number) {
  await player.page.locator('[data-quality] canvas').evaluate((canvas, notches) => {
    const notch = { clientX: innerWidth / 2, clientY: innerHeight / 2, deltaY: -100, bubbles: true };
    for (let turned = 0; turned < notches; turned++) canvas.dispatchEvent(new WheelEvent('wheel', notch));
  }, notches);
  await player.settled();
}

export async function measureBattle(hall: Hall) {
  const player = await hall.player('Ann', { quality: 'high', autoRoll: true });
  const { page } = player;
  await page.addInitScript(meterFrames);
  const seats = [
    { holder: 'me' as const, list: wholeFaction(lanternLeague) },
    { holder: 'bot' as const, list: wholeFaction(barrowCourt) },
  ];
  await hall.table(player, { game: 'first-blood', quick: true, seats, options: OPTIONS });
  await player.playOut({ until: 'orders' });
  const figures = await page.evaluate(
    () => window.musterhallStage!.find('miniatures')[0]!.userData.figures as string[],
  );
  if (figures.length !== FIGURES) throw new Error(`The battle has ${figures.length} figures, not ${FIGURES}.`);
  // The first frames also prepare the room's light, once.
  await takeFrames(page);

  for (const key of KEYS) {
    await page.keyboard.press(key);
    await player.settled();
  }
  for (let zoom = 0; zoom < ZOOMS; zoom++) await zoomIn(player, 8);
  await page.keyboard.press('2');
  await player.playOut({ by: 'hint', most: ANSWERS });
  const frames = await takeFrames(page);

  await page.waitForTimeout(IDLE_MS);
  const idle = await takeFrames(page);
  await page.close();
  return {
    frames,
    drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
    triangles: Math.max(...frames.map(({ triangles }) => triangles)),
    idleFrames: idle.length,
  };
}
