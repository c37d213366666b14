import { expect, test } from 'vitest';
import { DECKS } from '../../../shared/games/vanguard/decks';
import { openHall, type Player } from '../harness';

const SHEET = [
  'My army book',
  '',
  'Unit;Role;Type;Pts;M;V;C;A;W;R;D;E;CR;Special Rules',
  'Marsh Reeve;WARLORD;Infantry;95;5;2;3;4;4;3;3;1;6;Cleave (2)',
  'Eel Spears;mainstay;Infantry;60/10;5;1;2;1;1;2;1;0;3;Shield, Mire Walker',
].join('\r\n');

const ARMY = [
  '=== First Blood ===',
  '',
  'Fen Levy [175/1000]',
  'The Fens',
  '',
  '== (Warlord) marsh reeve [95]:',
  '',
  ' * Eel Spaers (6) [80]:',
].join('\n');

const button = ({ page }: Player, name: string) => page.getByRole('button', { name, exact: true });

/** From the waiting room. */
async function begin(player: Player, list: string) {
  await player.page.getByRole('region', { name: 'Seat 1' }).getByRole('heading', { name: list }).waitFor();
  await button(player, 'Ready').click();
  await player.atRest();
}

test('a messy warband is imported, settled, edited, reloaded and played', async () => {
  const ann = await (await openHall()).player('Ann', { webgl: false });
  const { page } = ann;
  await ann.visit('/build/first-blood');
  await button(ann, 'Import').click();
  await page.getByLabel('Choose or drop files').setInputFiles([
    { name: 'levy.txt', mimeType: 'text/plain', buffer: Buffer.from(ARMY) },
    { name: 'book.csv', mimeType: 'text/csv', buffer: Buffer.from(`\ufeff${SHEET}`, 'utf16le') },
  ]);
  const doubt = page.getByLabel('Line 8: We have no profile called "Eel Spaers"');
  await doubt.waitFor();
  await button(ann, 'Save for later').click();
  await page.reload();
  await button(ann, 'Go on with Fen Levy').click();
  await doubt.selectOption({ label: 'Eel Spears' });
  await button(ann, 'Save this warband').click();

  await page.getByText('175 / 500 points').waitFor();
  await button(ann, 'One more Eel Spears').click();
  await page.getByRole('switch', { name: 'Leader' }).check();
  await page.getByText('200 / 500 points').waitFor();
  await button(ann, 'Edit').click();
  const editor = page.getByRole('dialog', { name: 'Edit Eel Spears' });
  await editor.getByLabel('Name', { exact: true }).fill('Eel Pikes');
  await editor.getByLabel('Wounds').fill('0');
  await editor.getByText('Wounds must be at least 1').waitFor();
  await editor.getByLabel('Wounds').fill('2');
  await button(ann, 'Save').click();
  await page.getByRole('listitem', { name: 'Eel Pikes' }).waitFor();

  await page.getByLabel('Add an Upgrade to Marsh Reeve').selectOption({ label: 'Make your own…' });
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Lucky Knot ');
  await button(ann, 'Save').click();
  await button(ann, 'Remove Lucky Knot').click();

  await page.reload();
  await page.getByLabel('Add an Upgrade to Eel Pikes').selectOption({ label: 'Lucky Knot (15)' });
  await page.getByText('215 / 500 points').waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
  await button(ann, 'Play the bot').click();
  await page.getByText('7 × Eel Pikes (Leader, Lucky Knot)').waitFor();
  await begin(ann, 'Fen Levy');
  expect(JSON.stringify((await ann.sight()).view)).toContain('Eel Pikes');
});

test('a messy deck is imported, settled, filled in, edited, reloaded, tested and played', async () => {
  const [misspelt, swapped, ...rest] = DECKS[0]!.entries;
  const { name } = misspelt!.card;
  const paste = [
    'Fen Wardens',
    'Grade 3:',
    `-${misspelt!.count}x ${name.slice(0, 3)}${name.slice(4)}`,
    `Old Heron, Oss x${swapped!.count}`,
    '',
    ...rest.map(({ card, count }) => `${count} ${card.name.toUpperCase()}`),
  ].join('\n');

  const ann = await (await openHall()).player('Ann', { webgl: false, phone: true });
  const { page } = ann;
  await ann.visit('/build/vanguard');
  await button(ann, 'Import').click();
  await page.getByLabel('Paste a list').fill(paste);
  await button(ann, 'Read the paste').click();
  await page.getByLabel('Line 3: Which card is').selectOption({ label: name });
  await page.getByRole('radio', { name: 'Paste text' }).check();
  await page.getByLabel('Card text').fill('Old Heron, Oss\nGrade 3 / Power 10000');
  await button(ann, 'Fill the grid from this').click();
  await page.getByLabel('Clan of Old Heron, Oss').fill('Dawn Wardens');
  await button(ann, 'Keep these cards').click();
  await button(ann, 'Save this deck').click();

  await page.getByText('50 / 50 cards').waitFor();
  await button(ann, 'One fewer Old Heron, Oss').click();
  await page.getByRole('list', { name: 'Broken rules' }).getByText('this one has 49').waitFor();

  await page.reload();
  await page.getByText('49 / 50 cards').waitFor();
  await button(ann, 'Test this list').click();
  await page.getByRole('radio', { name: '400' }).check();
  await button(ann, 'Play 400 games').click();
  await page.getByText('With 95% confidence').waitFor();
  await page.getByRole('button', { name: 'Close' }).click();

  await ann.visit('/');
  await page.getByRole('article', { name: 'Vanguard' }).getByRole('button', { name: 'Custom' }).click();
  const seat = page.getByRole('region', { name: 'Seat 1' });
  await seat.getByLabel('Deck', { exact: true }).selectOption({ label: 'Fen Wardens (yours)' });
  await seat.getByText(`${swapped!.count - 1} × Old Heron, Oss`).waitFor();
  await begin(ann, 'Fen Wardens');
  expect(await page.evaluate(() => window.musterhallMatch?.table()?.seats[0]?.list.name)).toBe('Fen Wardens');
});
