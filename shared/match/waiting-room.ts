// What people do before a match, up to the moment when the last of them is ready.
import type { Seat } from '../engine/game';
import { refuse } from '../engine/refusal';
import { equal } from '../engine/value';
import type { Draft } from './draft';
import type { WaitingRoomAction } from './protocol';
import {
  addSeat,
  changeOptions,
  checkSeatCount,
  chosenLevel,
  chosenList,
  chosenOptions,
  inspectLists,
  seatBot,
  seatPerson,
} from './seating';
import { holderOf, isEndless, type Person, type SeatState, type TableState } from './table-state';

type Only<Kind> = Extract<WaitingRoomAction, { kind: Kind }>;

function seatAt(table: TableState, seat: Seat): SeatState {
  return table.seats[seat] ?? refuse('There is no such seat.');
}

function requireOwner(table: TableState, person: Person): void {
  if (table.owner !== person) refuse('Only whoever opened the table can change that.');
}

/** Everything that saying ready agrees to. */
function terms({ options, clock, seats }: TableState): unknown {
  return { options, clock, seats: seats.map(({ list, bot }) => ({ list, bot })) };
}

function changeTerms({ game }: Draft, table: TableState, { seats, options, clock, listed }: Only<'terms'>): void {
  if (options) changeOptions(game, table, chosenOptions(game, table.options, options));
  if (clock !== undefined && !isEndless(game)) table.clock = clock;
  if (listed !== undefined) table.listed = listed;
  if (seats === undefined) return;
  checkSeatCount(game, seats);
  while (table.seats.length < seats) addSeat(game, table);
  while (table.seats.length > seats) {
    const open = table.seats.findLastIndex((seat) => holderOf(seat) === 'open');
    const spare = open >= 0 ? open : table.seats.findLastIndex((seat) => holderOf(seat) === 'bot');
    if (spare < 0) refuse('Somebody must stand up first.');
    table.seats.splice(spare, 1);
  }
}

function sit(table: TableState, person: Person, { name, seat: wanted }: Only<'sit'>): void {
  const seat = wanted === undefined ? table.seats.find((any) => holderOf(any) === 'open') : seatAt(table, wanted);
  if (!seat) refuse('Every seat is taken.');
  if (holderOf(seat) !== 'open') refuse('That seat is taken.');
  seatPerson(table, seat, person, name);
}

function sitLate(draft: Draft, person: Person, name: string): void {
  const { game } = draft;
  const table = draft.edit();
  if (table.seats.some((seat) => seat.person === person)) refuse('You already have a seat.');
  if (table.seats.length >= game.seats.max) refuse('Every seat is taken.');
  const seat = addSeat(game, table);
  seatPerson(table, seat, person, name);
  inspectLists(game, table);
  draft.play({ kind: 'join', seat: table.seats.length - 1, name: seat.name });
}

/** Adds a browser's part to the secret in use. */
function contribute(draft: Draft, person: Person, entropy: string): void {
  const held = draft.edit().seats.filter((seat) => seat.person === person);
  if (held.length === 0) refuse('Take a seat first.');
  if (held.every((seat) => seat.entropy)) refuse('Your part in these dice has already been given.');
  for (const seat of held) seat.entropy ??= entropy;
  draft.seal();
}

function apply(draft: Draft, table: TableState, person: Person, action: WaitingRoomAction): void {
  if (action.kind === 'sit') return sit(table, person, action);
  if (action.kind === 'terms') {
    requireOwner(table, person);
    return changeTerms(draft, table, action);
  }
  if (action.kind === 'ready' || action.kind === 'unready') {
    const held = table.seats.filter((seat) => seat.person === person);
    // The owner of a table of bots holds no seat, but still starts it.
    if (held.length === 0 && table.owner !== person) refuse('Take a seat first.');
    for (const seat of held) seat.entropy = action.kind === 'ready' ? action.entropy : null;
    return;
  }

  const seat = seatAt(table, action.seat);
  if (seat.person !== person) {
    if (action.kind === 'rename' || (seat.person && action.kind !== 'stand')) refuse("That is somebody else's seat.");
    requireOwner(table, person);
  }
  switch (action.kind) {
    case 'stand':
      Object.assign(seat, { person: null, bot: null, name: '', entropy: null });
      return;
    case 'rename':
      return seatPerson(table, seat, person, action.name);
    case 'list':
      seat.list = chosenList(draft.game, table.options, action.list);
      return;
    case 'bot':
      requireOwner(table, person);
      return seatBot(table, seat, chosenLevel(draft.game, action.level));
  }
}

export function arrange(draft: Draft, person: Person, action: WaitingRoomAction): void {
  if (draft.table.phase !== 'waiting') {
    if (action.kind === 'sit' && isEndless(draft.game)) return sitLate(draft, person, action.name);
    if (action.kind === 'ready' && isEndless(draft.game)) return contribute(draft, person, action.entropy);
    refuse('The match has already begun.');
  }
  const agreed = terms(draft.table);
  const table = draft.edit();
  apply(draft, table, person, action);
  if (action.kind === 'unready' || action.kind === 'stand') table.quick = false;
  if (!equal(agreed, terms(table))) {
    if (table.position) refuse('This match goes on from a position, so its terms are set.');
    inspectLists(draft.game, table);
    table.quick = false;
    for (const seat of table.seats) seat.entropy = null;
  }
  const allReady = table.seats.every((seat) => (seat.person ? seat.entropy : seat.bot) !== null);
  if (action.kind === 'ready' && allReady) draft.begin();
}
