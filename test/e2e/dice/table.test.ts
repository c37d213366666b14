import { expect, test } from 'vitest';
import type { DiceTable } from '../../../shared/games/dice/types';
import { openHall } from '../harness';
import type { Player } from '../harness/player';

const button = ({ page }: Player, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const diceOf = async (player: Player) => (await player.sight<DiceTable>()).view.throws.flatMap(({ dice }) => dice);

/** The faces on top of the 3D dice, by id, must come to be the server's. */
async function expectShown(player: Player, count: number) {
  await expect.poll(async () => (await diceOf(player)).length).toBe(count);
  const faces = Object.fromEntries((await diceOf(player)).map(({ id, face }) => [`${id}.0`, face]));
  await expect
    .poll(async () => JSON.parse((await player.page.locator('[data-top-faces]').getAttribute('data-top-faces'))!))
    .toEqual(faces);
}

const placeOf = ({ page }: Player, die: number) =>
  page.evaluate((name) => window.musterhallStage!.find(name)[0]!.position, `die ${die}`);

test('one player types and re-rolls, another joins late and flings by touch, and the proof holds', async () => {
  const hall = await openHall({ seed: 'dice' });
  const ann = await hall.player('Ann');
  await ann.visit('/');
  await button(ann, 'Roll dice').click();
  await ann.decision('roll');

  const field = ann.page.getByRole('textbox', { name: 'What to roll' });
  await field.fill('4d7');
  await ann.page.getByText('At character 3: there is no d7').waitFor();
  await field.fill('4d6kh3+d20');
  await ann.act(() => field.press('Enter'));
  await expectShown(ann, 5);

  const [first, kept] = await diceOf(ann);
  const lay = await placeOf(ann, kept!.id);
  const face = button(ann, /^d6 showing/);
  await ann.drawn();
  const neighbour = await face.nth(1).boundingBox();
  await face.first().click();
  await button(ann, 'Re-roll 1 die').waitFor();
  expect(await face.nth(1).boundingBox()).toEqual(neighbour);
  await ann.act(() => button(ann, 'Re-roll 1 die').click());
  await expectShown(ann, 5);
  expect([(await diceOf(ann))[0]!.id === first!.id, await placeOf(ann, kept!.id)]).toEqual([false, lay]);

  const ben = await hall.player('Ben', { phone: true });
  await ben.visit(ann.page.url());
  await ben.atRest();
  await ben.tap(button(ben, 'Join the table'));
  await ben.decision('roll');
  // The scene learns of the seat after the page does, and until then a drag picks up nothing.
  await ben.page.waitForFunction(
    () => window.musterhallStage!.find('handful').length > 0 && window.musterhallStage!.idle(),
  );
  const { x, y } = await ben.page.evaluate(() => window.musterhallStage!.project(0, 0, 0));
  const touch = await ben.page.context().newCDPSession(ben.page);
  await ben.act(async () => {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y: y + 80 }] });
    for (const up of [40, 0, -60])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y + up }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  for (const player of [ann, ben]) await expectShown(player, 7);
  expect(await ben.accessibilityFaults()).toEqual([]);

  await button(ann, 'Proof').click();
  await ann.page.getByText('The current secret covers 8 dice').waitFor();
  await button(ann, 'Reveal the secret').click();
  await ann.page.getByText('The proof holds. This browser checked 8 dice').waitFor();
  // Each browser gives a part to the new secret.
  await ann.page.waitForFunction(() => window.musterhallMatch!.table()!.seats.every(({ ready }) => ready));
});
