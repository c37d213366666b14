import { expect, test } from 'vitest';
import type { GridColumn } from '../../../client/builder/builder';
import { readPastedText } from '../../../client/builder/import/pasted-text';
import { inquire, orRefusal, sourceOf, unknownNames } from '../../../client/builder/import/sources';
import { anyGame } from '../../../shared/engine/game';
import { vanguard } from '../../../shared/games/vanguard/game';
import { MOST_FILE_BYTES } from '../../../shared/lists/decode';

const game = anyGame(vanguard);
const pool = {
  name: 'pool.csv',
  text: 'Name,Clan,Grade,Power,Shield,Type\nLantern Bearer,Fen,0,5000,10000,Trigger Unit',
};
const list = { name: 'deck.txt', text: '12 Lantren Bearer' };
const keys = (replies: Record<string, string>) => inquire(game, list, [pool], replies).questions.map(({ key }) => key);

test('a remembered reply is applied and shown, and so is the reply to the question that it raises', () => {
  const name = { 'name:lantrenbearer': 'Lantern Bearer' };
  const both = { ...name, 'trigger:lanternbearer': 'heal', 'name:somethingelse': 'Not asked here' };
  expect(keys({})).toEqual(['name:lantrenbearer']);
  expect(keys(name)).toEqual(['name:lantrenbearer', 'trigger:lanternbearer']);
  expect(keys(both)).toEqual(keys(name));
  expect(inquire(game, list, [pool], both).reading.list).toMatchObject({ entries: [{ card: { trigger: 'heal' } }] });
  expect(unknownNames(inquire(game, list, [pool], {}).reading)).toEqual(['Lantren Bearer']);
});

test('what cannot be read gives its reason', async () => {
  expect(orRefusal(() => inquire(game, { name: 'c.html', text: '<html>' }, [], {}))).toContain('c.html is a web page');
  await expect(sourceOf(new File([new Uint8Array(MOST_FILE_BYTES + 1)], 'huge.csv'))).rejects.toThrow(
    'huge.csv is over',
  );
});

test('pasted card text fills the cells that it names, and the rest is the card’s text', () => {
  const columns: GridColumn[] = [
    { heading: 'Clan', size: 'word' },
    { heading: 'Grade', size: 'number' },
    { heading: 'Power', size: 'number' },
    { heading: 'Trigger', size: 'word', choices: ['Heal', 'Draw'] },
    { heading: 'Text', also: 'Effect', size: 'text' },
  ];
  const text = [
    'From my binder',
    'fen warden, oss',
    'Grade 2 / Power 9,000 / Clan: Fen Guard',
    'Effect: [AUTO]:First; and more.',
    'Power 3000 is given to it.',
    '',
    'Name: Reed Piper',
    'Grade: 0 Power: 5000',
    'Heal Trigger',
  ].join('\n');
  const { rows, skipped } = readPastedText(text, ['Fen Warden, Oss', 'Reed Piper'], columns);
  expect(Object.fromEntries(rows)).toEqual({
    'Fen Warden, Oss': {
      Grade: '2',
      Power: '9,000',
      Clan: 'Fen Guard',
      Text: '[AUTO]:First; and more.\nPower 3000 is given to it.',
    },
    'Reed Piper': { Grade: '0', Power: '5000', Trigger: 'Heal' },
  });
  expect(skipped).toEqual(['From my binder']);
});
