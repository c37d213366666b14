import { counted } from '../../../shared/engine/words';
import { vanguard } from '../../../shared/games/vanguard/game';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Event } from '../../../shared/games/vanguard/types';
import { anyClient } from '../game-client';
import { advise } from './hint';
import { lesson } from './lesson';
import { Table } from './Table';

/** Milliseconds. Cards that are dealt or stood in a row overlap; what must be read is given time. */
function pace(event: Event): number {
  switch (event.kind) {
    case 'moved':
      return event.cause === 'draw' ? 200 : 420;
    case 'checked':
      return event.trigger ? 1200 : 750;
    case 'ability':
    case 'revealed':
      return 1500;
    case 'attacked':
    case 'resolved':
      return 700;
    case 'turn':
    case 'ended':
      return 600;
    case 'modified':
      return 350;
    default:
      return 110;
  }
}

export const client = anyClient<Vanguard>({
  game: vanguard,
  Table,
  advise,
  lesson,
  pace,
  summary: ({ turn, players }) => [
    `${counted(turn, 'turn')} played.`,
    `Damage: ${players.map(({ damage }) => damage.length).join(' to ')}.`,
  ],
});
