import type { Battle, CoreEvent } from '../types';
import { narrate } from './narrate';

/** Tells the table what happened, with its line for the log. */
export function tell(battle: Battle, event: CoreEvent): void {
  const rules = event.rules?.length ? [...new Set(event.rules)] : undefined;
  battle.emit({ ...narrate(battle.state, event), ...event, rules });
}
