import type { Game } from '../../engine/game';
import { bots } from './bots';
import { DECKS } from './decks';
import { lists } from './lists';
import { reference } from './reference';
import { rules } from './rules';
import type { Vanguard } from './state';

export const vanguard: Game<Vanguard> = {
  id: 'vanguard',
  title: 'Vanguard',
  seats: { min: 2, max: 2 },
  options: [],
  quick: { lists: DECKS.slice(0, 2), options: {} },
  rules,
  lists,
  bots,
  reference,
};
