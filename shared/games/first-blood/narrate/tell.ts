import type { Battle, CoreEvent } from '../types';
import { narrate } from './narrate';

/**
 * Tells the table what happened, with its line for the log.
 * The event may share points, dice and Values with the state, since those are only ever replaced whole.
 */
export function tell(battle: Battle, event: CoreEvent): void {
  const { rules } = event;
  if (rules && rules.length !== 1) event.rules = rules.length > 0 ? [...new Set(rules)] : undefined;
  battle.relate(event, narrate);
}
