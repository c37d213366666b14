import { createCipheriv, createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGame } from '../../../shared/engine/game';
import { Unreadable } from '../../../shared/engine/list-rules';
import { KeyedDice, sealOf } from '../../../shared/match/dice';
import { recordOf, verifyRecord } from '../../../shared/match/proof';
import type { MatchRecord } from '../../../shared/match/protocol';
import { readRecord } from '../../../shared/match/read-record';
import { diceTally, Replay } from '../../../shared/match/replay';
import { playGame, simulate } from '../../../shared/match/simulate';
import { mutations } from '../../support/mutations';
import { expectSecretsKept } from '../../support/secrets';
import { type Toy, toyGame } from '../../support/toy-game';

const seats = ['Hare', 'Fox'].map((name) => ({ bot: 'normal', list: { name } }));
const played = playGame(toyGame, { seats, seed: 1 });
const text = JSON.stringify(played.record());
const ROLLS = played.decisions - 2;

describe('the dice', () => {
  test('are the ChaCha20 keystream of the secret and the contributions, as another implementation gives it', () => {
    const key = createHash('sha256').update('dice:secret:one:two').digest();
    const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(160));
    const dice = new KeyedDice(sealOf('secret', ['one', 'two']), 3);
    for (let draw = 3; draw < 40; draw++) expect(dice.below(6)).toBe(stream.readUInt32LE(draw * 4) % 6);
  });

  test('are even, also over a range where a plain remainder would not be', () => {
    const dice = new KeyedDice(sealOf('secret', []), 0);
    const thirds = [0, 0, 0];
    for (let draw = 0; draw < 3000; draw++) thirds[Math.floor(dice.below(3 * 2 ** 30) / 2 ** 30)]!++;
    for (const count of thirds) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('the proof', () => {
  test('holds for a record as it was made', () => {
    expect(verifyRecord(readRecord(text))).toEqual({ ok: true, rolls: ROLLS, sealed: 0, problems: [] });
  });

  const roll = (record: MatchRecord) => record.moves[4]!.told[0]!.event.rolls![0]!;
  const alter = (faces: number[]) => (faces[0] = (faces[0]! % 5) + 1);
  test.each<[string, (record: MatchRecord) => unknown, RegExp]>([
    ['a face in the log', (record) => alter(roll(record).faces), /Move 4: the roll of/],
    [
      'a face and its draw',
      (record) => (record.moves[4]!.draws!.values[0] = alter(roll(record).faces) - 1),
      /Move 4: draw 1 /,
    ],
    ['a roll left out', (record) => record.moves.splice(4, 1), /Move 4: draws are missing/],
    ['the secret', (record) => (record.seals[0]!.secret = 'other'), /not the one that was committed to/],
    ['a secret withheld', (record) => (record.seals[0]!.secret = null), /not been revealed/],
    ['the contributions', (record) => record.seals[0]!.contributions.push('more'), /is not what the secret gives/],
    ['a second key', (record) => record.seals.push({ ...record.seals[0]!, counter: 2 }), /new key during the match/],
    ['a part from nobody', (record) => record.seals[0]!.contributions.push('more'), /no player gave/],
    [
      'parts in an order of the server’s choosing',
      (record) => {
        for (const seat of record.seats) seat.bot = null;
        record.seals[0]!.contributions = ['b', 'a'];
      },
      /no player gave/,
    ],
  ])('fails for %s, even with the checksum made anew', (_name, change, problem) => {
    const record = readRecord(text);
    change(record);
    const { ok, problems } = verifyRecord(recordOf(record));
    expect([ok, problems.join()]).toEqual([false, expect.stringMatching(problem)]);
  });

  test('notices any other edit, and a commitment or contribution that is not the browser’s', () => {
    const record = readRecord(text);
    const { commitment } = record.seals[0]!;
    const witnesses = ['other', commitment].map((commitment) => ({ commitment, entropy: 'mine' }));
    expect(verifyRecord(record, witnesses).problems).toEqual([
      expect.stringMatching(/was shown/),
      expect.stringMatching(/left out/),
    ]);
    expect(verifyRecord(readRecord(text.replace('gains', 'loses'))).problems).toEqual([
      expect.stringMatching(/changed/),
    ]);
  });
});

describe('a record', () => {
  test('replays from either side or with all revealed', () => {
    const replay = new Replay(readRecord(text), anyGame(toyGame).rules.view);
    expect(replay.state(replay.length - 1)).toEqual(played.state);
    expect(replay.sight(2, 0)).toMatchObject({ view: { lucky: [1, null] }, deciding: [0] });
    expect(replay.sight(2, 1).log.map(({ event }) => event.text)).toEqual(['A face is picked.', 'You pick 1.']);
    expect(replay.sight(2, 'all').view).toMatchObject({ lucky: [1, 1] });
  });

  test('tallies each seat’s dice, which in this game add up to its score', () => {
    const tallies = diceTally(readRecord(text));
    expect(tallies.map(({ counts }) => counts.reduce((sum, count, at) => sum + count * (at + 1), 0))).toEqual(
      played.state.scores,
    );
    expect(tallies[0]!.expected + tallies[1]!.expected).toBeCloseTo(ROLLS / 6);
  });

  test.each([
    [text.replace('"format":1', '"format":2'), /format 2, newer than this program/],
    [text.slice(0, -20), /not JSON, or it is cut short/],
    ['{"name":"A deck"}', /not a Musterhall record/],
    [text.replace('"told"', '"said"'), /damaged.*moves\.0\.told/],
    [text.replace('["lucky",0]', '["luck",0]'), /does not exist/],
    ['['.repeat(100_000) + ']'.repeat(100_000), /nested more than/],
  ])('that cannot be read says why (%#)', (bad, reason) => expect(() => readRecord(bad)).toThrow(reason));

  test('however mangled, is either refused or safe to verify, tally and step through', () => {
    fc.assert(
      fc.property(mutations(JSON.parse(text)), (mangled) => {
        let record: MatchRecord;
        try {
          record = readRecord(mangled);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Unreadable);
        }
        expect(verifyRecord(record).ok).toBe(JSON.stringify(record) === text);
        diceTally(record);
        new Replay(record, (state) => state).sight(record.moves.length - 1, 0);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('a series of bot games', () => {
  test('is the same for the same seed, and moves each bot along the seats with its list', () => {
    const first: string[] = [];
    const fixture = { seats: [seats[0]!, { bot: 'random', list: { name: 'Crow' } }], seed: 5, games: 4 };
    const tally = simulate(toyGame, {
      ...fixture,
      onGame: (game) => first.push(Object.values(game.record().seats[0]!).join()),
    });
    expect(first.slice(0, 2)).toEqual(['Bot 1,normal,Hare', 'Bot 2,random,Crow']);
    expect(simulate(toyGame, fixture)).toEqual(tally);
    expect(tally.wins[0]! + tally.wins[1]! + tally.draws).toBe(4);
  });

  test('stops at an illegal answer, and names the game', () => {
    const bots = { normal: { choose: (): Toy['answer'] => ({ kind: 'roll' }) } };
    expect(() => playGame({ ...toyGame, bots }, { seats, seed: 9 })).toThrow(/Game 9 failed at move 1.*1 to 3/);
  });
});

test('the secrecy property holds of a game that keeps its secrets, and fails of one that does not', () => {
  const swap = ({ lucky, scores }: Toy['state'], seat: number) => {
    if (Math.max(...scores) < 10) lucky[1 - seat] &&= 2;
  };
  const trial = { seats, seed: 1, every: 1, swap };
  const leaky = {
    ...toyGame,
    rules: { ...toyGame.rules, view: (state: Toy['state']) => toyGame.rules.view(state, 'all') },
  };
  // A lucky face shows itself at the finish, so only the early positions are swapped.
  expect(expectSecretsKept(toyGame, trial).moves).toBeGreaterThan(2);
  expect(() => expectSecretsKept(leaky, trial)).toThrow(/move 2, seat 1: the sight/);
});
