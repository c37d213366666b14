// Every way that the dice can fall is played through the rules, and counted.
import { expect, test } from 'vitest';
import { DEFAULT_SPELLS, spellOdds, splitOdds } from '../../../../../shared/games/first-blood/queries';
import { Skirmish, troop } from '../skirmish';

const FACES = [1, 2, 3, 4, 5, 6];
const EVERY_THREE = FACES.flatMap((one) => FACES.flatMap((two) => FACES.map((three) => [one, two, three])));

const undefended = (x: number, y: number) => troop('D0 E0 W9', x, y);

test.each([
  { cap: 1, split: [{ target: 2, dice: 1 }] },
  { cap: 2, split: [{ target: 2, dice: 2 }] },
  {
    cap: 2,
    split: [
      { target: 3, dice: 1 },
      { target: 2, dice: 1 },
    ],
  },
])('a split Clash of three dice shares its cap of $cap among its targets: $split', ({ cap, split }) => {
  const surrounded = () =>
    new Skirmish([troop(`A3 C${cap}`, 20, 20)], [undefended(21.5, 20), undefended(18.5, 20), undefended(20, 21.5)]);
  const outcomes = EVERY_THREE.map((faces) => {
    const fight = surrounded().rolls(...faces);
    fight.order(0, { kind: 'clash', target: 1, split });
    if (fight.decision.default.kind === 'keep') fight.answer(fight.decision.default);
    return fight.all('hits').map(({ hits }) => hits.length);
  });

  const before = surrounded();
  const odds = splitOdds(before.state, before.warrior(0), before.warrior(1), split);
  expect(odds).toHaveLength(split.length + 1);
  for (const [place, { wounds }] of odds.entries()) {
    for (let count = 0; count <= cap; count++) {
      expect(wounds[count]).toBeCloseTo(outcomes.filter((hits) => hits[place] === count).length / 216, 9);
    }
  }
});

test('a split Clash with a huge cap has no odds, rather than slow ones', () => {
  const fight = new Skirmish([troop('A20 C9', 20, 20)], [undefended(21.5, 20), undefended(18.5, 20)]);
  expect(splitOdds(fight.state, fight.warrior(0), fight.warrior(1), [{ target: 2, dice: 10 }])).toEqual([]);
});

test('a Bolt’s two Hits miss on a 6, and gain nothing from its caster’s Cleave', () => {
  const fight = new Skirmish([troop('A1 C1, Spellcaster 3, Cleave 5', 20, 20)], [troop('D1 E0 W9', 26, 20)]);
  const [bolt, ward] = DEFAULT_SPELLS;
  const odds = spellOdds(fight.state, fight.warrior(0), fight.warrior(1), bolt!)!;
  // Both Wound when neither shows a 6, and the one Block die is higher than both.
  const both = EVERY_THREE.filter(([one, two, block]) => block! > Math.max(one!, two!));
  expect(odds.wounds[2]).toBeCloseTo(both.length / 216, 9);
  expect(spellOdds(fight.state, fight.warrior(0), fight.warrior(0), ward!)).toBeNull();
});
