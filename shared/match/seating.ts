// Setting a table: its seats, their lists and the game's options, each checked as it comes in.
import { defaultOptions, type Game, type GameState, type GameTypes } from '../engine/game';
import { refuse } from '../engine/refusal';
import { equal, must } from '../engine/value';
import { capitalised, counted, listed } from '../engine/words';
import type { NewSeat, NewTable, PlayOn } from './protocol';
import { checked } from './requests';
import { isEndless, type Person, type SeatState, type TableState } from './table-state';

type List = GameTypes['list'];
type Options = Record<string, string>;

export function chosenOptions(game: Game, current: Options, wanted: Options = {}): Options {
  for (const [key, value] of Object.entries(wanted)) {
    const option = game.options.find((known) => known.key === key) ?? refuse(`${game.title} has no option "${key}".`);
    const values = option.choices.map((choice) => choice.value);
    if (value === current[key] || values.includes(value)) continue;
    refuse(`${option.label} cannot be "${value}". It may be ${listed(values, 'or')}.`);
  }
  return { ...current, ...wanted };
}

export function chosenList(game: Game, options: Options, list: unknown): List {
  const { lists } = game;
  if (typeof list !== 'string') return checked(lists.schema, list, `That ${lists.noun} cannot be used`);
  return (
    lists.ready(options).find(({ name }) => name === list) ?? refuse(`No ready ${lists.noun} is called "${list}".`)
  );
}

/** The levels that can be seated at a table, the weakest first. `random` is only for tests and simulations. */
export function levelsOf(game: Game): string[] {
  return ['easy', 'normal', 'hard'].filter((level) => Object.hasOwn(game.bots, level));
}

export function chosenLevel(game: Game, level = 'normal', levels = levelsOf(game)): string {
  if (levels.includes(level)) return level;
  if (levels.length === 0) refuse(`${game.title} seats no bots.`);
  return refuse(`${game.title} has no "${level}" bot. It has ${listed(levels)}.`);
}

export function checkSeatCount({ title, seats: { min, max } }: Game, count: number): void {
  if (count < min || count > max) refuse(`${title} seats ${min === max ? '' : `${min} to `}${counted(max, 'player')}.`);
}

/** A list that ships and, if possible, that nobody at the table has. */
function spareList(game: Game, options: Options, seats: SeatState[]): List {
  const ready = game.lists.ready(options);
  const spare = ready.find(({ name }) => seats.every((seat) => seat.list.name !== name));
  return must(spare ?? ready[seats.length % ready.length], `A ready ${game.lists.noun}`);
}

export function addSeat(game: Game, table: TableState, list = spareList(game, table.options, table.seats)): SeatState {
  const summary = { name: list.name, subtitle: '', lines: [] };
  const seat = { person: null, name: '', bot: null, list, summary, problems: [], entropy: null };
  return must(table.seats[table.seats.push({ ...seat, acceptsCorrections: false }) - 1]);
}

