import type { Battle, CoreEvent } from '../types';
import { narrate } from './narrate';

/** Tells the table what happened, with its line for the log. */
export function tell(battle: Battle, event: CoreEvent): void {
  const { text, notes, seat, heading } = narrate(battle.state, event);
  // Set in place: spreading so many shapes of event was a quarter of an attack's cost.
  event.text = text;
  event.notes = notes;
  event.seat = seat;
  event.heading = heading;
  event.rules = event.rules?.length ? [...new Set(event.rules)] : undefined;
  battle.emit(event);
}
