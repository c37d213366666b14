import { expect, test, vi } from 'vitest';
import { advise } from '../../../../client/games/vanguard/hint';
import type { Bot } from '../../../../shared/engine/game';
import { DECKS } from '../../../../shared/games/vanguard/decks';
import type { Vanguard } from '../../../../shared/games/vanguard/state';
import { beginGame, hardAt } from '../../../shared/games/vanguard/bot-game';
import { position, unit, type Position } from '../../../shared/games/vanguard/position';

// The build supplies the cards' icons, and nothing is painted here.
vi.mock('virtual:card-icons', () => ({ default: {} }));

const hard = hardAt(0);

function hintIn({ rules, state, decision, random }: Position) {
  const view = rules.view(state, decision.seat);
  return advise(view, decision, hard.choose(view, decision, random));
}

test('every answer of the hard bot has a reason in words', () => {
  const reasons: string[] = [];
  const hinted: Bot<Vanguard> = {
    choose(view, decision, random) {
      const answer = hard.choose(view, decision, random);
      reasons.push(advise(view, decision, answer).reason);
      return answer;
    },
  };
  beginGame(DECKS.slice(2), 1).playOut([hinted, hinted], 1);
  expect(reasons.length).toBeGreaterThan(50);
  expect(reasons.filter((reason) => !/\w.*\.$/.test(reason) || /undefined|null|NaN/.test(reason))).toEqual([]);
});

test('a hint says why a unit stays standing, and why one attacks short of the mark', () => {
  const withDirk = (text: string) => {
    const game = position({ 'front-left': unit('Dirk', 2, text) });
    game.piece('Chief').rested = true;
    return hintIn(game.pass());
  };
  expect(withDirk('')).toMatchObject({ move: 'End turn', reason: expect.stringContaining('No attack that is left') });
  expect(
    withDirk('[AUTO](RC):When this unit attacks, this unit gets [Power] +3000 until end of that battle.').reason,
  ).toBe('9000 against 10000 misses as it stands, but an ability may add power.');
});
