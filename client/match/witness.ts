// What this browser saw of a table's dice before they were rolled. The proof is checked against it afterwards.
import { recall, remember } from './browser-memory';
import { randomHex } from './identity';

export interface Witness {
  table: string;
  commitment: string;
  entropy: string;
}

const MOST_KEPT = 200;

function witnessed(): Witness[] {
  const kept = recall('witnessed');
  return Array.isArray(kept) ? (kept as Witness[]) : [];
}

/** The latest first. Only a table that never ends has more than one commitment. */
export function witnessesOf(table: string): Witness[] {
  return witnessed().filter((witness) => witness.table === table);
}

export function witnessOf(table: string): Witness | undefined {
  return witnessesOf(table)[0];
}

/** Notes the server's commitment, and only then makes this browser's part of the dice. */
export function contribute(table: string, commitment: string): string {
  const entropy = randomHex();
  const others = witnessed().filter((witness) => witness.table !== table || witness.commitment !== commitment);
  remember('witnessed', [{ table, commitment, entropy }, ...others].slice(0, MOST_KEPT));
  return entropy;
}
