import { expect, test } from 'vitest';
import { openHall, type Player } from '../harness';

const button = ({ page }: Player, name: string) => page.getByRole('button', { name, exact: true });

test('a spectator watches, a seat moves to their device, an undo is agreed, and a leaver forfeits', async () => {
  const hall = await openHall({ server: { limits: { absenceSeconds: 1 } } });
  const [ann, bo, tablet] = [
    await hall.player('Ann', { webgl: false }),
    await hall.player('Bo', { webgl: false }),
    await hall.player('Tablet', { webgl: false }),
  ];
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

  // The turn passes, and the next player draws a card, so that taking it back needs their consent.
  while ((await first.atRest()).status === 'deciding') await first.answer((await first.sight()).decision!.default);
  await button(first, 'Ask to undo').click();
  await button(tablet, 'Agree').click();
  await first.settled(['deciding']);
  await first.page.getByRole('log', { name: 'Log' }).getByText('takes back a move').waitFor();

  await tablet.page.close();
  await button(first, 'Claim the win').click();
  await first.page.getByRole('dialog', { name: 'Victory' }).getByText('The proof holds').waitFor();
});
