import { expect, test } from 'vitest';
import { openHall } from '../harness';

test('the lobby lists a public table but not a private one, and those who come can chat', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann');
  const bo = await hall.player('Bo', { phone: true });

  await hall.table(ann, { game: 'first-blood' });
  await bo.visit('/lobby');
  await bo.page.getByRole('heading', { name: 'The hall is quiet' }).waitFor();

  await ann.page.getByRole('switch', { name: 'Public table' }).click();
  await ann.page.getByText('Anybody can find it in the lobby.').waitFor();
  await bo.page.reload();
  await bo.tap(bo.page.getByRole('link', { name: 'Join: Ann' }));

  const remark = '<img src=x> Room for one more?';
  await bo.page.getByLabel('Chat message').fill(remark);
  await bo.tap(bo.page.getByRole('button', { name: 'Send' }));
  const chat = ann.page.getByRole('log', { name: 'Chat' });
  await expect.poll(() => chat.textContent()).toBe(`Bo (watching): ${remark}`);

  await ann.page.getByLabel('Chat message').fill('Sit down!');
  await ann.page.keyboard.press('Enter');
  await bo.page.getByText('Sit down!').waitFor();
  expect(await bo.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('the rules can be searched, and a link to no table says so', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann');

  await ann.visit('/rules/first-blood');
  await ann.page.getByLabel('Search the rules').fill('cleave');
  await expect.poll(() => ann.page.getByRole('article').first().getByRole('heading').textContent()).toContain('Cleave');

  ann.tolerate(/status of 404/);
  await ann.visit('/match/nosuchtable');
  await ann.page.getByRole('heading', { name: 'That table cannot be opened' }).waitFor();
});
