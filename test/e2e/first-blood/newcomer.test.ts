import { expect, test } from 'vitest';
import { best } from '../../../shared/engine/value';
import { along, distance } from '../../../shared/games/first-blood/queries';
import { fighters, inches, toInches, warriorOf } from '../../../shared/games/first-blood/types';
import { openHall, type Player } from '../harness';
import { General, SMALL_DESKTOP } from './general';

async function firstTurn(player: Player) {
  await player.visit('/');
  await player.page.getByRole('button', { name: 'Fight a battle' }).click();
  await player.decision('orders');
  const general = new General(player);
  const { view } = await general.situation();
  return { general, view, warlord: warriorOf(view, 0) };
}

test('a newcomer is one click from a deployed battle, and two more from a fight', async () => {
  const hall = await openHall();
  const player = await hall.player('Ann', { viewport: SMALL_DESKTOP });
  const { general, view, warlord } = await firstTurn(player);
  expect(fighters(view)).toEqual(view.warriors);

  const enemy = best(fighters(view, 1), ({ at }) => -distance(at, warlord.at))!;
  const target = await general.figure(view, enemy.id);
  await general.click(target);
  await general.dock.getByRole('group', { name: 'Odds' }).waitFor();
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.act(() => general.click(target));
  const { events } = await general.situation();
  expect(events.find(({ kind }) => kind === 'attack')).toMatchObject({ targets: [enemy.id], seat: 0 });
});

test.each([
  ['phone', { width: 390, height: 844 }],
  ['tablet', { width: 768, height: 1024 }],
])('a finger drags a Warrior on a %s, and the keys measure and move it too', async (_, viewport) => {
  const hall = await openHall();
  const player = await hall.player('Ann', { phone: true, viewport });
  const { general, view, warlord } = await firstTurn(player);
  const goal = along(warlord.at, { x: warlord.at.x, y: view.size }, inches(2));

  const screen = await player.page.context().newCDPSession(player.page);
  await screen.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await general.pixelOf(view, warlord.at)],
  });
  await screen.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    touchPoints: [await general.pixelOf(view, goal)],
  });
  await general.callout(/^March/).waitFor();
  await player.act(() => screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  expect(toInches(distance(warriorOf((await general.situation()).view, 0).at, goal))).toBeLessThan(0.3);

  // With the log open, the Warrior is still under no panel.
  const { keyboard } = player.page;
  await keyboard.press('l');
  await player.page.getByRole('button', { name: 'Log and chat', pressed: true }).waitFor();
  const topmost = async () =>
    player.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.tagName, await general.pixelOf(view, goal));
  await expect.poll(topmost).toBe('CANVAS');
  for (const key of ['r', 'ArrowUp', 'ArrowUp']) await keyboard.press(key);
  const measure = general.callout(/^[\d.]+"$/);
  expect(parseFloat((await measure.textContent())!)).toBeCloseTo(2 - toInches(warlord.radius), 1);
  await keyboard.press('Escape');
  await measure.waitFor({ state: 'detached' });
  for (const key of ['ArrowDown', 'Shift+ArrowDown']) await keyboard.press(key);
  await general.callout(/^March1.2" used/).waitFor();
  await player.act(() => keyboard.press('Enter'));
  const { events } = await general.situation();
  expect(events.filter((event) => event.kind === 'moved' && event.how === 'march' && event.warrior === 0)).toHaveLength(
    2,
  );
});
