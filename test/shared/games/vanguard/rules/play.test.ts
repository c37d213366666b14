import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import { rules } from '../../../../../shared/games/vanguard/rules';
import type { Correction } from '../../../../../shared/games/vanguard/types';
import { beginGame } from '../bot-game';
import { blanks, FOE, ME, position, trigger, unit } from '../position';

const [AXE, DRUM] = [unit('Axe', 2), unit('Drum', 1)];

describe('setting up', () => {
  test('the first vanguard is any grade 0, and stays face down until both are ready', () => {
    const game = beginGame(DECKS.slice(0, 2), 1);
    expect(game.open.map(({ options }) => options.length)).toEqual([5, 5]);
    game.answer(game.open[0]!.options[2]!.answer, 0);
    game.answer(game.decision.default);
    const seen = () => rules.view(game.state, 1).players[0]!.circles.vanguard!.face;
    expect(seen()).toBeNull();
    for (const seat of [0, 1]) game.answer({ kind: 'pick', cards: [] }, seat);
    expect(seen()).toBe('0:Noon Falcon');
  });

  test('the one mulligan shuffles back any number and draws to five', () => {
    const game = beginGame(DECKS.slice(0, 2), 2);
    for (const seat of [0, 1]) game.answer(game.decision.default, seat);
    const hand = () => rules.view(game.state, 0).players[0]!.hand.map(({ handle }) => handle);
    const before = hand();
    game.answer({ kind: 'pick', cards: before.slice(0, 3) }, 0);
    expect([hand().length, hand().filter((handle) => before.includes(handle))]).toEqual([5, before.slice(3)]);
    expect(() => game.answer({ kind: 'pick', cards: [] }, 0)).toThrow('not your decision');
  });

  test('either player may start', () => {
    const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const game = beginGame(DECKS.slice(0, 2), seed);
      for (const seat of [0, 1]) game.answer(game.decision.default, seat);
      return game.state.first;
    });
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });
});

describe('the field', () => {
  test('a player rides once a turn, and never two grades up', () => {
    const game = position({ vanguard: unit('Chief', 0), hand: [DRUM, AXE] }, {}, 'ride');
    expect(() => game.ride('Axe')).toThrow('only a grade 0 or 1');
    expect(() => game.ride('Drum').ride('Axe')).toThrow('once a turn');
  });

  test('rear-guards swap within a side column, both ways, keeping their state', () => {
    const game = position({ 'front-left': AXE, 'back-left': DRUM, 'back-center': unit('Page', 0) });
    game.piece('Axe').rested = true;
    game.play({ kind: 'move', card: game.handle('Axe'), circle: 'back-left' });
    expect([game.on('front-left'), game.on('back-left'), game.unit('Axe').rested]).toEqual(['Drum', 'Axe', true]);
    expect(game.play({ kind: 'move', card: game.handle('Axe'), circle: 'front-left' }).on('front-left')).toBe('Axe');
    expect(() => game.play({ kind: 'move', card: game.handle('Page'), circle: 'vanguard' })).toThrow('side column');
    expect(() => game.play({ kind: 'move', card: game.handle('Axe'), circle: 'front-right' })).toThrow('side column');
  });

  test('only a grade 0 or 1 directly behind boosts, and only the front row fights', () => {
    const game = position(
      { 'front-left': AXE, 'back-left': unit('Heavy', 2), 'back-center': DRUM },
      { 'back-left': unit('Safe', 1) },
    );
    expect(() => game.attack('Axe', 'Rival', 'Heavy')).toThrow('does not have Boost');
    expect(() => game.attack('Axe', 'Rival', 'Drum')).toThrow('directly behind');
    expect(() => game.attack('Drum')).toThrow('Only the front row attacks');
    expect(() => game.attack('Chief', 'Safe')).toThrow('Only the front row can be attacked');
    expect(game.attack('Chief', 'Rival', 'Drum').unit('Chief').power.parts).toEqual([
      { amount: 10000, reason: 'Printed' },
      { amount: 7000, reason: 'Boost from Drum' },
    ]);
  });

  test('units stand, and bonuses end, with the turn', () => {
    const game = position({ 'front-left': AXE, deck: [trigger('critical')] })
      .attack('Chief')
      .pass()
      .pick('Chief')
      .pick('Chief');
    expect(game.pile('damage', FOE)).toHaveLength(2);
    expect(game.endTurn().unit('Chief')).toMatchObject({
      rested: true,
      power: { total: 10000 },
      critical: { total: 1 },
    });
    expect(game.endTurn().unit('Chief').rested).toBe(false);
  });
});

