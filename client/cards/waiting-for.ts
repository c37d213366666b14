import { listed } from '../../shared/engine/words';
import type { TableProps } from '../games/game-client';

type Table = Pick<TableProps, 'deciding' | 'players' | 'seat' | 'playing'>;

/** What the prompt bar says while the viewer has no decision. Nothing, after the result or in a paused replay. */
export function waitingFor({ deciding, players, seat, playing }: Table): string {
  const others = deciding.filter((other) => other !== seat).map((other) => players[other]?.name ?? '');
  if (others.length > 0) return `Waiting for ${listed(others)}…`;
  return playing || deciding.length > 0 ? 'The cards are moving…' : '';
}
