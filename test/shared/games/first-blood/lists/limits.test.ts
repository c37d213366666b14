import { expect, test } from 'vitest';
import { breachesOf, entryPoints } from '../../../../../shared/games/first-blood/lists/limits';
import { readStatText } from '../../../../../shared/games/first-blood/odds/stat-text';
import type { Entry, Role, WarriorType } from '../../../../../shared/games/first-blood/types';

function entry(name: string, role: Role, count = 1, more: Partial<Entry> = {}, type: WarriorType = 'Infantry'): Entry {
  return { profile: { ...readStatText(name, ''), role, type, points: 90, pointsEach: 20 }, count, ...more };
}

const LORD = entry('Lord', 'Warlord');
const upgrades = (...names: string[]) => ({ upgrades: names.map((name) => ({ name, points: 5 })) });
const broken = (limit: number, ...entries: Entry[]) =>
  breachesOf({ name: 'Band', entries }, limit).map(({ message }) => message);

test('a price is the smallest Regiment, each added Warrior, the officers and the Upgrades', () => {
  expect(entryPoints(entry('Pikes', 'Mainstay', 6, { leader: true, standardBearer: true }))).toBe(90 + 40 + 15 + 10);
  expect(entryPoints(entry('Riders', 'Mainstay', 3, {}, 'Cavalry'))).toBe(90 + 40);
  expect(entryPoints(entry('Lord', 'Warlord', 1, upgrades('Ring', 'Helm')))).toBe(100);
});

test.each<[string, number, Entry[], RegExp]>([
  ['no Warlord', 1000, [entry('Pikes', 'Mainstay', 4)], /needs one/],
  ['a second Warlord', 1000, [LORD, entry('Lady', 'Warlord')], /Warlords: the warband has 2, and may have 1/],
  ['a second Hero at 500', 500, [LORD, entry('Seer', 'Hero'), entry('Bard', 'Hero')], /Heroes: the warband has 2/],
  ['a Monster at 500', 500, [LORD, entry('Wyrm', 'Monster', 1, {}, 'Monster')], /Monsters: .* may have none/],
  [
    'a Monster beside a Monster Character',
    1000,
    [entry('Titan', 'Warlord', 1, {}, 'Monster'), entry('Wyrm', 'Monster', 1, {}, 'Monster')],
    /Monsters: the warband has 2/,
  ],
  ['too few Infantry', 1000, [LORD, entry('Pikes', 'Mainstay', 3)], /takes 4 to 12/],
  ['too many Infantry', 500, [LORD, entry('Pikes', 'Mainstay', 9)], /takes 4 to 8/],
  ['too many Brutes', 1000, [LORD, entry('Ogres', 'Mainstay', 4, {}, 'Brute')], /takes 1 to 3/],
  ['more Restricted than Mainstays', 1000, [LORD, entry('Guard', 'Restricted', 4)], /may not outnumber/],
  ['a profile twice', 1000, [LORD, entry('Pikes', 'Mainstay', 4), entry('pikes', 'Mainstay', 4)], /appears twice/],
  ['two Upgrades on a Hero', 1000, [LORD, entry('Seer', 'Hero', 1, upgrades('Ring', 'Helm'))], /a Hero takes 1/],
  [
    'a repeated Upgrade',
    1000,
    [entry('Lord', 'Warlord', 1, upgrades('Ring')), entry('Seer', 'Hero', 1, upgrades('Ring'))],
    /No Upgrade is repeated/,
  ],
  [
    'an Upgrade on a Monster Character',
    1000,
    [entry('Titan', 'Warlord', 1, upgrades('Ring'), 'Monster')],
    /takes none/,
  ],
  ['a Leader for a Hero', 1000, [LORD, entry('Seer', 'Hero', 1, { leader: true })], /Only a Regiment/],
  ['too many points', 150, [LORD, entry('Pikes', 'Mainstay', 4)], /costs 180, which is 30 over/],
])('names the one rule broken by %s', (_fault, limit, entries, message) => {
  expect(broken(limit, ...entries)).toEqual([expect.stringMatching(message)]);
});

test('a larger battle has room for more', () => {
  expect(
    broken(1500, LORD, entry('Lady', 'Warlord', 1, upgrades('Ring', 'Helm')), entry('Pikes', 'Mainstay', 16)),
  ).toEqual([]);
});

test('a Leader is a Character, and takes one Upgrade', () => {
  const pikes = (more: object) => broken(1000, LORD, entry('Pikes', 'Mainstay', 4, more));
  expect(pikes({ leader: true, ...upgrades('Ring') })).toEqual([]);
  expect(pikes({ leader: true, ...upgrades('Ring', 'Helm') }).join()).toMatch(/a Leader takes 1/);
  expect(pikes(upgrades('Ring')).join()).toMatch(/only a Warlord, Hero or Leader/);
});
