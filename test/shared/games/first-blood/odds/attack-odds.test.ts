// Every way that the dice can fall is played through the rules, and counted.
import { expect, test } from 'vitest';
import { DEFAULT_SPELLS, spellOdds, splitOdds } from '../../../../../shared/games/first-blood/queries';
import { isFighting, type SpellEffect } from '../../../../../shared/games/first-blood/types';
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

test('twenty dice split in half keep nine Hits, and share them by face', () => {
  const fight = new Skirmish([troop('A20 C9', 20, 20)], [undefended(21.5, 20), undefended(18.5, 20)]);
  const [first, second] = splitOdds(fight.state, fight.warrior(0), fight.warrior(1), [{ target: 2, dice: 10 }]);
  // The chance of each number of dice that do not show a 6.
  let hits = [1];
  for (let die = 0; die < 20; die++) hits = [...hits, 0].map((same, at) => (same + 5 * (hits[at - 1] ?? 0)) / 6);
  const kept = hits.reduce((total, chance, count) => total + chance * Math.min(count, 9), 0);
  expect(first!.expectedWounds + second!.expectedWounds).toBeCloseTo(kept, 9);
  // Ties go to the first.
  expect(first!.expectedWounds).toBeGreaterThan(second!.expectedWounds);
});

const HIT = { kind: 'hits', count: 1 } as const;

test.each<{ effects: SpellEffect[]; target: string; rolled: number }>([
  { effects: [HIT, { kind: 'stat', stat: 'resolve', amount: -1 }], target: 'D0 E0 W1 R3', rolled: 2 },
  { effects: [{ kind: 'stat', stat: 'defense', amount: -1 }, HIT], target: 'D2 E0 W1 R3', rolled: 3 },
  { effects: [HIT, HIT], target: 'D0 E0 W2 R3', rolled: 3 },
])('a Spell’s odds count all that it does: $effects', ({ effects, target, rolled }) => {
  const spell = { ...DEFAULT_SPELLS[0]!, effects };
  const caster = troop('A1 C1, Spellcaster 3', 20, 20, { profile: { spells: [spell] }, is: { essence: 2 } });
  const facing = () => new Skirmish([caster], [troop(target, 26, 20), undefended(40, 40)]);
  const slain = EVERY_THREE.filter((faces) => {
    const fight = facing().rolls(...faces.slice(0, rolled));
    fight.order(0, { kind: 'cast', spell: spell.name, target: 1 });
    return !isFighting(fight.warrior(1));
  });
  const before = facing();
  const odds = spellOdds(before.state, before.warrior(0), before.warrior(1), spell)!;
  expect(slain.length).toBeGreaterThan(0);
  expect(odds.slain).toBeCloseTo(slain.length / 216, 9);
  expect(before.state.effects).toEqual([]);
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
