import { diceTable } from '../../../shared/games/dice/game';
import type { DiceTable } from '../../../shared/games/dice/types';
import { anyClient } from '../game-client';
import { Table } from './Table';

const TUMBLE_MS = 1300;

export const client = anyClient<DiceTable>({
  game: diceTable,
  Table,
  pace: ({ kind }) => (kind === 'thrown' ? TUMBLE_MS : 0),
});
