// What a person does at a table once its match has begun, and what they may do at any time.
import type { Seat } from '../engine/game';
import { refuse } from '../engine/refusal';
import { must } from '../engine/value';
import { consent, propose } from './consent';
import { fingerprint } from './dice';
import type { Draft } from './draft';
import { seatOfDecision } from './match';
import type { Action } from './protocol';
import { checked, compiled } from './requests';
import { rematchOf } from './seating';
import { isEndless, nameOf, type Person, seatsOf } from './table-state';
import { undoOf } from './undo';
import { arrange } from './waiting-room';

const CHAT_LINES_KEPT = 100;

/** The rest only read, and the host answers them itself. */
export type ChangingAction = Exclude<Action, { kind: 'signal' | 'heartbeat' | 'look' | 'hint' }>;

export interface Actor {
  person: Person;
  name: string;
  /** The seat being looked from. */
  seat: Seat | null;
  canClaim(person: Person): boolean;
}

export function answer(draft: Draft, seat: Seat, given: unknown, notice?: string): void {
  const answer = checked(compiled(draft.game.rules.answerSchema), given, 'That answer is malformed');
  draft.play({ kind: 'answer', seat, answer }, notice);
}

function answerAs(draft: Draft, person: Person, id: string, given: unknown): void {
  const match = draft.running;
  const seat = seatOfDecision(id);
  if (draft.table.seats[seat]?.person !== person) refuse('It is not your decision.');
  if (match.decisionOf(seat)?.id !== id) refuse('That decision is no longer open.');
  answer(draft, seat, given);
}

function command(draft: Draft, seat: Seat, given: unknown): void {
  const commands = draft.game.rules.commands ?? refuse(`${draft.game.title} has no commands.`);
  const command = checked(commands.schema, given, 'That command is malformed');
  const text = commands.proposal(draft.running.position.state, seat, command);
  if (text === null) return draft.play({ kind: 'command', seat, command });
  requireInGame(draft, seat);
  propose(draft, seat, text, { about: 'command', command });
}

function undo(draft: Draft, person: Person, seat: Seat): void {
  const { recent } = draft.running.position;
  const { from, free } = undoOf(recent, seatsOf(draft.table, person)) ?? refuse('You have no move to take back.');
  if (free) draft.play({ kind: 'undo', seat, from }, `${nameOf(draft.table, seat)} takes back a move.`);
  else propose(draft, seat, 'Take back their last move, and all that followed it', { about: 'undo', from });
}

function requireInGame(draft: Draft, seat: Seat): void {
  if (draft.game.rules.isOut?.(draft.running.position.state, seat)) {
    refuse(`${nameOf(draft.table, seat)} is out of the game.`);
  }
}

function claim(draft: Draft, actor: Actor, seat: Seat, remedy: 'win' | 'bot'): void {
  const { person, bot, name } = draft.table.seats[seat] ?? refuse('There is no such seat.');
  if (!person || bot || !actor.canClaim(person)) refuse(`${name} has not been away for long enough.`);
  requireInGame(draft, seat);
  if (remedy === 'win') return draft.play({ kind: 'concede', seat }, `${name} has left the table, and forfeits.`);
  must(draft.edit().seats[seat]).bot = 'normal';
  draft.play({ kind: 'notice' }, `A bot plays for ${name} until they return.`);
}

function rematch(draft: Draft): string {
  const { table, ports } = draft;
  if (table.phase !== 'finished') refuse('A rematch can begin once this game is over.');
  if (table.rematch) return table.rematch;
  draft.opens = rematchOf(table, { id: ports.newId(), secret: ports.secrets.next(), owner: table.owner });
  draft.edit().rematch = draft.opens.id;
  return draft.opens.id;
}

function requireEndless(draft: Draft): void {
  if (!isEndless(draft.game)) refuse('The secret is revealed when the match ends.');
}

function reseal(draft: Draft, seat: Seat): void {
  requireEndless(draft);
  const { draws } = draft.running.position.counters;
  const table = draft.edit();
  if (table.seals.find(({ secret }) => secret === table.secret)?.counter === draws) {
    refuse('Nothing has been rolled with this secret yet.');
  }
  table.secret = draft.ports.secrets.next();
  for (const each of table.seats) each.entropy = null;
  draft.seal();
  draft.play({ kind: 'notice' }, `${nameOf(table, seat)} has the secret revealed, and a new one begins.`);
}

function chat(draft: Draft, { seat, name }: Actor, text: string): void {
  const table = draft.edit();
  const line = { name: seat === null ? name : nameOf(table, seat), seat, text, at: draft.ports.now() };
  table.chat = [...table.chat.slice(1 - CHAT_LINES_KEPT), line];
}

function offerTransfer(draft: Draft, person: Person): string {
  const code = draft.ports.newId();
  const table = draft.edit();
  table.transfers = [...table.transfers.filter((old) => old.person !== person), { code: fingerprint(code), person }];
  return code;
}

/** `code` is the hash of a transfer's code. Returns whose seats moved, if any did. */
export function takeOver(draft: Draft, person: Person, code: string): Person | undefined {
  const from = draft.table.transfers.find((transfer) => transfer.code === code)?.person;
  if (from === person || (!from && seatsOf(draft.table, person).length > 0)) return undefined;
  if (!from) refuse('That link has been used or replaced. Ask for a new one on the device that holds the seat.');
  const table = draft.edit();
  table.transfers = table.transfers.filter((transfer) => transfer.code !== code);
  for (const seat of table.seats) if (seat.person === from) seat.person = person;
  if (table.owner === from) table.owner = person;
  return from;
}

/** Sends away any bot that was standing in for somebody who is back. */
export function resume(draft: Draft, person: Person): void {
  const seats = seatsOf(draft.table, person).filter((seat) => draft.table.seats[seat]?.bot);
  if (seats.length === 0 || draft.table.phase !== 'playing') return;
  for (const seat of seats) must(draft.edit().seats[seat]).bot = null;
  draft.play({ kind: 'notice' }, `${nameOf(draft.table, must(seats[0]))} is back.`);
}

/** Returns the value for the reply, if there is one. */
export function act(draft: Draft, actor: Actor, action: ChangingAction): string | void {
  switch (action.kind) {
    case 'chat':
      return chat(draft, actor, action.text);
    case 'sit':
    case 'stand':
    case 'rename':
    case 'list':
    case 'bot':
    case 'terms':
    case 'ready':
    case 'unready':
      return arrange(draft, actor.person, action);
  }

  const seat = actor.seat ?? refuse('You are only watching this table.');
  switch (action.kind) {
    case 'answer':
      return answerAs(draft, actor.person, action.decision, action.answer);
    case 'command':
      return command(draft, seat, action.command);
    case 'undo':
      return undo(draft, actor.person, seat);
    case 'consent':
      return consent(draft, actor.person, action);
    case 'concede':
      if (isEndless(draft.game)) refuse('There is nothing to concede at this table.');
      requireInGame(draft, seat);
      return draft.play({ kind: 'concede', seat });
    case 'claim':
      return claim(draft, actor, action.seat, action.remedy);
    case 'rematch':
      return rematch(draft);
    case 'reseal':
      return reseal(draft, seat);
    case 'transfer':
      return offerTransfer(draft, actor.person);
  }
}
