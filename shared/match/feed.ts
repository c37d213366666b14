// What one viewer is shown of a match: a whole sight to begin with, and then each move as a patch to it.
import type { Seat, Viewer } from '../engine/game';
import { seenBy } from '../engine/play';
import { equal, sum } from '../engine/value';
import type { Match } from './match';
import { type Shown, viewDiff } from './patch';
import type { Clocks, LogEntry, Move, Sight, Standing, Update } from './protocol';
import { type PastMove, undoOf } from './undo';

/** The log of `moves`, the first of which has the index `first`, as one viewer saw it. */
export function logOf(moves: readonly Move[], first: number, viewer: Viewer): LogEntry[] {
  const log: LogEntry[] = [];
  const starts: number[] = [];
  for (const { cause, told } of moves) {
    if (cause.kind === 'undo') {
      const taken = log.slice(starts[cause.from - first] ?? 0);
      for (const entry of taken) if (entry.event.kind !== 'notice') entry.undone = true;
    }
    starts.push(log.length);
    for (const event of seenBy(told, viewer)) log.push({ event });
  }
  return log;
}

export class Feed {
  seat: Seat | null;
  private shown: Shown;
  private standing: Standing;

  /** `seats` are those that the viewer holds, and none for a spectator. */
  constructor(
    private readonly match: Match,
    readonly seats: readonly Seat[],
    look?: Seat | null,
  ) {
    this.seat = look ?? this.decidingSeat() ?? seats[0] ?? null;
    this.shown = this.show();
    this.standing = this.stand(null);
  }

  get viewer(): Viewer {
    return this.seat ?? 'spectator';
  }

  sight(log: LogEntry[], clocks: Clocks | null): Sight {
    return { ...this.stand(clocks), view: this.shown.view, log };
  }

  /** Call it after every move. Null means that the move changed nothing that this viewer can see. */
  update(move: Move, takenBack: readonly PastMove[], clocks: Clocks | null): Update | null {
    const looked = this.viewer;
    if (!this.match.decisionOf(this.seat)) this.seat = this.decidingSeat() ?? this.seat;
    const shown = this.show();
    const patch = viewDiff(this.shown, shown, move.patch);
    // Somebody with several seats is told of a move as the seat that made it saw it.
    const events = seenBy(move.told, looked);
    const before = this.standing;
    this.shown = shown;
    this.standing = this.stand(clocks);

    const { seat, decision, deciding, undo, result } = this.standing;
    const update: Update = { kind: 'update', seat, decision, deciding, undo, clocks, result, patch, events };
    if (move.cause.kind === 'undo') {
      update.undone = sum(takenBack, ({ announced, whispered }) => announced + seenBy(whispered ?? [], looked).length);
    }
    const unseen = patch.length + events.length === 0 && equal({ ...before, clocks }, this.standing);
    return unseen ? null : update;
  }

  /** For when the clocks start or stop between moves. */
  retime(clocks: Clocks): Update {
    return { kind: 'update', ...this.stand(clocks), patch: [], events: [] };
  }

  private show(): Shown {
    return { state: this.match.position.state, view: this.match.view(this.viewer) };
  }

  private decidingSeat(): Seat | undefined {
    return this.seats.find((seat) => this.match.decisionOf(seat));
  }

  private stand(clocks: Clocks | null): Standing {
    const { seat, match } = this;
    const { open, recent, state } = match.position;
    const undo = state.result ? null : undoOf(recent, this.seats);
    return {
      seat,
      decision: match.decisionOf(seat) ?? null,
      deciding: open.map((decision) => decision.seat),
      undo: undo && (undo.free ? 'free' : 'consent'),
      clocks,
      result: state.result,
    };
  }
}
