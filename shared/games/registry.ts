// Every game that a table can host.
import { anyGame, type Game } from '../engine/game';
import { diceTable } from './dice/game';
import { firmament } from './firmament/game';
import { firstBlood } from './first-blood/game';
import { hero } from './hero/game';
import { vanguard } from './vanguard/game';

export const GAMES: readonly Game[] = [anyGame(firstBlood), anyGame(vanguard), anyGame(firmament), anyGame(hero)];

/** The games, and the table with no game on it. */
export const TABLES: readonly Game[] = [...GAMES, anyGame(diceTable)];

export function findGame(id: string): Game | undefined {
  return TABLES.find((game) => game.id === id);
}
