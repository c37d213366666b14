import { describe, expect, test } from 'vitest';
import { blanks, FOE, position, unit, type Position, type Side } from '../position';

const [AXE, DRUM] = [unit('Axe', 2), unit('Drum', 1)];
const fired = (game: Position) =>
  game.events.filter((event) => event.kind === 'ability' && event.text.startsWith('Probe')).length;
const probe = (opening: string, grade = 1, power = 10000) =>
  unit('Probe', grade, { text: `${opening}, [Soul-Charge 1].`, power });

describe('arriving and leaving', () => {
  test('placed on one circle, or either', () => {
    const placed = (where: string) => {
      const side = { vanguard: unit('Young', 1), hand: [probe(`[AUTO]:When this unit is placed on ${where}`)] };
      return [
        position(side, {}, 'ride').ride('Probe'),
        position(side).call('Probe', 'back-left'),
        position({}, side).attack('Chief').guard('Probe'),
      ].map(fired);
    };
    expect(['(VC)', '(RC)', '(GC)', '(VC) or (RC)'].map(placed)).toEqual([
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
      [1, 1, 0],
    ]);
  });

  test('placed from a named zone, and not by moving', () => {
    const card = probe('[AUTO]:When this unit is placed on (RC) from your soul');
    const vanguard = unit('Chief', 3, '[ACT](VC):Choose a card named "Probe" from your soul, and call it to (RC).');
    expect(
      fired(
        position({ vanguard, soul: [card] })
          .activate('Chief')
          .circle('back-left'),
      ),
    ).toBe(1);
    expect(fired(position({ hand: [card] }).call('Probe', 'back-left'))).toBe(0);
    const game = position({ 'back-left': probe('[AUTO]:When this unit is placed on (RC)') });
    expect(fired(game.play({ kind: 'move', card: game.handle('Probe'), circle: 'front-left' }))).toBe(0);
  });

  test('another unit is placed, and is "that unit"', () => {
    const text =
      '[AUTO](RC):When another of your <<Moss>> is placed on (RC), that unit gets [Power] +3000 until end of turn.';
    const game = position({ hand: [unit('Host', 1, text), AXE] })
      .call('Host', 'back-left')
      .call('Axe', 'front-left');
    expect([game.power('Host'), game.power('Axe')]).toEqual([7000, 12000]);
  });

  test('put into the drop zone from a named circle', () => {
    const card = probe('[AUTO]:When this unit is put into the drop zone from (GC)');
    expect(
      fired(
        position({}, { hand: [card] })
          .attack('Chief')
          .guard('Probe')
          .pass(),
      ),
    ).toBe(1);
    expect(fired(position({ 'back-left': card, hand: [AXE] }).call('Axe', 'back-left'))).toBe(0);
  });

  test("an opponent's rear-guard is retired during a named phase", () => {
    const mine = {
      vanguard: unit('Chief', 3, "[ACT](VC):Choose an opponent's rear-guard, and retire it."),
      'back-left': probe("[AUTO](RC):During your main phase, when an opponent's rear-guard is put into the drop zone"),
    };
    expect(fired(position(mine, { 'front-left': AXE }).activate('Chief'))).toBe(1);
    expect(fired(position(mine, { 'front-left': AXE }).attack('Chief', 'Axe').pass())).toBe(0);
  });

  test('a card is put into your damage zone', () => {
    const card = probe('[AUTO](RC):When a card is put into your damage zone');
    expect(
      [position({}, { 'back-left': card }), position({ 'back-left': card })].map((game) =>
        fired(game.attack('Chief').pass()),
      ),
    ).toEqual([1, 0]);
  });

  test('a named card rides this unit, or one not so named', () => {
    const ridden = (rider: string) =>
      fired(position({ vanguard: probe(`[AUTO]:When ${rider} rides this unit`), hand: [AXE] }, {}, 'ride').ride('Axe'));
    expect(
      ['a card named "Axe"', 'a <<Moss>> not named "Axe"', 'a grade 2 <<Moss>>', 'another <<Fern>>'].map(ridden),
    ).toEqual([1, 0, 1, 0]);
  });

  test('Forerunner answers only to its own clan', () => {
    const ridden = (clan: string) =>
      position({ vanguard: unit('Page', 0, '[AUTO]:Forerunner'), hand: [unit('Rider', 1, { clan })] }, {}, 'ride').ride(
        'Rider',
      );
    expect(ridden('Moss').press('Use').circle('back-center').on('back-center')).toBe('Page');
    expect(ridden('Fern').asking).toBe('main');
  });
});

