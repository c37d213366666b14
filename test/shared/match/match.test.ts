import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, defaultOptions, type GameState } from '../../../shared/engine/game';
import { firstBlood } from '../../../shared/games/first-blood/game';
import { sealOf } from '../../../shared/match/dice';
import { openingState } from '../../../shared/match/draft';
import { Match } from '../../../shared/match/match';
import type { Move } from '../../../shared/match/protocol';
import { undoOf } from '../../../shared/match/undo';

const game = anyGame(firstBlood);
const seal = sealOf('secret', []);
const seats = game.quick.lists.map((list, seat) => ({ name: `Player ${seat}`, list, bot: false }));
const start = openingState(game, { seats, options: defaultOptions(game) });

test('undo after undo returns to each earlier state exactly, across notices and reloads', () => {
  const deeds = fc.array(fc.constantFrom('answer', 'answer', 'answer', 'undo', 'undo', 'notice', 'reload'), {
    minLength: 50,
    maxLength: 50,
  });
  let undos = 0;
  const holds = fc.property(deeds, (script) => {
    let match = Match.from(game.rules, start);
    const moves: Move[] = [match.play({ kind: 'start' }, seal)];
    const earlier: GameState[] = [];
    for (const deed of script) {
      const { state, open, recent, counters } = match.position;
      if (deed === 'answer') {
        earlier.push(state);
        moves.push(match.play({ kind: 'answer', seat: open[0]!.seat, answer: open[0]!.default }, seal));
      } else if (deed === 'notice') {
        moves.push(match.play({ kind: 'notice' }, seal, 'Somebody is back.'));
      } else if (deed === 'reload') {
        match = new Match(game.rules, JSON.parse(JSON.stringify({ state: start, length: 0, moves, counters })));
      } else if (earlier.length > 0) {
        moves.push(match.play({ kind: 'undo', seat: 0, from: undoOf(recent, [0, 1])!.from }, seal));
        expect(match.position.state).toEqual(earlier.pop());
        undos++;
      } else expect(undoOf(recent, [0, 1])).toBeNull();
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 4 });
  expect(undos).toBeGreaterThan(20);
});
