import type { MatchRecord } from '../../../shared/match/protocol';
import { readRecord } from '../../../shared/match/read-record';
import { fetchRecordText } from '../../match/api';
import { download } from '../../ui/download';

export async function fetchRecord(table: string): Promise<MatchRecord> {
  return readRecord(await fetchRecordText(table));
}

export function downloadRecord(record: MatchRecord): void {
  download(`${record.game}-${record.digest.slice(0, 8)}.musterhall.json`, JSON.stringify(record), 'application/json');
}