describe('in battle', () => {
  const attacking = (opening: string, target: string, theirs: Side = {}) =>
    fired(
      position({ 'front-left': probe(`[AUTO](RC):${opening}`, 2), 'back-left': DRUM }, { 'front-left': AXE, ...theirs })
        .attack('Probe', target, 'Drum')
        .pass(),
    );

  test.each([
    ['When this unit attacks', 1, 1],
    ['When this unit attacks a vanguard', 1, 0],
    ['When this unit attacks a grade 2 or less rear-guard', 0, 1],
    ["When this unit's attack hits an opponent's rear-guard", 0, 1],
    ["When this unit's attack hits a vanguard", 1, 0],
    ["When this unit's attack does not hit", 0, 0],
    ['When this unit is boosted by a <<Moss>>', 1, 1],
    ['When this unit is boosted by a <<Fern>>', 0, 0],
    ['At the beginning of your attack step', 1, 1],
    ['At the end of the battle that this unit attacked a rear-guard', 0, 1],
    ['At the beginning of the close step of the battle that this unit attacked a vanguard', 1, 0],
  ])('%s', (opening, vanguard, rearGuard) => {
    expect([attacking(opening, 'Rival'), attacking(opening, 'Axe')]).toEqual([vanguard, rearGuard]);
  });

  test('an attack that falls short does not hit', () => {
    const wall = { vanguard: unit('Rival', 3, { power: 30000 }) };
    expect(
      ["When this unit's attack does not hit", "When this unit's attack hits"].map((opening) =>
        attacking(opening, 'Rival', wall),
      ),
    ).toEqual([1, 0]);
  });

  test.each([
    ['When this unit boosts a vanguard', 1],
    ['When this unit boosts a unit named "Axe"', 0],
    ['When this unit boosts a <<Moss>> that has [Limit-Break 4]', 1],
    ['When an attack hits a vanguard during the battle that this unit boosted a <<Moss>>', 1],
    ['When an attack hits during the battle that this unit boosted a rear-guard', 0],
    ["When your vanguard's drive check reveals a grade 1 <<Moss>>", 2],
    ["When your vanguard's drive check reveals a trigger unit", 0],
    ["When your <<Moss>> vanguard's attack hits", 1],
  ])('%s', (opening, times) => {
    const vanguard = unit('Chief', 3, '[ACT](VC)[Limit-Break 4]:Draw a card.');
    expect(
      fired(
        position({ vanguard, 'back-center': probe(`[AUTO](RC):${opening}`) })
          .attack('Chief', 'Rival', 'Probe')
          .pass(),
      ),
    ).toBe(times);
  });

  test.each([
    'When this unit is attacked',
    'At the beginning of the guard step of the battle that this unit is attacked',
  ])('%s', (opening) => {
    const attacked = (target: string) =>
      fired(position({}, { 'front-left': probe(`[AUTO](RC):${opening}`) }).attack('Chief', target));
    expect(['Probe', 'Rival'].map(attacked)).toEqual([1, 0]);
  });

  test('when this unit intercepts', () => {
    const wall = unit(
      'Wall',
      2,
      '[AUTO]:When this unit intercepts ([Intercept]), this unit gets [Shield] +5000 until end of that battle.',
    );
    expect(position({}, { 'front-left': wall }).attack('Chief').intercept('Wall').view.battle!.shield).toBe(10000);
    expect(
      position({}, { hand: [wall] })
        .attack('Chief')
        .guard('Wall').view.battle!.shield,
    ).toBe(5000);
  });
});

describe('headings', () => {
  test.each(['stand', 'ride', 'main', 'battle', 'end'])(
    'at the beginning of your %s phase, and not of theirs',
    (phase) => {
      const card = probe(`[AUTO](RC):At the beginning of your ${phase} phase`);
      const game = position({ 'back-left': card }, {}, 'stand').endTurn().pass().pass();
      expect([game.state.active, fired(game)]).toEqual([FOE, 1]);
    },
  );

  test('an ability works only in its zone, and a Limit Break only with the damage', () => {
    const card = probe(
      '[AUTO](VC)[Limit-Break 4](This ability is active if you have four or more damage):When this unit attacks',
      3,
    );
    const sides: Side[] = [
      { vanguard: card, damage: blanks(4) },
      { vanguard: card, damage: blanks(3) },
      { 'front-left': card, damage: blanks(4) },
    ];
    expect(sides.map((side) => fired(position(side).attack('Probe')))).toEqual([1, 0, 0]);
  });

  test('an ability in the soul', () => {
    expect(fired(position({ soul: [probe('[AUTO](Soul):When your vanguard attacks')] }).attack('Chief'))).toBe(1);
  });

  test('an ability in the hand is offered whether or not the card is there', () => {
    const heir = unit(
      'Heir',
      3,
      '[AUTO](Hand):When your rear-guard is put into the drop zone, you may reveal this card. If you do, ride this card.',
    );
    const replaced = (side: Side) => position({ 'back-left': DRUM, ...side }).call('Axe', 'back-left');
    const [held, absent] = [
      replaced({ hand: [AXE, heir], deck: [unit('Other', 1)] }),
      replaced({ hand: [AXE, unit('Other', 1)], deck: [heir] }),
    ];
    expect(held.rules.view(held.state, FOE)).toEqual(absent.rules.view(absent.state, FOE));
    expect([held, absent].map(({ decision }) => decision.options.map(({ label }) => label))).toEqual([
      ['Use it', 'Decline'],
      ['Decline'],
    ]);
    expect(held.press('Use').on('vanguard')).toBe('Heir');
  });

  test.each([
    '[ACT](VC)[1/Turn]:Draw a card.',
    '[ACT](VC):Draw a card. This ability cannot be used for the rest of that turn.',
  ])('%s', (text) => {
    const game = position({ vanguard: unit('Chief', 3, text) }).activate('Chief');
    expect(() => game.activate('Chief')).toThrow('has been used this turn');
    expect(game.endTurn().endTurn().pass().activate('Chief').pile('hand')).toHaveLength(3);
  });

  test('manual text does nothing, and its owner is reminded at its timing', () => {
    const game = position({
      vanguard: unit('Chief', 3, '[AUTO](VC):When this unit attacks, draw a card, and sing.'),
    }).attack('Chief');
    expect([game.pile('hand'), game.events.at(-1)]).toEqual([
      [],
      expect.objectContaining({ kind: 'ability', manual: true }),
    ]);
  });
});
