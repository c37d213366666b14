// How a match stands for this player, in a word for tests and a phrase for the bar.
import { listed } from '../../../shared/engine/words';
import type { Frame } from '../../match/playback';
import type { SessionState } from '../../match/session';

export type Status = 'offline' | 'sending' | 'playing' | 'holding' | 'deciding' | 'waiting' | 'over';

export function statusOf({ link, sending }: SessionState, { state, sight }: Frame): Status {
  if (link.state !== 'online') return 'offline';
  if (sending > 0) return 'sending';
  if (state !== 'present') return state;
  if (sight.result) return 'over';
  return sight.decision ? 'deciding' : 'waiting';
}

export function statusText({ link, table, you }: SessionState, { state, sight }: Frame): string {
  const nameOf = (seat: number): string => table?.seats[seat]?.name ?? '';
  if (link.state !== 'online') return 'Reconnecting…';
  if (state === 'holding') return 'Your throw';
  if (state === 'playing' || table?.endless) return '';
  if (sight.result) return 'Match over';
  if (sight.decision) return you.seats.length > 1 ? `${nameOf(sight.decision.seat)} decides` : 'Your decision';
  return `Waiting for ${listed(sight.deciding.map(nameOf))}`;
}
