import { expect, test } from 'vitest';
import { seenBy } from '../../../../shared/engine/play';
import { corrections } from '../../../../shared/games/hero/corrections';
import { rules } from '../../../../shared/games/hero/rules';
import { queueDeed } from '../../../../shared/games/hero/steps/effects';
import type { Correction } from '../../../../shared/games/hero/types';
import { EVERYWHERE, table } from './table';

function correct(game: ReturnType<typeof table>, correction: Correction, seat = 0) {
  game.act((play) => corrections.apply(play, seat, corrections.schema.parse(correction)));
}

test('health, attack, mana and armor change, and an attack is given back', () => {
  const game = table([{ health: 28 }, {}]);
  for (const stat of ['health', 'attack', 'mana', 'armor'] as const)
    correct(game, { kind: 'modify', card: 0, stat, amount: 3 });
  expect([game.health(0), game.mana(0), game.armor(0)]).toEqual([30, 5, 3]);
  game.attack(0, 1);
  correct(game, { kind: 'turn', card: 0 });
  game.attack(0, 1);
  expect(game.health(1)).toBe(22);
});

test('a waiting attack fails when its attacker is moved away', () => {
  const game = table([{ companions: ['Uprooted Watcher'] }, {}]);
  game.declare('Uprooted Watcher', 1);
  correct(game, { kind: 'move', card: game.handle('Uprooted Watcher'), to: 'hand' }, 1);
  game.passAll();
  expect([game.health(1), game.names(game.state.hands[0]!)]).toEqual([30, ['Uprooted Watcher']]);
});

test('a death outside any action resolves before its player acts again', () => {
  const game = table([{ companions: ['Carrion Crow'] }, {}]);
  correct(game, { kind: 'modify', card: game.handle('Carrion Crow'), stat: 'health', amount: -9 });
  expect([game.decision.detail.kind, game.state.waiting, game.state.hands[0]!.length]).toEqual(['act', [], 1]);
});

test('a death in the window before a turn ends resolves in that turn, and the window opens again', () => {
  const game = table([{}, { companions: ['Carrion Crow'], hand: ['Fireball'], stops: EVERYWHERE }]);
  game.answer({ kind: 'end' });
  correct(game, { kind: 'modify', card: game.handle('Carrion Crow'), stat: 'health', amount: -9 });
  game.answer({ kind: 'pass' });
  expect([game.state.active, game.decision.detail, game.state.hands[1]!.length]).toEqual([
    0,
    { kind: 'respond', to: null },
    2,
  ]);
});

test('a Quest is never taken, and fires when a correction or an undo’s shuffle brings it to the top', () => {
  const game = table([{}, {}], { deck: ['Fireball', 'The Dragon Wakes', 'Arcane Wisp', 'Sun-Hide'] });
  correct(game, { kind: 'take', count: 2, to: 'hand' });
  expect([game.names(game.state.hands[0]!), game.health(1)]).toEqual([['Fireball', 'Arcane Wisp'], 27]);
  expect(JSON.stringify(seenBy(game.told, 1))).not.toMatch(/Fireball|Wisp/);

  const undone = table([{}, {}], { deck: ['The Dragon Wakes'] });
  undone.act((play) => rules.reshuffle!(play));
  expect([undone.health(1), undone.decision.detail.kind]).toEqual([27, 'act']);
});

test('a search for a card that is not in the deck is not refused, which would give a hand away', () => {
  const game = table([{}, { hand: ['Fireball'] }]);
  correct(game, { kind: 'search', name: 'Fireball' });
  expect(game.events.map(({ text }) => text)).toEqual(['The search finds nothing.']);
});

test('a lasting bonus that a spell gives its own hero counts, as its text says', () => {
  const game = table([{}, {}]);
  const effects = [{ kind: 'grow', to: 'self', attack: 1, health: 2 } as const];
  game.act((play) => queueDeed(play, { seat: 0, name: 'Vigour', source: 0 }, { effects }));
  game.attack(0, 1);
  expect([game.health(0), game.health(1)]).toEqual([32, 28]);
});
