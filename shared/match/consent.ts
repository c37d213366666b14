// Proposals: an undo or a correction that waits for the other people at the table. Bots always agree.
import type { Seat } from '../engine/game';
import { refuse } from '../engine/refusal';
import { must } from '../engine/value';
import type { Draft } from './draft';
import type { Cause, MatchAction } from './protocol';
import { type Motion, nameOf, type Person, seatsOf } from './table-state';

function causeOf(seat: Seat, motion: Motion): Cause {
  if (motion.about === 'undo') return { kind: 'undo', seat, from: motion.from };
  return { kind: 'command', seat, command: motion.command, agreed: true };
}

function carryOut(draft: Draft, seat: Seat, text: string, motion: Motion): void {
  const name = nameOf(draft.table, seat);
  const notice =
    motion.about === 'undo' ? `${name} takes back a move, by agreement.` : `Correction by ${name}: ${text}`;
  draft.play(causeOf(seat, motion), notice);
}

export function propose(draft: Draft, seat: Seat, text: string, motion: Motion): void {
  const { seats, proposal } = draft.table;
  if (proposal) refuse('Another proposal is waiting for an answer.');
  const { state } = draft.running.position;
  const waitingFor = seats.flatMap(({ person, bot, acceptsCorrections }, other) => {
    const agrees = bot || person === seats[seat]?.person || (motion.about === 'command' && acceptsCorrections);
    return agrees || draft.game.rules.isOut?.(state, other) ? [] : [other];
  });
  if (waitingFor.length === 0) return carryOut(draft, seat, text, motion);

  // Nobody should be asked to agree to something that the rules would then refuse.
  draft.rehearse(causeOf(seat, motion));
  const table = draft.edit();
  table.proposal = { id: ++table.proposals, seat, text, waitingFor, motion };
}

export function consent(draft: Draft, person: Person, reply: Extract<MatchAction, { kind: 'consent' }>): void {
  const table = draft.edit();
  const { proposal } = table;
  if (proposal?.id !== reply.proposal) return refuse('That proposal is no longer open.');
  const held = seatsOf(table, person);
  const asked = held.filter((seat) => proposal.waitingFor.includes(seat));
  if (asked.length === 0 && (reply.accept || !held.includes(proposal.seat))) refuse('You are not being asked.');

  if (!reply.accept) {
    const [name, verb] = [nameOf(table, asked[0] ?? proposal.seat), asked.length > 0 ? 'declines' : 'withdraws'];
    return draft.play(
      { kind: 'notice' },
      `${name} ${verb} the ${proposal.motion.about === 'undo' ? 'undo' : 'correction'}.`,
    );
  }
  if (reply.always) for (const seat of held) must(table.seats[seat]).acceptsCorrections = true;
  proposal.waitingFor = proposal.waitingFor.filter((seat) => !held.includes(seat));
  if (proposal.waitingFor.length === 0) carryOut(draft, proposal.seat, proposal.text, proposal.motion);
}
