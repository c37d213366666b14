import { counted } from '../../shared/engine/words';
import { verifyRecord } from '../../shared/match/proof';
import { MOST_RECORD_BYTES, readRecord } from '../../shared/match/read-record';
import { EXIT, type Exit, readBytes, type Terminal } from './terminal';

export function verify({ say }: Terminal, path: string, options: { json?: boolean }): Exit {
  const record = readRecord(readBytes(path, MOST_RECORD_BYTES).toString());
  const verdict = verifyRecord(record);
  const commitments = [...new Set(record.seals.map(({ commitment }) => commitment))];
  if (options.json) {
    say(JSON.stringify({ ...verdict, commitments }));
  } else if (verdict.ok) {
    say(`${counted(verdict.rolls, 'draw')} checked: every roll and shuffle is the one that the secret gives.`);
    if (verdict.sealed > 0)
      say(`Not checked: ${counted(verdict.sealed, 'later draw')} under a secret that is still in use.`);
    for (const commitment of commitments) say(`Commitment: ${commitment}`);
  } else {
    say('This record does not check out.');
    for (const problem of verdict.problems) say(`  ${problem}`);
  }
  return verdict.ok ? EXIT.success : EXIT.problems;
}
