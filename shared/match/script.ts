// The way from a record in a file to a position that the server can trust. A file's states could be anything, so only
// its lists, secret and causes are sent, and the rules make the position again from those.
import { defaultOptions, type Game, type GameState, type Setup } from '../engine/game';
import { Refusal, refuse } from '../engine/refusal';
import { must } from '../engine/value';
import { sealOf } from './dice';
import { openingState } from './draft';
import { Match } from './match';
import { checksum } from './proof';
import type { Cause, MatchRecord, Script } from './protocol';
import { checked } from './requests';
import { checkSeatCount, chosenList, chosenOptions } from './seating';
import { isEndless } from './table-state';

const ASTRAY = 'The record was altered, or was made under rules that have changed since.';

/** `state` is the record's own, after `move`. Null if the record does not hold the match's beginning. */
export function scriptOf(record: MatchRecord, move: number, state: GameState): Script | null {
  const { game, options, seats, lists, seals, moves } = record;
  const [seal] = seals;
  if (lists?.length !== seats.length || !seal?.secret) return null;
  return {
    game,
    options,
    seats: seats.map(({ name, bot }, seat) => ({ name, bot: bot !== null, list: must(lists[seat]) })),
    secret: seal.secret,
    contributions: seal.contributions,
    causes: moves.slice(1, move + 1).map(({ cause }) => cause),
    position: checksum(state),
  };
}

/** Checks the script's terms and lists as a waiting room would. */
export function setupOf(game: Game, script: Script): Setup {
  if (isEndless(game)) refuse('There is no match to play on at this table.');
  checkSeatCount(game, script.seats.length);
  const options = chosenOptions(game, { ...defaultOptions(game), ...game.quick.options }, script.options);
  return { options, seats: script.seats.map((seat) => ({ ...seat, list: chosenList(game, options, seat.list) })) };
}

/** Checks a cause as the host would have, had a player sent it. */
function allowed({ rules, position }: Match, seats: number, cause: Cause): Cause {
  if ('seat' in cause && cause.seat >= seats) refuse('There is no such seat.');
  switch (cause.kind) {
    case 'answer':
      return { ...cause, answer: checked(rules.answerSchema, cause.answer, 'The answer is malformed') };
    case 'command': {
      const commands = rules.commands ?? refuse('This game has no commands.');
      const command = checked(commands.schema, cause.command, 'The command is malformed');
      // Putting it into words is also what refuses one that makes no sense.
      commands.proposal(position.state, cause.seat, command);
      return { ...cause, command };
    }
    case 'concede':
      return rules.isOut?.(position.state, cause.seat) ? refuse('That seat is out of the game.') : cause;
    case 'undo':
      return position.recent.some(({ index }) => index === cause.from) ? cause : refuse('It takes back too much.');
    case 'notice':
      return cause;
    default:
      return refuse('The match has already begun.');
  }
}

/** `breathe` is awaited between moves, so that a long script holds up nobody else. */
export async function perform(
  game: Game,
  setup: Setup,
  script: Script,
  breathe: () => Promise<unknown>,
): Promise<GameState> {
  const seal = sealOf(script.secret, script.contributions);
  const match = Match.from(game.rules, openingState(game, setup));
  match.play({ kind: 'start' }, seal);
  for (const cause of script.causes) {
    await breathe();
    try {
      match.play(allowed(match, setup.seats.length, cause), seal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(`The rules refuse move ${match.position.length}. ${error.message} ${ASTRAY}`);
    }
  }
  const { state } = match.position;
  return checksum(state) === script.position ? state : refuse(`The moves do not lead to this position. ${ASTRAY}`);
}
