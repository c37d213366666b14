import { expect, test } from 'vitest';
import { troop } from '../skirmish';
import { Field, HERO } from './field';

const OURS = [troop('', 2, 2), troop('', 6, 2)];
const THEIRS = [troop('', 46, 46), troop('', 42, 46)];

test('First Blood scores the first kill of each Round, and no other', () => {
  const field = new Field(OURS, THEIRS, { encounter: 'first-blood' });
  expect(field.slay(0, 2).slay(2, 1).victoryPhase()).toEqual([0, 1]);
  field.state.round++;
  expect(field.victoryPhase()).toEqual([0, 0]);
});

test('Vendetta scores 2 while your own marked card lives, and 1 once it does not', () => {
  const field = new Field(OURS, THEIRS, { encounter: 'vendetta', first: [{ kind: 'scenario-command' }] });
  expect(() => field.answer({ kind: 'name-card', card: 1 })).toThrow('Mark an enemy card');
  field.answer({ kind: 'name-card', card: 2 });
  field.answer({ kind: 'name-card', card: 0 });
  expect(field.victoryPhase()).toEqual([0, 0]);
  expect(field.slay(2).victoryPhase()).toEqual([2, 0]);
  expect(field.slay(0).victoryPhase()).toEqual([1, 1]);
});

test('Last Stand scores 2 for more cards left and 1 for more wiped out, by terrain too', () => {
  const field = new Field([...OURS, troop('', 10, 2), troop('', 20, 2)], THEIRS, { encounter: 'last-stand' });
  expect(field.slay(1, null).endOfBattle()).toEqual([2, 1]);
});

test('Conquest of Champions scores kills in Duels, and more Characters at the end', () => {
  const field = new Field([troop('', 2, 2, HERO)], [troop('', 20, 46, HERO), ...THEIRS], {
    encounter: 'conquest-of-champions',
  });
  expect(field.slay(1, 0, true).slay(2, 0).victoryPhase()).toEqual([1, 0]);
  expect(field.endOfBattle()).toEqual([1, 0]);
});

test('Reconnaissance scores a clear zone, and only a Character in the enemy’s', () => {
  const scouting = (more = {}) =>
    new Field([troop('', 2, 40, more)], THEIRS, { encounter: 'reconnaissance' }).endOfBattle();
  expect(scouting()).toEqual([1, 0]);
  expect(scouting(HERO)).toEqual([3, 0]);
});

test('Turn the Tide gives 1 to whoever is behind once the Round is scored', () => {
  expect(new Field([troop('', 24, 24)], THEIRS, { encounter: 'turn-the-tide' }).victoryPhase()).toEqual([2, 1]);
  expect(new Field(OURS, THEIRS, { encounter: 'turn-the-tide' }).victoryPhase()).toEqual([0, 0]);
});
