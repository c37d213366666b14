import { expect, test } from 'vitest';
import { manualText } from '../../../../../shared/games/vanguard/library';
import { blanks, position, unit, type Side } from '../position';

const [AXE, DRUM] = [unit('Axe', 2), unit('Drum', 1)];
const GUEST = unit('Guest', 1, { clan: 'Fern', race: 'Elf' });

function holdsOnAttack(condition: string, [mine, theirs]: Side[]) {
  const card = unit(
    'Probe',
    2,
    `[AUTO](RC):When this unit attacks, if ${condition}, this unit gets [Critical] +1 until end of that battle.`,
  );
  expect(manualText(card)).toEqual([]);
  const game = position({ 'front-right': card, ...mine }, theirs).attack(
    'Probe',
    undefined,
    mine?.['back-right']?.name,
  );
  return game.unit('Probe').critical.total === 2;
}

// Each row gives a position where it holds, then one where it does not.
test.each<[string, Side[], Side[]]>([
  ['you have a <<Moss>> vanguard', [{}], [{ vanguard: GUEST }]],
  ['you have a grade 2 or greater vanguard', [{}], [{ vanguard: DRUM }]],
  ['you have a grade 1 or 2 vanguard', [{ vanguard: AXE }], [{}]],
  ['you have a vanguard with "hie" in its card name', [{}], [{ vanguard: AXE }]],
  ['you have a non-<<Moss>> vanguard or rear-guard', [{ 'back-left': GUEST }], [{ 'back-left': DRUM }]],
  ['you have a <<Fern>> <<Elf>> rear-guard', [{ 'back-left': GUEST }], [{ 'back-left': { ...GUEST, race: null } }]],
  ['you do not have another <<Moss>> vanguard or rear-guard', [{ vanguard: GUEST }], [{}]],
  [
    'you have a card named "Axe" and a card named "Drum" in your soul',
    [{ soul: [AXE, DRUM] }],
    [{ soul: [DRUM], 'back-left': AXE }],
  ],
  [
    'you do not have a card named "Axe", a card named "Guest", and a card named "Drum" in your soul',
    [{ soul: [AXE, DRUM] }],
    [{ soul: [AXE, DRUM, GUEST] }],
  ],
  ['you have a unit named "Axe" or "Drum" on your (VC)', [{ vanguard: DRUM }], [{ 'back-left': DRUM }]],
  ['you have a unit named "Drum" in the same column as this unit', [{ 'back-right': DRUM }], [{ 'back-left': DRUM }]],
  ['you do not have any cards in your soul', [{}], [{ soul: [AXE] }]],
  ['there are no cards in your drop zone', [{}], [{ drop: [AXE] }]],
  ['you have two or more other rear-guards', [{ 'back-left': AXE, 'back-center': DRUM }], [{ 'back-left': AXE }]],
  ['your opponent has three or more damage', [{}, { damage: blanks(3) }], [{ damage: blanks(3) }]],
  ['the number of cards in your hand is four or greater', [{ hand: blanks(4) }], [{ hand: blanks(3) }]],
  ['the number of <<Moss>> in your soul is two or more', [{ soul: [AXE, DRUM] }], [{ soul: [AXE, GUEST] }]],
  [
    'the number of rear-guards your opponent has is one or less',
    [{}, { 'back-left': AXE }],
    [{}, { 'back-left': AXE, 'front-left': DRUM }],
  ],
  [
    'the number of [Rest] units in your front row is one',
    [{ 'front-left': AXE }],
    [{ vanguard: unit('Chief', 3, '[AUTO](VC):At the beginning of your attack step, [Rest] this unit.') }],
  ],
  [
    "the number of cards in your hand is greater than your opponent's",
    [{ hand: [AXE] }],
    [{ hand: [AXE] }, { hand: [DRUM] }],
  ],
  ["the number of cards in your hand is less than your opponent's", [{}, { hand: [DRUM] }], [{}]],
  ['you have more rear-guards than your opponent', [{}], [{}, { 'back-left': AXE }]],
  [
    "all of your opponent's vanguard and rear-guards are <<Moss>>",
    [{}, { 'back-left': AXE }],
    [{}, { 'back-left': GUEST }],
  ],
  ["this unit's [Power] is 14000 or greater", [{ 'back-right': DRUM }], [{}]],
  ["the battle opponent's [Power] is 9000 or less", [{}, { vanguard: AXE }], [{}]],
  ['this unit is not boosted', [{}], [{ 'back-right': DRUM }]],
  ['you have a <<Moss>> vanguard, and the number of cards in your hand is one or more', [{ hand: [AXE] }], [{}]],
])('if %s', (condition, met, unmet) => {
  expect([holdsOnAttack(condition, met), holdsOnAttack(condition, unmet)]).toEqual([true, false]);
});

test.each(['it is the second battle of that turn or more', 'the number of battles during that turn is two or more'])(
  'if %s',
  (condition) => {
    const card = unit(
      'Probe',
      2,
      `[AUTO](RC):When this unit attacks, if ${condition}, this unit gets [Power] +3000 until end of that battle.`,
    );
    const start = () => position({ 'front-left': card });
    expect([start(), start().attack('Chief').pass()].map((game) => game.attack('Probe').power('Probe'))).toEqual([
      9000, 12000,
    ]);
  },
);

test('if the attack did not hit', () => {
  const text =
    '[AUTO](VC):At the end of the battle that this unit attacked, if the attack did not hit during that battle, [Soul-Charge 1].';
  const soul = (power: number) =>
    position({ vanguard: unit('Chief', 3, { text, power }) })
      .attack('Chief')
      .pass()
      .pile('soul').length;
  expect([soul(9000), soul(10000)]).toEqual([1, 0]);
});
