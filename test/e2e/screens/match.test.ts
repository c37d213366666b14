import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import type { MatchRecord } from '../../../shared/match/protocol';
import { openHall } from '../harness';

const SMALL = { width: 640, height: 480 };

test('one click starts a battle, and a restart or a return from home finds the same decision', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann', { webgl: false, autoRoll: true });
  await ann.visit('/');
  await ann.page.getByRole('button', { name: 'Fight a battle' }).click();
  await ann.settled();
  await ann.answer((await ann.sight()).decision!.default);
  const before = await ann.sight();
  await expect.poll(() => ann.page.title()).toContain('Your turn');

  await hall.restart(() => ann.page.getByText('Reconnecting…').waitFor());
  await ann.settled();
  expect(await ann.sight()).toEqual(before);

  await ann.page.getByRole('button', { name: 'Menu' }).click();
  await ann.page.getByRole('link', { name: 'Leave for now' }).click();
  const resume = ann.page.getByRole('link', { name: 'Resume: Ann v Bot' });
  await resume.waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
  await resume.click();
  expect((await ann.settled()).decisionId).toBe(before.decision!.id);
  expect((await ann.answer(before.decision!.default)).decisionId).not.toBe(before.decision!.id);
});

test('a finished match proves its dice, replays, plays on from its file too, and its record fails once a roll is altered', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann', { viewport: SMALL, autoRoll: true });
  const { page } = ann;
  await hall.table(ann, { game: 'first-blood', quick: true });
  await ann.settled();
  for (let answers = 0; answers < 2; answers++) await ann.answer((await ann.sight()).decision!.default);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog', { name: 'Concede the match?' }).getByRole('button', { name: 'Concede' }).click();
  const result = page.getByRole('dialog', { name: 'Defeat' });
  await result.getByText('sealed before your own randomness was added').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    result.getByRole('button', { name: 'Record' }).click(),
  ]);
  const record = JSON.parse(await readFile(await download.path(), 'utf8')) as MatchRecord;
  const last = record.moves.length - 1;

  await result.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await page.getByText(`Move ${last} of ${last}`).waitFor();
  await page.getByRole('banner').getByText(record.result!.reason).waitFor({ state: 'attached' });
  await page.getByLabel('Seen by').selectOption({ label: 'As Bot' });
  await page.getByRole('button', { name: 'Previous move' }).click();
  await page.getByRole('button', { name: 'Play on' }).click();
  await page.getByLabel('Your side').selectOption({ index: 0 });
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.waitForURL(/\/match\//);
  expect((await ann.settled()).status).toBe('deciding');
  const { view } = await ann.sight();
  await page.close();

  const bo = await hall.player('Bo', { webgl: false });
  async function openFile() {
    await bo.visit('/replay');
    const file = { name: 'record.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
    await bo.page.getByLabel('Choose or drop a record').setInputFiles(file);
  }
  await openFile();
  await bo.page.getByRole('slider', { name: 'Position' }).press('End');
  await bo.page.getByRole('button', { name: 'Previous move' }).click();
  await bo.page.getByRole('button', { name: 'Play on' }).click();
  await bo.page.getByRole('button', { name: 'Begin' }).click();
  await bo.settled();
  expect((await bo.sight()).view).toEqual(view);

  const { values, ranges } = record.moves.find(({ draws }) => draws)!.draws!;
  values[0] = (values[0]! + 1) % ranges[0]!;
  await openFile();
  await bo.page.getByRole('button', { name: 'Dice', exact: true }).click();
  expect(await bo.page.getByRole('dialog').getByRole('alert').textContent()).toContain('is not what the secret gives');
});
