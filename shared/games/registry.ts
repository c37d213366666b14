// Every game that a table can host.
import type { Game } from '../engine/game';

export const GAMES: readonly Game[] = [];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