describe('guarding', () => {
  test('a shield of 0 can guard, and no shield cannot', () => {
    const game = position({}, { hand: [unit('Bare', 3), unit('Nought', 1, { shield: 0 })] }).attack('Chief');
    expect(() => game.guard('Bare')).toThrow('no shield');
    expect(game.guard('Nought').pile('guardian', FOE)).toEqual(['Nought']);
  });

  test('a resting grade 2 intercepts under any vanguard, unless it is the target', () => {
    const game = position({}, { vanguard: unit('Rival', 0), 'front-left': AXE, 'front-right': unit('Wall', 2) });
    game.piece('Wall').rested = true;
    game.attack('Chief', 'Axe');
    expect(() => game.intercept('Axe')).toThrow('being attacked');
    expect(game.intercept('Wall').view.battle!.shield).toBe(5000);
  });

  test('the guard step opens alike whatever the hand holds', () => {
    const seen = [unit('Buckler', 0), unit('Bare', 3)].map((card) => {
      const game = position({}, { hand: [card] }).attack('Chief');
      return [game.decision.seat, game.asking, rules.view(game.state, ME)];
    });
    expect(seen[0]).toEqual(seen[1]);
    expect(seen[0]![1]).toBe('guard');
  });
});

describe('triggers', () => {
  test('a boost follows the booster, which may take the power', () => {
    const game = position(
      { 'back-center': DRUM, deck: [trigger('heal')] },
      { vanguard: unit('Rival', 3, { power: 22000 }) },
    );
    expect(game.attack('Chief', 'Rival', 'Drum').pass().pick('Drum').hits).toEqual([true]);
  });

  test('a Stand trigger stands a rear-guard, never the vanguard', () => {
    const game = position({ 'front-left': AXE, deck: [trigger('stand')] })
      .attack('Axe')
      .pass()
      .attack('Chief')
      .pass()
      .pick('Axe');
    expect([game.unit('Axe').rested, game.unit('Chief').rested, game.power('Axe')]).toEqual([false, true, 14000]);
  });

  test('the bonus is compulsory and for your own units, and the player orders the halves', () => {
    const game = position({ 'front-left': AXE, deck: [trigger('draw'), unit('Drawn', 1)] })
      .attack('Chief')
      .pass();
    expect(game.offered).toEqual(['Chief', 'Axe']);
    expect(() => game.pick()).toThrow('Choose 1 card');
    expect([game.press('Draw first').pile('hand'), game.asking]).toEqual([['Drawn'], 'power']);
  });

  test('a rear-guard of its clan is enough for a trigger', () => {
    const game = position({
      'back-left': unit('Guest', 1, { clan: 'Fern' }),
      deck: [trigger('draw', { clan: 'Fern' })],
    });
    expect(game.attack('Chief').pass().asking).toBe('power');
  });
});

