import { expect, test } from 'vitest';
import { openHall } from '../harness';
import type { PlayerOptions } from '../harness/player';
import { Fighter } from './fighter';

const SMALL = { width: 900, height: 600 };

async function sitDown(seed: string, options: PlayerOptions) {
  const hall = await openHall({ seed });
  const player = await hall.player('Ann', options);
  await hall.table(player, { game: 'vanguard', quick: true });
  const fighter = new Fighter(player, options.phone ? 'tap' : 'click');
  return { player, fighter, page: player.page, cards: fighter.cards };
}

test('a whole fight is played with drags and clicks', async () => {
  const { fighter, page } = await sitDown('fight', { viewport: SMALL });
  await fighter.fight();

  const { view, result } = await fighter.sight();
  expect(view.players[1 - result!.winners[0]!]!.damage.length).toBeGreaterThanOrEqual(6);
  await page.getByRole('dialog', { name: result!.winners[0] === 0 ? 'Victory' : 'Defeat' }).waitFor();
  expect(fighter.played).toEqual(
    expect.arrayContaining(['call by drag', 'attack by drag', 'attack by click', 'guard by drag', 'guard by click']),
  );
});

test('the table explains itself, and can be played by keyboard', async () => {
  const { player, fighter, page, cards } = await sitDown('fight', { viewport: SMALL });
  const call = await fighter.reach('call');
  const { hand, circles } = await fighter.own();

  // Exactly the legal cards glow, and a wrong play is refused in the rules' words.
  const { decision } = await fighter.sight();
  const legal = new Set(decision!.options.flatMap(({ answer }) => ('card' in answer ? answer.card : [])));
  expect(new Set(await cards.glowing('playable'))).toEqual(legal);
  await cards.drag(call.card, () => '0:vanguard');
  await page.getByText('You ride once a turn, in the ride phase.').first().waitFor();

  await cards.hover(circles.vanguard!.handle);
  await cards.reader.getByText(`Power ${circles.vanguard!.power.total}`).waitFor();

  await page.keyboard.press(String(hand.findIndex(({ handle }) => handle === call.card) + 1));
  await page.locator('[data-key="0:front-left"]:focus').waitFor();
  await page.keyboard.press('ArrowDown');
  await page.locator('[data-key="0:back-left"]:focus').waitFor();
  await player.act(() => page.keyboard.press('Enter'));
  expect((await fighter.own()).circles['back-left']?.handle).toBe(call.card);

  // An attack shows its arrow and its sums, and a guardian changes them.
  const guard = await fighter.reach('guard');
  const battle = page.getByRole('status', { name: 'The battle' });
  const { attack, power, needed } = (await fighter.sight()).view.battle!;
  expect(await battle.textContent()).toContain(`${attack} vs ${power}`);
  expect(await battle.textContent()).toContain(needed > 0 ? `Needs ${needed} to guard` : 'Guarded');
  expect(await page.locator('[data-arrow][data-tone="bad"]').count()).toBe(1);
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.act(() => cards.drag(guard.card));
  const { shield } = (await fighter.sight()).view.battle!;
  expect(await battle.textContent()).toContain(`${attack} vs ${power + shield}`);

  // The guardian ends in the drop zone, which can be browsed.
  await fighter.reach('call');
  const { drop } = await fighter.own();
  expect(drop.map(({ handle }) => handle)).toContain(guard.card);
  await cards.press('0:drop');
  const browser = page.getByRole('dialog', { name: 'Your drop zone' });
  await expect.poll(() => browser.getByRole('listitem').count()).toBe(drop.length);
  await page.keyboard.press('Escape');

  const held = (await fighter.own()).hand.length;
  await page.getByRole('button', { name: 'Change the game by hand' }).click();
  await page.getByLabel('What').selectOption({ label: 'Take from the top of your deck' });
  await page.getByRole('button', { name: 'Propose' }).click();
  await expect.poll(() => cards.hand.count()).toBe(held + 1);
});

test('on a phone, a long press reads a card and a finger drags it', async () => {
  const { player, fighter, page, cards } = await sitDown('fight', { phone: true });
  const call = await fighter.reach('call');

  const press = await cards.touch(call.card);
  await cards.reader.waitFor();
  await press.lift();
  expect(await cards.glowing('selected')).toEqual([]);

  await player.act(async () => {
    const finger = await cards.touch(call.card);
    await finger.moveTo('0:back-right');
    await finger.lift();
  });
  expect((await fighter.own()).circles['back-right']?.handle).toBe(call.card);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
