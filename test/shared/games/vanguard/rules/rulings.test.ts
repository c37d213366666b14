import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import { beginGame } from '../bot-game';
import { blanks, FOE, position, trigger, unit } from '../position';

const SENTINEL = unit('Ward', 1, {
  shield: 0,
  text: '[CONT]:Sentinel\n[AUTO]:[Choose a <<Moss>> from your hand, and discard it] When this unit is placed on (GC), you may pay the cost. If you do, choose one of your <<Moss>> that is being attacked, and that unit cannot be hit until end of that battle.',
});
const AXE = unit('Axe', 3);

describe('riding and calling', () => {
  test('the starting player draws to 6 on turn 1, and an attack is refused', () => {
    const game = beginGame(DECKS.slice(0, 2), 1);
    while (game.decision.detail.kind !== 'main')
      game.answer(game.decision.detail.kind === 'ride' ? { kind: 'pass' } : game.decision.default);
    const { players, first } = game.rules.view(game.state, 'all');
    expect(players[first]!.hand).toHaveLength(6);
    const [card, target] = [first, 1 - first].map((seat) => players[seat]!.circles.vanguard!.handle);
    expect(() => game.answer({ kind: 'attack', card: card!, target: target!, booster: null })).toThrow(
      'cannot attack on the first turn',
    );
    game.answer({ kind: 'pass' });
    expect(game.state).toMatchObject({ turn: 2, active: 1 - first });
  });

  test('a grade 2 vanguard cannot be ridden by a grade 1', () => {
    const game = position({ vanguard: unit('Chief', 2), hand: [unit('Low', 1), unit('Level', 2)] }, {}, 'ride');
    expect(() => game.ride('Low')).toThrow('only a grade 2 or 3');
    expect(game.ride('Level').pile('soul')).toEqual(['Chief']);
  });

  test('a grade 1 vanguard can neither call nor guard with a grade 2', () => {
    const side = { vanguard: unit('Young', 1), hand: [unit('High', 2)] };
    expect(() => position(side).call('High', 'front-left')).toThrow('cannot call a grade 2');
    expect(() => position({}, side).attack('Chief').guard('High')).toThrow('cannot guard with a grade 2');
  });

  test('calling onto an occupied circle retires the old unit', () => {
    const game = position({ 'front-left': unit('Old', 1), hand: [unit('New', 2)] }).call('New', 'front-left');
    expect([game.on('front-left'), game.pile('drop')]).toEqual(['New', ['Old']]);
  });
});

