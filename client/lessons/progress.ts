// Which table holds this browser's lesson in each game, and how far it has got. The server knows only a match.
import type { TableInfo } from '../../shared/match/protocol';
import { recall, remember } from '../match/browser-memory';

type Table = Pick<TableInfo, 'id' | 'game'>;

/** The titles of the steps that have been read, or null at a table that is no lesson. */
export function recallProgress({ id, game }: Table): string[] | null {
  const { table, read } = (recall(`lesson.${game}`) ?? {}) as Record<string, unknown>;
  return table === id && Array.isArray(read) ? read.map(String) : null;
}

export function rememberProgress({ id, game }: Table, read: string[] | null): void {
  remember(`lesson.${game}`, { table: id, read });
}
