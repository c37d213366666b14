import { expect, test } from 'vitest';
import { openHall, type Player } from '../harness';

const button = ({ page }: Player, name: string) => page.getByRole('button', { name, exact: true });

/** Runs in the page. The chime of a turn, which is longer than any knock, leaves a mark on the document. */
function markChimes() {
  AudioBufferSourceNode.prototype.start = function () {
    if (this.buffer!.duration > 0.4) document.documentElement.setAttribute('data-chimed', '');
  };
}

test('a spectator watches, a seat moves, an undo is agreed, a leaver is stood in for and forfeits, and a rematch begins', async () => {
  const hall = await openHall({ server: { limits: { absenceSeconds: 1 } } });
  const [ann, bo, tablet] = [
    await hall.player('Ann', { webgl: false }),
    await hall.player('Bo', { webgl: false }),
    await hall.player('Tablet', { webgl: false, mute: false }),
  ];
  // A machine with no sound card says so.
  tablet.tolerate(/AudioContext/);
  await tablet.page.addInitScript(markChimes);
  const id = await hall.table(ann, { game: 'firmament' });
  await bo.visit(`/match/${id}`);
  await button(bo, 'Take this seat').click();
  await ann.page.getByRole('heading', { name: 'Bo' }).waitFor();
  await button(ann, 'Ready').click();
  await bo.page.getByRole('region', { name: 'Seat 1' }).getByText('Ready', { exact: true }).waitFor();
  await button(bo, 'Ready').click();
  await bo.atRest();
  const [first, second] = (await ann.atRest()).status === 'deciding' ? [ann, bo] : [bo, ann];

  await tablet.visit(`/match/${id}`);
  await tablet.atRest();
  await tablet.page.getByText('You are watching').waitFor();
  expect(await tablet.sight()).toMatchObject({ seat: null, decision: null });

  await button(second, 'Menu').click();
  await button(second, 'Move my seat').click();
  await tablet.visit(await second.page.getByRole('textbox', { name: 'Seat link' }).inputValue());
  await second.page.getByRole('heading', { name: 'This match is open somewhere else' }).waitFor();
  await tablet.page
    .getByRole('listitem')
    .filter({ hasText: `${second.name} (you)` })
    .waitFor();
  expect(tablet.page.url()).not.toContain('#');
  // A page that nobody has touched may make no sound.
  await tablet.page.getByRole('log', { name: 'Log' }).click();

  // The turn passes, and the next player draws a card, so that taking it back needs their consent.
  while ((await first.atRest()).status === 'deciding') await first.answer((await first.sight()).decision!.default);
  await expect.poll(() => tablet.page.title()).toContain('Your turn');
  await tablet.page.locator('html[data-chimed]').waitFor({ state: 'attached' });
  expect(await first.page.title()).not.toContain('Your turn');
  await button(first, 'Ask to undo').click();
  await button(tablet, 'Agree').click();
  await first.settled(['deciding']);
  await first.page.getByRole('log', { name: 'Log' }).getByText('takes back a move').waitFor();

  const log = first.page.getByRole('log', { name: 'Log' });
  await tablet.visit('/');
  await button(first, 'Seat a bot').click();
  await log.getByText(`A bot plays for ${second.name}`).waitFor();
  await tablet.visit(`/match/${id}`);
  await log.getByText(`${second.name} is back`).waitFor();
  await tablet.atRest();

  await tablet.visit('/');
  await button(first, 'Claim the win').click();
  await first.page.getByRole('dialog', { name: 'Victory' }).getByText('The proof holds').waitFor();

  await button(first, 'Rematch').click();
  await first.page.getByText(`Waiting for ${second.name} to be ready`).waitFor();
  await button(first, 'Not ready yet').waitFor();
  await tablet.visit(`/match/${id}`);
  await button(tablet, 'Accept the rematch').click();
  await first.atRest();
  await tablet.page.waitForURL(first.page.url());
  expect((await first.sight()).result).toBeNull();
});
