import { expect, test } from 'vitest';
import { findEntry, ruleNamePattern, searchEntries } from '../../../client/screens/rules/search';

const entries = [
  { id: 'clash', section: 'Actions', title: 'Clash', text: ['Cleave applies here.'] },
  { id: 'rule-cleave', section: 'Special Rules', title: 'Cleave X', text: ['Lowers Defense.'] },
  { id: 'driven-back', section: 'Attacks', title: 'Driven Back', text: ['A push.'], ours: ['A wall stops it.'] },
];
const titles = (query: string) => searchEntries(entries, query).map(({ title }) => title);

test.each(['rule-cleave', 'Cleave', 'cleave 2', 'Cleave (+1)', 'Cleave X', 'Cleave 2 (14")'])(
  'a link to %s finds Cleave',
  (link) => {
    expect(findEntry(entries, link)?.title).toBe('Cleave X');
  },
);

test('a link to an unknown rule finds nothing', () => {
  expect(findEntry(entries, 'Cleaver')).toBeUndefined();
});

test('a match in the title comes before one in the text', () => {
  expect(titles('CLEAVE')).toEqual(['Cleave X', 'Clash']);
});

test('every word must be there, and our rulings are searched too', () => {
  expect(titles('wall push')).toEqual(['Driven Back']);
  expect(titles('wall defense')).toEqual([]);
  expect(titles('(.*')).toHaveLength(entries.length);
});

test('rule names are picked out of a line as whole words', () => {
  const line = '-1 Cleave 2, Driven Back by a Cleaver';
  expect(line.split(ruleNamePattern(entries))).toEqual(['-1 ', 'Cleave', ' 2, ', 'Driven Back', ' by a Cleaver']);
  expect(line.split(ruleNamePattern([]))).toEqual([line]);
});
