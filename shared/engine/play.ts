// One move in progress: the state being changed, the dice, and what the table will be told.
import type { GameEvent, GameTypes, Result, Seat } from './game';
import type { Random, Roll } from './random';
import { copy } from './value';

/** An event and who may see it. */
export interface Told<Event> {
  event: Event;
  /** Absent when it is public. */
  seats?: Seat[];
  /** What everybody else sees instead. */
  others?: Event;
}

export type Line = Pick<GameEvent, 'text' | 'notes' | 'seat' | 'heading'>;

export class Play<T extends GameTypes = GameTypes> {
  readonly told: Told<T['event']>[] = [];
  /** Whether somebody has learnt something that was hidden, which ends free undo. */
  revealed = false;
  private queued: T['step'][] = [];
  private readonly rolls: Roll[] = [];

  constructor(
    readonly state: T['state'],
    readonly random: Random,
  ) {}

  /** These steps run next, in the order given and call after call, before whatever was already waiting. */
  next(...steps: T['step'][]): void {
    for (const step of steps) this.queued.push(step);
  }

  /** Tells the whole table. The event is copied, so it may point into the state. `line` adds its words for the log. */
  emit(event: T['event'], line?: Line): void {
    this.publish(copy(event), line);
  }

  /** Like `emit`, but with no copy: the event must be new, and nothing in it may ever change. */
  relate<Event extends T['event']>(event: Event, narrate: (state: T['state'], event: Event) => Line): void {
    this.publish(event, narrate(this.state, event));
  }

  /** Tells only these seats; the rest see `others`, or nothing. */
  whisper(seats: Seat[], event: T['event'], others?: T['event']): void {
    this.told.push({ event: copy(event), seats, ...(others && { others: copy(others) }) });
  }

  /** Call it when a hidden card is drawn, shown or looked at. Rolls and shuffles count without it. */
  reveal(): void {
    this.revealed = true;
  }

  /** Emit an event afterwards: it carries the roll for the proof and the tally. */
  roll(seat: Seat, count: number, sides = 6): number[] {
    const { counter } = this.random;
    const faces: number[] = [];
    while (faces.length < count) faces.push(this.random.below(sides) + 1);
    if (count > 0) this.rolls.push({ seat, sides, faces: [...faces], counter });
    return faces;
  }

  /** Ends the game at once. No step runs after it. */
  finish(result: Result): void {
    this.state.result ??= result;
  }

  /** Puts the steps from `next` on the stack. The step machine calls it after each handler. */
  flush(): void {
    for (let step = this.queued.pop(); step; step = this.queued.pop()) this.state.stack.push(step);
  }

  private publish(event: T['event'], line?: Line): void {
    if (line?.text !== undefined) event.text = line.text;
    if (line?.notes) event.notes = line.notes.slice();
    if (line?.seat !== undefined) event.seat = line.seat;
    if (line?.heading) event.heading = true;
    if (this.rolls.length > 0) event.rolls = this.rolls.splice(0);
    this.told.push({ event });
  }
}

/** What one viewer sees of the events of a move. */
export function seenBy<Event>(told: readonly Told<Event>[], viewer: Seat | 'spectator' | 'all'): Event[] {
  const events: Event[] = [];
  for (const { event, seats, others } of told) {
    if (!seats || viewer === 'all' || (viewer !== 'spectator' && seats.includes(viewer))) events.push(event);
    else if (others) events.push(others);
  }
  return events;
}
