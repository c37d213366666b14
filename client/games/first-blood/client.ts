import { firstBlood } from '../../../shared/games/first-blood/game';
import { SIDES, type FirstBlood } from '../../../shared/games/first-blood/types';
import { useSettings } from '../../table/settings';
import { anyClient } from '../game-client';
import { advise } from './hint';
import { lesson } from './lesson';
import { pace } from './show/pace';
import { Table } from './Table';

export const client = anyClient<FirstBlood>({
  game: firstBlood,
  Table,
  advise,
  lesson,
  pace,
  holds: (event, seat) => event.kind === 'roll' && event.side === seat && !useSettings.getState().autoRoll,
  summary: ({ fixed, score, warriors }) =>
    SIDES.map((side) => {
      const mustered = warriors.filter((warrior) => warrior.side === side);
      const standing = mustered.filter((warrior) => warrior.status !== 'slain');
      return `${fixed.warbands[side]?.name}: ${score[side]} VP, ${standing.length} of ${mustered.length} Warriors standing`;
    }),
});