/** Names at a table differ, so that the log can tell its seats apart. */
function distinctName({ seats }: TableState, seat: SeatState, wanted: string): string {
  const taken = seats.filter((other) => other !== seat).map((other) => other.name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

export function seatPerson(table: TableState, seat: SeatState, person: Person, name: string): void {
  Object.assign(seat, { person, bot: null, name: distinctName(table, seat, name) });
}

export function seatBot(table: TableState, seat: SeatState, level: string): void {
  const name = distinctName(table, seat, level === 'normal' ? 'Bot' : `${capitalised(level)} bot`);
  Object.assign(seat, { person: null, bot: level, name, entropy: null });
}

/** New options may change what ships, such as the points of a warband. Lists that people brought stay. */
export function changeOptions(game: Game, table: TableState, options: Options): void {
  const [before, after] = [game.lists.ready(table.options), game.lists.ready(options)];
  table.options = options;
  for (const seat of table.seats) {
    const shipped = before.findIndex((list) => equal(list, seat.list));
    if (shipped >= 0)
      seat.list = after.find(({ name }) => name === seat.list.name) ?? after[shipped] ?? after[0] ?? seat.list;
  }
}

/** Sums up every list, and names the rules that it breaks. */
export function inspectLists({ lists }: Game, { seats, options }: TableState): void {
  seats.forEach((seat, index) => {
    const earlier = seats.slice(0, index).map(({ list }) => list);
    seat.summary = { ...lists.summary(seat.list), name: seat.list.name };
    seat.problems = lists.problems(seat.list, options, earlier);
  });
}

export interface Founding {
  id: string;
  secret: string;
  owner: Person;
}

function emptyTable(game: string, { id, secret, owner }: Founding): TableState {
  return {
    id,
    game,
    phase: 'waiting',
    owner,
    listed: false,
    quick: false,
    options: {},
    clock: null,
    seats: [],
    position: null,
    playedOn: false,
    secret,
    seals: [],
    proposal: null,
    proposals: 0,
    transfers: [],
    chat: [],
    result: null,
    rematch: null,
  };
}

export function newTable(game: Game, request: NewTable, founding: Founding): TableState {
  const newcomers = request.quick === true && !request.seats;
  // The newcomer's options need not be among the listed choices. A lesson asks for them with lists of its own.
  const quickTerms = newcomers || (request.quick === true && equal(request.options, game.quick.options));
  const usual = { ...defaultOptions(game), ...(quickTerms && game.quick.options) };
  const table: TableState = {
    ...emptyTable(game.id, founding),
    listed: request.listed ?? false,
    quick: request.quick ?? false,
    options: chosenOptions(game, usual, request.options),
    clock: isEndless(game) ? null : (request.clock ?? null),
  };
  const count = newcomers ? game.quick.lists.length : game.seats.min;
  const others = newcomers ? 'bot' : 'open';
  const seats = request.seats ?? Array.from({ length: count }, (_, at): NewSeat => ({ holder: at ? others : 'me' }));
  checkSeatCount(game, seats.length);
  if (table.quick && seats.some(({ holder }) => holder === 'open')) refuse('A quick match can have no open seat.');

  seats.forEach(({ holder, level, list }, index) => {
    const fallback = newcomers ? game.quick.lists[index] : undefined;
    const seat = addSeat(game, table, list === undefined ? fallback : chosenList(game, table.options, list));
    if (holder === 'bot') seatBot(table, seat, chosenLevel(game, level));
    if (holder === 'me') seatPerson(table, seat, founding.owner, request.name);
  });
  inspectLists(game, table);
  return table;
}

/** The same people, lists and terms, with a new secret. */
export function rematchOf(table: TableState, founding: Founding): TableState {
  const { listed, options, clock } = table;
  const seats = table.seats.map((seat) => ({
    ...seat,
    bot: seat.person ? null : seat.bot,
    entropy: null,
    acceptsCorrections: false,
  }));
  return { ...emptyTable(table.game, founding), quick: true, listed, options, clock, seats };
}

/** A table that goes on from a position, with its owner in one seat and bots in the others. */
export function continuation(
  game: Game,
  { options, seats }: { options: Options; seats: { name: string; list: List }[] },
  state: GameState,
  { seat: taken, level }: PlayOn,
  founding: Founding,
): TableState {
  if (state.result) refuse('The game is over at that point. Pick an earlier one.');
  const { name } = seats[taken] ?? refuse('There is no such seat.');
  if (game.rules.isOut?.(state, taken)) refuse(`${name} is out of the game at that point.`);
  const table = { ...emptyTable(game.id, founding), quick: true, options, position: JSON.stringify(state) };
  // The log goes on in the names that the match began with, so the seats keep them.
  seats.forEach(({ name, list }, seat) => {
    const holder = seat === taken ? { person: founding.owner } : { bot: chosenLevel(game, level) };
    Object.assign(addSeat(game, table, list), { name, ...holder });
  });
  inspectLists(game, table);
  return table;
}
