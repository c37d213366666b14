import { counted } from '../../../shared/engine/words';
import { hero } from '../../../shared/games/hero/game';
import type { Event, Hero } from '../../../shared/games/hero/types';
import { anyClient } from '../game-client';
import { advise } from './hint';
import { lesson } from './lesson';
import { Table } from './Table';

/** Milliseconds. What must be read is given time. */
function pace(event: Event): number {
  switch (event.kind) {
    case 'waiting':
      return event.action.kind === 'attack' ? 550 : 1100;
    case 'quest':
      return 2200;
    case 'eliminated':
      return 1000;
    case 'damage':
    case 'heal':
    case 'failed':
    case 'talent':
    case 'round':
      return 550;
    case 'resolved':
      return 0;
    default:
      return 250;
  }
}

export const client = anyClient<Hero>({
  game: hero,
  Table,
  advise,
  lesson,
  pace,
  summary: ({ round, players, heroes }) => [
    `${counted(round, 'round')} played.`,
    ...players.flatMap(({ out, hero: unit }, seat) =>
      out ? [] : `${heroes[seat]?.name} has ${(heroes[seat]?.health ?? 0) - unit.damage} health left.`,
    ),
  ],
});
