import { counted } from '../../../shared/engine/words';
import { firmament } from '../../../shared/games/firmament/game';
import type { Event, Firmament } from '../../../shared/games/firmament/types';
import { anyClient } from '../game-client';
import { advise } from './hint';
import { lesson } from './lesson';
import { Table } from './Table';

/** Milliseconds. What must be read is given time. */
const PACE: Record<Event['kind'], number> = {
  turn: 500,
  draw: 250,
  resource: 500,
  play: 1100,
  page: 700,
  hero: 500,
  attack: 800,
  block: 450,
  hurtHero: 800,
  hurtWarrior: 600,
  destroyed: 500,
  changed: 500,
  healed: 200,
  note: 400,
};

export const client = anyClient<Firmament>({
  game: firmament,
  Table,
  advise,
  lesson,
  pace: ({ kind }) => PACE[kind],
  summary: ({ turn, sides, heroes }) => [
    `${counted(turn, 'turn')} played.`,
    ...sides.map(({ hp }, seat) => `${heroes[seat]?.name}: ${hp} HP.`),
  ],
});
