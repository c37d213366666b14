import { listed } from '../../shared/engine/words';
import type { TableProps } from '../games/game-client';

/** What the prompt bar says while the decision is somebody else's. */
export function waitingFor({ deciding, players, seat }: Pick<TableProps, 'deciding' | 'players' | 'seat'>): string {
  const others = deciding.filter((other) => other !== seat).map((other) => players[other]?.name ?? '');
  return others.length > 0 ? `Waiting for ${listed(others)}…` : '';
}
