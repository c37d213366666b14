import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingLook, lookSchema } from '../../../../shared/games/first-blood/looks';

test.each([
  [{ name: 'Hired Crossbowmen', type: 'Infantry', rules: ['Barrage 1 (18")'] }, { weapon: 'crossbow' }],
  [{ name: 'Disciples', type: 'Infantry', rules: ['Barrage 2 (14")'] }, { weapon: 'bow' }],
  [
    { name: 'Town Militia', type: 'Infantry', rules: ['Shield', 'Support'] },
    { weapon: 'spear', shield: 'round' },
  ],
  [
    { name: 'Old Agnes', type: 'Infantry', role: 'Hero', rules: ['Spellcaster 3'] },
    { body: 'robe', weapon: 'staff' },
  ],
  [{ name: 'The Margrave', type: 'Infantry', role: 'Warlord' }, { head: 'crown' }],
  [
    { name: 'Border Knights', type: 'Cavalry' },
    { mount: 'warhorse', weapon: 'lance' },
  ],
  [
    { name: 'Wolf Riders', type: 'CAVALRY' },
    { mount: 'wolf', head: 'nasal' },
  ],
  [
    { name: 'Wolf Lord', type: 'Brute' },
    { head: 'wolf', stature: 'brute' },
  ],
  [
    { name: 'Bone Golems', type: 'Brute' },
    { body: 'ossuary', stature: 'brute' },
  ],
  [
    { name: 'Goblin Mob', type: 'Infantry' },
    { head: 'orc', stature: 'short' },
  ],
  [{ name: 'Hill Giant', type: 'Monster' }, { monster: 'giant' }],
  [{ name: 'Sky Terror', type: 'Monster', rules: ['Fly'] }, { monster: 'drake' }],
  [{ name: 'The Thing', type: 'Monster' }, { monster: 'behemoth' }],
  [
    { name: 'Avenging Angel', type: 'Monster' },
    { back: 'wings', stature: 'giant' },
  ],
])('%o gets a fitting figure', (profile, expected) => {
  expect(fittingLook(profile)).toMatchObject(expected);
});

test('any profile gets a valid look of the right size', () => {
  const profiles = fc.record({
    name: fc.oneof(fc.string(), fc.constantFrom('Dwarf Angels', 'Goblin Wolf Knights', 'Bone Troll')),
    type: fc.constantFrom('Infantry', 'Cavalry', 'Brute', 'Monster'),
    rules: fc.array(fc.string()),
  });
  const suitsItsType = fc.property(profiles, (profile) => {
    const look = lookSchema.parse(fittingLook(profile));
    expect('mount' in look).toBe(profile.type === 'Cavalry');
    expect(look.stature === 'brute').toBe(profile.type === 'Brute');
    expect('monster' in look || look.stature === 'giant').toBe(profile.type === 'Monster');
  });
  fc.assert(suitsItsType, { seed: 1, numRuns: 200 });
});

test('a colour that is not written in hex is refused, saying how to write one', () => {
  expect(lookSchema.safeParse({ monster: 'drake', colours: { hide: 'red' } }).error.message).toContain('#a81c18');
});