describe('check timing', () => {
  const watcher = (name: string, effect: string) => unit(name, 1, `[AUTO](RC):When a unit attacks, ${effect}.`);

  test('the turn player orders and resolves their abilities before the other player', () => {
    const game = position(
      {
        'back-left': watcher('Reader', 'draw a card'),
        'back-right': watcher('Miller', '[Soul-Charge 1]'),
        deck: [unit('Top', 1)],
      },
      { 'back-left': watcher('Spy', 'draw a card') },
    );
    game.attack('Chief').press('Miller');
    expect(game.pile('soul')).toEqual(['Top']);
    expect(game.events.flatMap((event) => (event.kind === 'ability' ? event.text.split(':')[0] : []))).toEqual([
      'Miller',
      'Reader',
      'Spy',
    ]);
  });

  test('an "if" is tested on resolution', () => {
    const game = position({
      'back-left': watcher('Reader', 'draw a card'),
      'back-right': watcher('Counter', 'if you have a card in your hand, [Soul-Charge 1]'),
    });
    expect(game.attack('Chief').pile('soul')).toHaveLength(1);
  });

  test('an attack misses when its target has left, and the drive checks go on', () => {
    const game = position(
      { 'back-left': watcher('Sniper', "choose an opponent's rear-guard, and retire it") },
      { 'front-left': AXE },
    );
    expect([game.attack('Chief', 'Axe').pass().hits, game.pile('hand').length]).toEqual([[false], 2]);
  });

  test('both decks running out at once is a draw', () => {
    const game = position(
      { vanguard: unit('Chief', 3, '[ACT](VC):Each player draws a card.'), deck: blanks(1), bare: true },
      { deck: blanks(1), bare: true },
    );
    expect(game.activate('Chief').state.result?.winners).toEqual([]);
  });

  test('a loop that nobody can stop is a draw', () => {
    const text =
      '[AUTO](VC):When this unit becomes [Rest], [Stand] this unit.\n[AUTO](VC):When this unit becomes [Stand], [Rest] this unit.';
    expect(position({ vanguard: unit('Chief', 3, text) }).attack('Chief').view.result).toEqual({
      winner: null,
      ending: 'loop',
    });
  });
});

describe('agreed corrections', () => {
  const corrected = (make: (game: ReturnType<typeof position>) => Correction) => {
    const game = position(
      { 'front-left': AXE, damage: [unit('Scar', 1)], deck: [DRUM] },
      { hand: [unit('Secret', 1)], damage: blanks(5) },
    );
    game.act((play) => rules.commands!.apply(play, ME, rules.commands!.schema.parse(make(game))));
    return game;
  };

  test('a card is moved, rested, flipped or strengthened', () => {
    expect(corrected((game) => ({ kind: 'move', card: game.handle('Axe'), to: 'soul' })).pile('soul')).toEqual(['Axe']);
    expect(corrected((game) => ({ kind: 'turn', card: game.handle('Axe') })).unit('Axe').rested).toBe(true);
    expect(corrected((game) => ({ kind: 'flip', card: game.handle('Scar') })).faceDown).toBe(1);
    expect(
      corrected((game) => ({
        kind: 'modify',
        card: game.handle('Axe'),
        stat: 'power',
        amount: 2000,
        until: 'turn',
      })).power('Axe'),
    ).toBe(11000);
  });

  test('the deck is drawn from, searched or looked at in secret', () => {
    expect(corrected(() => ({ kind: 'take', count: 1, to: 'hand' })).pile('hand')).toEqual(['Drum']);
    expect(corrected(() => ({ kind: 'search', name: 'Blank' })).pile('hand')).toEqual(['Blank']);
    expect(
      corrected(() => ({ kind: 'take', count: 1, to: 'deck-bottom' }))
        .pile('deck')
        .at(-1),
    ).toBe('Drum');
    expect(corrected(() => ({ kind: 'look', count: 1 })).told.at(-1)).toEqual({
      event: { kind: 'note', seat: ME, text: 'From the top: Drum.' },
      seats: [ME],
    });
  });

  test("the other player's hand and a vanguard's circle are out of reach", () => {
    expect(() => corrected((game) => ({ kind: 'reveal', card: game.handle('Secret') }))).toThrow('that you can see');
    expect(() => corrected((game) => ({ kind: 'move', card: game.handle('Chief'), to: 'drop' }))).toThrow('rides it');
  });
});