describe('battle', () => {
  test('an on-attack AUTO cannot be paid for twice', () => {
    const text =
      '[AUTO](VC):[Counter-Blast 1] When this unit attacks, you may pay the cost. If you do, this unit gets [Power] +3000 until end of that battle.';
    const game = position({ vanguard: unit('Chief', 3, text), damage: blanks(3) }).attack('Chief');
    const payment = game.decision.options[0]!.answer;
    game.answer(payment, 0);
    expect(() => game.answer(payment, 0)).toThrow('not your decision');
    expect([game.power('Chief'), game.faceDown]).toEqual([13000, 1]);
  });

  test('a Draw trigger draws before the second check takes the next card', () => {
    const game = position({ deck: [trigger('draw'), unit('Drawn', 1), unit('Second', 1)] })
      .attack('Chief')
      .pass();
    expect(game.pile('hand')).toEqual(['Drawn', 'draw trigger', 'Second']);
    expect(game.events.filter((event) => event.kind === 'checked' && event.check === 'drive').at(-1)!.text).toContain(
      'Second',
    );
  });

  test('a player may intercept and also guard from the hand', () => {
    const game = position(
      { 'front-left': unit('Axe', 3, { power: 19000 }) },
      { 'front-left': unit('Wall', 2), hand: [unit('Buckler', 1)] },
    );
    game.attack('Axe').intercept('Wall').guard('Buckler').pass();
    expect([game.hits, game.pile('drop', FOE)]).toEqual([[false], ['Wall', 'Buckler']]);
  });

  test('nobody intercepts from the back row', () => {
    const game = position({}, { 'back-left': unit('Wall', 2) }).attack('Chief');
    expect(() => game.intercept('Wall')).toThrow('Only a front-row rear-guard');
  });

  test('a vanguard that attacks a rear-guard still drive checks', () => {
    const game = position({}, { 'front-left': unit('Wall', 2) })
      .attack('Chief', 'Wall')
      .pass();
    expect([game.pile('hand').length, game.pile('drop', FOE), game.pile('damage', FOE)]).toEqual([2, ['Wall'], []]);
  });

  test('15000 hits 10000 with a 5000 shield', () => {
    const game = position({ 'front-left': unit('Axe', 3, { power: 15000 }) }, { hand: [unit('Buckler', 1)] }).attack(
      'Axe',
    );
    expect(game.view.battle!.needed).toBe(10000);
    expect(game.guard('Buckler').view.battle!.needed).toBe(5000);
    expect(game.pass().hits).toEqual([true]);
  });

  test('a lethal attack loses before damage when its drive check takes the last card', () => {
    const game = position({ deck: blanks(2), bare: true }, { damage: blanks(5) })
      .attack('Chief')
      .pass();
    expect([game.view.result, game.pile('damage', FOE).length]).toEqual([{ winner: FOE, ending: 'deck-out' }, 5]);
  });

  test('a hit stands although a damage trigger lifts the vanguard above the attacker', () => {
    const game = position({ 'front-left': unit('Axe', 3, { critical: 2 }) }, { deck: [trigger('stand')] })
      .attack('Axe')
      .pass();
    expect([game.power('Rival'), game.pile('damage', FOE).length]).toEqual([15000, 2]);
  });

  test('a perfect guard holds against two Critical triggers, whose bonuses may go elsewhere', () => {
    const game = position(
      { 'front-left': AXE, deck: [trigger('critical'), trigger('critical')] },
      { hand: [SENTINEL, unit('Spare', 1)] },
    );
    game.attack('Chief').guard('Ward').pay().pick('Spare').pass();
    game.pick('Chief').pick('Axe').pick('Axe').pick('Axe');
    expect([game.hits, game.power('Axe'), game.unit('Axe').critical.total]).toEqual([[false], 15000, 3]);
  });
});

describe('Heal on a damage check', () => {
  const heal = (own: number, other: number, deck = [trigger('heal')], critical = 1) =>
    position({ 'front-left': { ...AXE, critical }, damage: blanks(other) }, { damage: blanks(own), deck })
      .attack('Axe')
      .pass();

  test('2 damage against 0 heals one, then the card lands', () => {
    const game = heal(2, 0);
    expect([game.pile('damage', FOE), game.pile('drop', FOE)]).toEqual([['Blank', 'heal trigger'], ['Blank']]);
  });

  test('2 damage against 3 heals nothing, but gives +5000', () => {
    const game = heal(2, 3);
    expect([game.pile('damage', FOE).length, game.power('Rival')]).toEqual([3, 15000]);
  });

  test('at 5 damage, a Heal of your own clan survives at 5', () => {
    const game = heal(5, 0);
    expect([game.pile('damage', FOE).length, game.view.result]).toEqual([5, null]);
  });

  test('at 5 damage, a blank loses before the Heal beneath it is checked', () => {
    const game = heal(5, 0, [unit('Nothing', 1), trigger('heal')], 2);
    expect([game.view.result, game.pile('deck', FOE)[0]]).toEqual([{ winner: 0, ending: 'damage' }, 'heal trigger']);
  });

  test('at 5 damage, a Heal of a clan that you have no unit of loses', () => {
    const game = heal(5, 0, [trigger('heal', { clan: 'Fern' })]);
    expect([game.view.result?.winner, game.power('Rival')]).toEqual([0, 10000]);
  });
});
