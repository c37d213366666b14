/** Drive and damage checks, in words. */
import type { Event } from '../../../shared/games/vanguard/types';
import { TRIGGERS } from './faces';

export type Check = Extract<Event, { kind: 'checked' }>;

export function checkName({ check }: Check): string {
  return check === 'drive' ? 'Drive check' : 'Damage check';
}

export function checkOutcome({ trigger, active }: Check): string {
  if (!trigger) return 'No trigger';
  return active ? `${TRIGGERS[trigger].name}!` : 'No clan match';
}

/** The checks made since the last attack was declared. */
export function latestChecks(log: readonly Event[]): Check[] {
  const declared = log.findLastIndex((event) => event.kind === 'attacked');
  return log.slice(declared + 1).filter((event) => event.kind === 'checked');
}
