// What this browser saw of a table's dice before they were rolled. The proof is checked against it afterwards.
import type { Witness } from '../../shared/match/proof';
import { recall, remember } from './browser-memory';

type Kept = Witness & { table: string };

const MOST_KEPT = 200;

function kept(): Kept[] {
  const witnesses = recall('witnessed');
  return Array.isArray(witnesses) ? (witnesses as Kept[]) : [];
}

/** Only a table that never ends has more than one commitment. */
export function witnessesOf(table: string): Witness[] {
  return kept().filter((witness) => witness.table === table);
}

export function noteWitness(table: string, witness: Witness): void {
  forgetWitness(table, witness.commitment);
  remember('witnessed', [{ table, ...witness }, ...kept()].slice(0, MOST_KEPT));
}

/** For a part that this browser gave to a secret, and that no longer stands. */
export function forgetWitness(table: string, commitment: string): void {
  const witnesses = kept();
  const others = witnesses.filter((witness) => witness.table !== table || witness.commitment !== commitment);
  if (others.length < witnesses.length) remember('witnessed', others);
}
