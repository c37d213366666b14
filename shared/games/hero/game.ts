import type { Game } from '../../engine/game';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal } from './bots/normal';
import { random } from './bots/random';
import { lists, READY_HEROES } from './lists';
import { reference } from './reference';
import { rules } from './rules';
import type { Hero } from './types';

export const hero: Game<Hero> = {
  id: 'hero',
  title: 'Hero: Tales of the Tomes',
  seats: { min: 2, max: 5 },
  options: [],
  quick: { lists: READY_HEROES.slice(1, 4), options: {} },
  rules,
  lists,
  bots: { easy, normal, hard, random },
  reference,
};
