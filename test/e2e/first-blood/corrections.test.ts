import { expect, test } from 'vitest';
import { firstBlood } from '../../../shared/games/first-blood/game';
import { distance } from '../../../shared/games/first-blood/queries';
import { inches, toInches, warriorOf } from '../../../shared/games/first-blood/types';
import { openHall } from '../harness';
import { General, SMALL_DESKTOP } from './general';

test('a manual rule is marked and called out, and is played with corrections', async () => {
  const list = structuredClone(firstBlood.quick.lists[0]!);
  list.entries[0]!.profile.manual = ['Old Oath'];
  const hall = await openHall();
  const player = await hall.player('Ann', { viewport: SMALL_DESKTOP });
  await hall.table(
    player,
    {
      game: 'first-blood',
      seats: [
        { holder: 'me', list },
        { holder: 'bot', list: firstBlood.quick.lists[1] },
      ],
      quick: true,
    },
    { options: firstBlood.quick.options },
  );
  await player.decision('orders');
  const { page } = player;
  const general = new General(player);
  const { view } = await general.situation();
  const warlord = warriorOf(view, 0);
  const panel = page.getByRole('region', { name: 'Correction' });
  async function propose() {
    const { log } = await player.sight();
    await panel.getByRole('button', { name: 'Propose' }).click();
    await page.waitForFunction((seen) => (window.musterhallMatch?.sight()?.log.length ?? 0) > seen, log.length);
    await general.dock.waitFor();
    await player.decision('orders');
  }

  await page.getByRole('img', { name: `Ann: ${warlord.name}, Manual Rules` }).waitFor({ state: 'attached' });
  await page.keyboard.press('n');
  const reminder = page.getByRole('complementary', { name: 'Manual rules' }).filter({ hasText: 'Old Oath' });
  await reminder.getByRole('button', { name: 'Make a correction' }).click();
  await panel.waitFor();
  await player.settled();
  const goal = { x: warlord.at.x, y: warlord.at.y + inches(3) };
  await general.click(await general.pixelOf(view, goal));
  await panel.getByText(/^Correction Move Ann’s/).waitFor();
  expect(await player.accessibilityFaults()).toEqual([]);
  await propose();
  const moved = warriorOf((await general.situation()).view, 0);
  expect(toInches(distance(moved.at, goal))).toBeLessThan(0.3);
  expect(moved.activated).toBe(false);

  await page.getByRole('button', { name: 'Make a correction' }).first().click();
  await panel.getByLabel('What', { exact: true }).selectOption({ label: 'Change VP' });
  await panel.getByLabel('Change', { exact: true }).selectOption({ label: '+2' });
  await propose();
  const { view: after, events } = await general.situation();
  expect(after.score).toEqual([2, 0]);
  expect(events.at(-1)?.text).toBe('Correction by Ann: Give Ann +2 VP');
});
