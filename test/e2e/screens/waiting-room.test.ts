import { expect, test } from 'vitest';
import { openHall } from '../harness';

const WARBAND = [
  'Name;Type;Role;Count;Points;M;V;C;A;W;R;D;E;CR;Special Rules',
  'Marsh Reeve;Infantry;Warlord;1;95;5;2;3;4;4;3;3;1;6;Parry',
  'Eel Spears;Infantry;Mainstay;6;60/10;5;1;2;1;1;2;1;0;3;Shield, Support',
].join('\r\n');

const file = (name: string, content: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

test('two friends on a LAN meet by link, one brings a CSV, and both begin; a bot’s level can be picked', async () => {
  const hall = await openHall();
  const ann = await hall.player('Ann', { lan: true, webgl: false });
  const bo = await hall.player('Bo', { lan: true, webgl: false });

  await ann.visit('/');
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  await ann.page.getByRole('article', { name: 'First Blood' }).getByRole('button', { name: 'Play a friend' }).click();
  const link = await ann.page.getByRole('textbox', { name: 'Invite link' }).inputValue();
  await ann.page.getByText('listens only on this computer').waitFor();
  await ann.page.getByRole('img', { name: 'Invite link as a QR code' }).waitFor();

  await bo.visit(link);
  await bo.page.getByLabel('Your name').fill('<b>Bo</b>');
  await bo.page.getByRole('button', { name: 'Take this seat' }).click();
  await bo.page.getByRole('button', { name: 'Load a warband' }).click();
  const loader = bo.page.getByRole('dialog', { name: 'Load a warband' });
  await loader.getByLabel('Choose or drop files').setInputFiles(file('empty.csv', '\n'));
  await loader.getByText('empty.csv is empty.').waitFor();
  await loader.getByLabel('Choose or drop files').setInputFiles(file('Fen Levy.csv', WARBAND));
  await loader.getByText('6 × Eel Spears').waitFor();
  await loader.getByRole('button', { name: 'Use this warband' }).click();

  for (const { page } of [ann, bo]) {
    const seat = page.getByRole('region', { name: 'Seat 2' });
    await seat.getByRole('heading', { name: '<b>Bo</b>' }).waitFor();
    await seat.getByRole('listitem').filter({ hasText: 'Eel Spears' }).waitFor();
  }
  expect(await bo.accessibilityFaults()).toEqual([]);
  expect(await bo.page.getByLabel('Clocks').isDisabled()).toBe(true);
  await ann.page.getByLabel('Clocks').selectOption({ label: '45 min + 10 s' });
  await bo.page.getByLabel('Clocks').locator('option:checked', { hasText: '45 min' }).waitFor({ state: 'attached' });

  await ann.page.getByRole('button', { name: 'Ready', exact: true }).click();
  await bo.page.getByRole('region', { name: 'Seat 1' }).getByText('Ready', { exact: true }).waitFor();
  await bo.page.getByRole('button', { name: 'Ready', exact: true }).click();

  await ann.atRest();
  await ann.page.getByText('Musterhall needs WebGL 2').waitFor();
  expect(await ann.page.getByRole('timer').count()).toBe(2);
  expect(JSON.stringify((await ann.sight()).view)).toContain('Marsh Reeve');

  await ann.drawn();
  await hall.table(ann, { game: 'firmament' });
  await ann.page.getByRole('button', { name: 'Seat a bot' }).click();
  const levels = ann.page.getByRole('radiogroup', { name: 'Bot’s level' });
  await levels.getByRole('radio', { name: 'Hard' }).click();
  await ann.page.getByRole('heading', { name: 'Hard bot' }).waitFor();
  expect(await levels.locator('label').allTextContents()).toEqual(['Easy', 'Normal', 'Hard']);
});
