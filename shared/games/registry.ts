// Every game that a table can host.
import { anyGame, type Game } from '../engine/game';
import { firmament } from './firmament/game';
import { firstBlood } from './first-blood/game';
import { hero } from './hero/game';
import { vanguard } from './vanguard/game';

export const GAMES: readonly Game[] = [anyGame(firstBlood), anyGame(vanguard), anyGame(firmament), anyGame(hero)];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
