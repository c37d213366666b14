import { fingerprint } from '../../shared/match/dice';
import type { Secrets } from '../../shared/match/ports';

/** The nth table gets the same dice and bot moves on every run. Browsers' entropy would undo that, so it is left out. */
export function seededSecrets(seed: string, { keepEntropy = false } = {}): Secrets {
  let count = 0;
  return { next: () => fingerprint(`${seed} ${count++}`), admit: (entropy) => (keepEntropy ? entropy : []) };
}
