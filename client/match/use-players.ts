import { useMemo } from 'react';
import type { TableProps } from '../games/game-client';
import { seatColour } from '../ui/seat-colours';

/** The players as a game's table wants them. The array stays the same until a name or a bot changes. */
export function usePlayers(seats: { name: string; bot: string | null }[]): TableProps['players'] {
  const written = JSON.stringify(
    seats.map(({ name, bot }, seat) => ({ name, bot: bot !== null, colour: seatColour(seat).fill })),
  );
  return useMemo(() => JSON.parse(written) as TableProps['players'], [written]);
}
