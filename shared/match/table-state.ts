// Everything that is stored about a table, apart from its moves. None of it goes to a browser as it is.
import type { Game, GameTypes, Kinded, Result, Seat } from '../engine/game';
import { must } from '../engine/value';
import { fingerprint, type OpenSeal } from './dice';
import type { ChatLine, ClockTerms, Phase, Proposal, SeatInfo, TableInfo, TableSummary, You } from './protocol';

/** The hash of a token. */
export type Person = string;

export interface SeatState extends Pick<SeatInfo, 'name' | 'bot' | 'problems'> {
  person: Person | null;
  list: GameTypes['list'];
  summary: SeatInfo['list'];
  /** The browser's part in the dice. In the waiting room, having given it is being ready. */
  entropy: string | null;
  acceptsCorrections: boolean;
}

export type Motion = { about: 'undo'; from: number } | { about: 'command'; command: Kinded };

export interface TableState {
  id: string;
  game: string;
  phase: Phase;
  owner: Person;
  listed: boolean;
  quick: boolean;
  options: Record<string, string>;
  clock: ClockTerms | null;
  seats: SeatState[];
  /** The state to start from, as JSON, if it is not the game's beginning. */
  position: string | null;
  /** The match began from such a position. */
  playedOn: boolean;
  secret: string;
  seals: OpenSeal[];
  proposal: (Omit<Proposal, 'about'> & { motion: Motion }) | null;
  proposals: number;
  /** The hashes of unused codes that move seats, with whose they move. */
  transfers: { code: string; person: Person }[];
  chat: ChatLine[];
  result: Result | null;
  rematch: string | null;
}

export interface Presence {
  connected(person: Person): boolean;
  claimable(person: Person): boolean;
  spectators: number;
}

export function holderOf({ person, bot }: SeatState): SeatInfo['holder'] {
  if (person) return 'person';
  return bot ? 'bot' : 'open';
}

export function seatsOf({ seats }: TableState, person: Person): Seat[] {
  const held: Seat[] = [];
  seats.forEach((seat, index) => seat.person === person && held.push(index));
  return held;
}

export function nameOf(table: TableState, seat: Seat): string {
  return must(table.seats[seat], 'The seat').name;
}

export function isEndless(game: Game): boolean {
  return game.rules.seatLate !== undefined;
}

export function youAre(table: TableState, person: Person): You {
  return { seats: seatsOf(table, person), owner: table.owner === person };
}

export function tableInfo(game: Game, table: TableState, presence: Presence): TableInfo {
  const { id, phase, listed, quick, options, clock, proposal, rematch } = table;
  return {
    id,
    game: table.game,
    phase,
    listed,
    quick,
    endless: isEndless(game),
    options,
    clock,
    seats: table.seats.map((seat) => ({
      holder: holderOf(seat),
      name: seat.name,
      bot: seat.bot,
      list: seat.summary,
      problems: seat.problems,
      ready: holderOf(seat) === 'bot' || seat.entropy !== null,
      connected: seat.person ? presence.connected(seat.person) : seat.bot !== null,
      claimable: seat.person !== null && !seat.bot && presence.claimable(seat.person),
    })),
    spectators: presence.spectators,
    commitment: fingerprint(table.secret),
    proposal: proposal && {
      id: proposal.id,
      seat: proposal.seat,
      about: proposal.motion.about,
      text: proposal.text,
      waitingFor: proposal.waitingFor,
    },
    rematch,
  };
}

/** The part of a summary that does not change with each move or each reader. */
export type Listing = Omit<TableSummary, 'deciding' | 'updatedAt' | 'yours'> & { people: (Person | null)[] };

export function listingOf({ id, game, phase, listed, seats, result }: TableState): Listing {
  return {
    id,
    game,
    phase,
    listed,
    result,
    seats: seats.map((seat) => ({ holder: holderOf(seat), name: seat.name, list: seat.list.name })),
    people: seats.map((seat) => seat.person),
  };
}
