import { expect, test } from 'vitest';
import { openHall } from './harness';

/** Runs in the page. A knock leaves a mark on the document, but the longer chime of a turn does not. */
function markSounds() {
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer!.duration < 0.3) document.documentElement.setAttribute('data-heard', '');
  };
}

test('a battle with no animation is still heard and announced, and can be conceded with dice in hand', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann', { webgl: false, mute: false });
  const { page } = ann;
  // A machine with no sound card says so.
  ann.tolerate(/AudioContext/);
  await page.addInitScript(markSounds);
  await hall.table(ann, { game: 'first-blood', quick: true });
  await ann.decision('orders');
  await page
    .getByRole('status')
    .filter({ hasText: (await ann.sight()).decision!.prompt })
    .first()
    .waitFor();

  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByText('Move the Warrior').waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.keyboard.press('n');
  await page.getByRole('button', { name: /^Attack…/ }).waitFor();
  await page.keyboard.press('t');
  await page.getByRole('group', { name: 'Odds' }).waitFor();
  expect((await ann.act(() => page.keyboard.press('Enter'))).status).toBe('holding');
  await page
    .getByRole('log', { name: 'Log' })
    .getByText(/Charges/)
    .waitFor();
  await page.locator('html[data-heard]').waitFor({ state: 'attached' });

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog', { name: 'Concede the match?' }).getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog', { name: 'Defeat' }).getByText('The proof holds').waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
});
