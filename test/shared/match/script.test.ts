import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, type Game } from '../../../shared/engine/game';
import { Refusal } from '../../../shared/engine/refusal';
import { findGame, GAMES } from '../../../shared/games/registry';
import { parseJson } from '../../../shared/match/json';
import type { MatchRecord, PlayOn, Script } from '../../../shared/match/protocol';
import { readRecord } from '../../../shared/match/read-record';
import { Replay } from '../../../shared/match/replay';
import { checked, playOnSchema } from '../../../shared/match/requests';
import { perform, scriptOf, setupOf } from '../../../shared/match/script';
import { playGame } from '../../../shared/match/simulate';
import { mutations } from '../../support/mutations';
import { toyGame } from '../../support/toy-game';

function recordOf(game: Game) {
  const seats = game.quick.lists.map((list) => ({ bot: 'random', list }));
  return readRecord(JSON.stringify(playGame(game, { seats, options: game.quick.options, seed: 1 }).record()));
}

function positionIn(game: Game, record: MatchRecord) {
  const move = Math.min(80, record.moves.length - 2);
  const state = new Replay(record, game.rules.view).state(move);
  return { state, script: scriptOf(record, move, state)! };
}

/** As the server takes it in. */
async function performed(game: Game, text: string) {
  const request = checked(playOnSchema, { from: { script: parseJson(text, 32) }, seat: 0 }, 'It is malformed');
  const { script } = request.from as Extract<PlayOn['from'], { script: Script }>;
  return perform(game, setupOf(game, script), script, async () => undefined);
}

test.each(GAMES)('the rules of $title make a record’s position again from its script', async (game) => {
  const { state, script } = positionIn(game, recordOf(game));
  expect(await performed(game, JSON.stringify(script))).toEqual(state);
});

const toy = anyGame(toyGame);
const { script: good, state } = positionIn(toy, recordOf({ ...toy, bots: { random: toy.bots.normal! } }));

test.each<[string, Partial<Script>, RegExp]>([
  ['another secret', { secret: '0'.repeat(64) }, /was altered/],
  ['a move left out', { causes: good.causes.slice(1) }, /refuse move 2\./],
  ['a position of its own', { position: '0'.repeat(64) }, /do not lead to this position/],
  ['a seat that is not there', { causes: [{ kind: 'concede', seat: 2 }] }, /no such seat/],
  ['a second start', { causes: [{ kind: 'start' }] }, /already begun/],
  ['an undo of nothing', { causes: [{ kind: 'undo', seat: 0, from: 9 }] }, /takes back too much/],
  ['an unknown command', { causes: [{ kind: 'command', seat: 0, command: { kind: 'win' } }] }, /malformed/],
  ['terms that are not offered', { options: { goal: '1' } }, /Goal cannot be "1"/],
  ['one seat', { seats: good.seats.slice(1) }, /seats 2 to 4/],
  ['a bad list', { seats: good.seats.map((seat) => ({ ...seat, list: { name: 'x'.repeat(41) } })) }, /cannot be used/],
])('a script with %s is refused', async (_name, change, reason) => {
  await expect(performed(toy, JSON.stringify({ ...good, ...change }))).rejects.toThrow(reason);
});

test('a dice table cannot be played on', () => {
  expect(() => setupOf(findGame('dice')!, good)).toThrow(/no match to play on/);
});

test('however mangled, a script is either refused or gives the record’s position', async () => {
  for (const text of fc.sample(mutations(good), { seed: 1, numRuns: 300 })) {
    const outcome = await performed(toy, text).catch((error: unknown) => error);
    if (!(outcome instanceof Refusal)) expect(outcome).toEqual(state);
  }
});
