// What `window.musterhallMatch` offers to browser tests and the benchmark: no more than this seat's own socket does.
import type { Action, Sight, TableInfo } from '../../shared/match/protocol';

export interface MatchProbe {
  table(): TableInfo | null;
  /** The present, even if the table is still catching up with it. */
  sight(): Sight | null;
  request(action: Action): Promise<{ ok: true; value?: unknown } | { ok: false; reason: string }>;
  /** Brings the table up to the present. */
  skip(): void;
}

declare global {
  interface Window {
    musterhallMatch?: MatchProbe;
  }
}
