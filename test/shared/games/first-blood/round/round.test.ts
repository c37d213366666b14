import { describe, expect, test } from 'vitest';
import { firstBloodRules } from '../../../../../shared/games/first-blood/rules';
import type { State } from '../../../../../shared/games/first-blood/types';
import { Skirmish, troop } from '../skirmish';

const wholeBattle = (dice: number[], arrange: (state: State) => void = () => undefined) =>
  new Skirmish([troop('', 10, 10), troop('', 14, 10)], [troop('', 40, 40)], {
    dice,
    arrange(state) {
      Object.assign(state, { round: 0, stack: [{ kind: 'round' }] });
      arrange(state);
    },
  });

describe('Supremacy', () => {
  test('goes to the lower die, and level players roll a tie again', () => {
    expect(wholeBattle([2, 5]).decision.seat).toBe(0);
    expect(wholeBattle([3, 3, 4, 1]).decision.seat).toBe(1);
  });

  test('on a tie is for the player who is behind to give or take', () => {
    const battle = wholeBattle([3, 3], (state) => (state.score = [2, 1]));
    expect(battle.decision.seat).toBe(1);
    expect(battle.choose('Go second').state.supremacy).toBe(0);
  });
});

describe('the Round', () => {
  test('alternates cards, and skips a player who has none left', () => {
    const battle = wholeBattle([5, 2]);
    battle.rolls(1, 2).choose('Hold').choose('Hold').choose('Hold');
    expect(battle.all('card').map(({ side }) => side)).toEqual([1, 0, 0]);
    expect(battle.state).toMatchObject({ round: 2, usedCards: [] });
  });

  test('discards a card whose Warriors are all Slain', () => {
    const battle = wholeBattle([1, 2], (state) => (state.warriors[1]!.status = 'slain'));
    expect(battle.rolls(1, 2).choose('Hold').choose('Hold').state.discardedCards).toEqual([1]);
  });

  test.each([
    [[9, 0], [0]],
    [[0, 0], []],
  ])('comes six times, and a score of %j is won by %j', (score, winners) => {
    const battle = wholeBattle([1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2], (state) => Object.assign(state, { score }));
    while (!battle.state.result) battle.answer(battle.decision.default);
    expect(battle.state).toMatchObject({ round: 6, phase: 'over', result: { winners } });
  });

  test('ends at once when a player concedes', () => {
    const battle = wholeBattle([1, 2]);
    battle.act((play) => firstBloodRules.concede(play, 0));
    expect(battle.state.result).toEqual({ winners: [1], reason: 'Side 0 conceded.' });
  });
});
