// First Blood, as the host knows it.
import type { Game } from '../../engine/game';
import { easyBot } from './bots/easy';
import { hardBot } from './bots/hard/hard';
import { normalBot } from './bots/normal';
import { randomBot } from './bots/random';
import { QUICK_WARBANDS } from './factions/factions';
import { warbandRules } from './lists/list-rules';
import { REFERENCE } from './reference/reference';
import { firstBloodRules } from './rules';
import { BATTLE_OPTIONS, QUICK_OPTIONS } from './scenarios/options';
import type { FirstBlood } from './types';

export const firstBlood: Game<FirstBlood> = {
  id: 'first-blood',
  title: 'First Blood',
  seats: { min: 2, max: 2 },
  options: BATTLE_OPTIONS,
  quick: { lists: QUICK_WARBANDS, options: QUICK_OPTIONS },
  rules: firstBloodRules,
  lists: warbandRules,
  bots: { easy: easyBot, normal: normalBot, hard: hardBot, random: randomBot },
  reference: REFERENCE,
};
