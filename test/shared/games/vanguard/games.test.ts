import { describe, expect, test } from 'vitest';
import { shuffle, type Random } from '../../../../shared/engine/random';
import { bots } from '../../../../shared/games/vanguard/bots';
import type { Deck } from '../../../../shared/games/vanguard/card';
import { DECKS } from '../../../../shared/games/vanguard/decks';
import { vanguard } from '../../../../shared/games/vanguard/game';
import { manualText } from '../../../../shared/games/vanguard/library';
import { isHidden, type State } from '../../../../shared/games/vanguard/state';
import { expectSecretsKept } from '../../../support/secrets';
import { beginGame, hardAt, playGame } from './bot-game';

const pair = (seed: number): Deck[] => [DECKS[seed % 4]!, DECKS[(seed + 1 + (Math.floor(seed / 4) % 3)) % 4]!];

describe('the decks that ship', () => {
  test.each(DECKS)('$name is legal, of one clan, and enforced in full', (deck) => {
    expect(vanguard.lists.problems(vanguard.lists.schema.parse(deck), {}, [])).toEqual([]);
    expect(new Set(deck.entries.map(({ card }) => card.clan))).toEqual(new Set([deck.name]));
    expect(deck.entries.flatMap(({ card }) => manualText(card))).toEqual([]);
  });
});

describe('bots', () => {
  test('normal beats random, with every card accounted for after every decision', () => {
    const winners = Array.from(
      { length: 12 },
      (_, seed) => playGame(pair(seed), [bots.normal, bots.random], seed).winner,
    );
    expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(11);
  });

  test('a game goes on alike after its state has been through JSON', () => {
    const [plain, reloaded] = [beginGame(pair(2), 5), beginGame(pair(2), 5)];
    plain.playOut([bots.normal, bots.normal], 5);
    reloaded.playOut([bots.normal, bots.normal], 5, () => {
      reloaded.state = {
        ...JSON.parse(JSON.stringify({ ...reloaded.state, fixed: null })),
        fixed: reloaded.state.fixed,
      };
    });
    expect(reloaded.events).toEqual(plain.events);
  });
});

describe('secrets', () => {
  /** Deals the other seat's hidden cards afresh, and reorders the seat's own deck except what it is looking at. */
  function swap(state: State, seat: number, random: Random) {
    const frames = state.stack.flatMap((step) => (step.kind === 'resolve' ? step.frame : []));
    const inUse = new Set(frames.flatMap(({ looked, chosen }) => [...looked, ...chosen].map(({ id }) => id)));
    for (const owner of [seat, 1 - seat]) {
      const unknown = state.pieces.filter(
        (piece) =>
          piece.seat === owner &&
          !inUse.has(piece.id) &&
          piece.zone !== 'vanguard' &&
          (owner === seat ? piece.zone === 'deck' : isHidden(piece)),
      );
      const defs = shuffle(
        unknown.map(({ def }) => def),
        random,
      );
      unknown.forEach((piece, index) => (piece.def = defs[index]!));
    }
  }

  test.each([0, 1, 2, 3])('no message or bot choice depends on what a seat cannot know, game %i', (seed) => {
    const seats = pair(seed).map((list) => ({ list, bot: 'normal' }));
    expect(expectSecretsKept(vanguard, { seats, seed, swap }).moves).toBeGreaterThan(10);
  });

  test('nor does the search of hard, which chooses alike when it is asked again', () => {
    const seats = pair(4).map((list, seat) => ({ list, bot: seat === 0 ? 'hard' : 'easy' }));
    const game = { ...vanguard, bots: { ...bots, hard: hardAt(0.03) } };
    expect(expectSecretsKept(game, { seats, seed: 4, swap, every: 7 }).positions).toBeGreaterThan(10);
  });
});
