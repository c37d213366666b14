import type { MatchRecord } from '../../../shared/match/protocol';
import { readRecord } from '../../../shared/match/read-record';
import { fetchRecordText } from '../../match/api';

export async function fetchRecord(table: string): Promise<MatchRecord> {
  return readRecord(await fetchRecordText(table));
}

export function downloadRecord(record: MatchRecord): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  link.download = `${record.game}-${record.digest.slice(0, 8)}.musterhall.json`;
  link.click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
