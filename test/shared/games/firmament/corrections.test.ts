import { expect, test } from 'vitest';
import { seenBy } from '../../../../shared/engine/play';
import { corrections } from '../../../../shared/games/firmament/corrections';
import type { Correction } from '../../../../shared/games/firmament/types';
import { table } from './table';

function correct(game: ReturnType<typeof table>, correction: Correction, seat = 0) {
  const text = corrections.proposal(game.state, seat, corrections.schema.parse(correction));
  game.act((play) => corrections.apply(play, seat, correction));
  return text;
}

test('HP, power and damage change, and what reaches its limit falls', () => {
  const game = table({}, { warriors: ['P3'] });
  const card = game.warrior(1, 'P3').handle;
  expect(correct(game, { kind: 'health', hero: 1, amount: -5 })).toBe('Give Ben’s hero −5 HP');
  correct(game, { kind: 'modify', card, stat: 'power', amount: 2 });
  correct(game, { kind: 'modify', card, stat: 'damage', amount: 4 });
  expect([game.side(1).hp, game.names(game.side(1).warriors)]).toEqual([15, ['P3']]);
  correct(game, { kind: 'modify', card, stat: 'damage', amount: 1 });
  expect(game.names(game.side(1).discard)).toEqual(['P3']);
  correct(game, { kind: 'health', hero: 1, amount: -15 });
  expect(game.state.result?.winners).toEqual([0]);
});

test('a card goes from the hand to the battlefield unpaid, and is tapped and untapped', () => {
  const game = table({ hand: ['P9', 'Fireball'] });
  const card = game.held('P9');
  correct(game, { kind: 'move', card, to: 'play' });
  expect([1, 2].map(() => correct(game, { kind: 'turn', card }))).toEqual(['Tap P9 (Ann)', 'Untap P9 (Ann)']);
  expect(() => correct(game, { kind: 'move', card: game.held('Fireball'), to: 'play' })).toThrow('Only a Warrior');
});

test('an attacker that is moved away while its blockers are ordered deals nothing, and its Defense card is discarded', () => {
  const game = table({ warriors: ['P5'] }, { warriors: ['P2', 'P3'], hand: ['Block 1'], resources: 'M' });
  game.attack('P5');
  game.block(['P2', 'P5'], ['P3', 'P5']);
  game.defend('Block 1', 'P5');
  expect(game.decision.detail.kind).toBe('order');
  correct(game, { kind: 'move', card: game.warrior(0, 'P5').handle, to: 'hand' }, 1);
  const { hp, warriors, discard } = game.side(1);
  expect([hp, game.names(warriors), game.names(discard)]).toEqual([20, ['P2', 'P3'], ['Block 1']]);
  expect(game.names(game.state.hands[0]!)).toEqual(['P5']);
});

test('the other player learns what is revealed or searched for, and nothing else', () => {
  const game = table({ hand: ['P7', 'P8'] }, { hand: ['P1'] });
  const said = [
    correct(game, { kind: 'move', card: game.held('P7'), to: 'deck-top' }),
    correct(game, { kind: 'look', count: 2 }),
    correct(game, { kind: 'take', count: 1, to: 'hand' }),
    correct(game, { kind: 'reveal', card: game.held('P8') }),
    correct(game, { kind: 'search', name: 'M' }),
  ];
  const told = (seat: number) => seenBy(game.told, seat).map(({ text }) => text);
  expect(said.join()).not.toMatch(/P\d/);
  expect(told(0)).toContain('From the top: P7 and M.');
  expect(told(1)).toEqual(['Ann reveals P8.', 'The search finds M.']);
  expect(game.names(game.state.hands[0]!)).toEqual(['P8', 'P7', 'M']);
  expect(() => correct(game, { kind: 'reveal', card: game.state.hands[1]![0]!.handle })).toThrow('that you can see');
});
