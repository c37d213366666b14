import type { Battle, CoreEvent } from '../types';
import { narrate } from './narrate';

/** Tells the table what happened, with its line for the log. */
export function tell(battle: Battle, event: CoreEvent): void {
  if (event.rules) event.rules = event.rules.length > 0 ? [...new Set(event.rules)] : undefined;
  battle.emit(event, narrate(battle.state, event));
}
