import { useMemo, useState } from 'react';
import type { Kinded } from '../../shared/engine/game';
import type { Sight } from '../../shared/match/protocol';
import type { GameClient } from '../games/game-client';
import type { Frame } from '../match/playback';
import type { Session } from '../match/session';
import type { Advice } from './advice';

export interface Hinting {
  advice: Advice | undefined;
  thinking: boolean;
  /** Asks for the hint or, once it is shown, plays it. Absent while there is no decision. */
  take?: () => void;
  dismiss: () => void;
}

/** A hint belongs to the very position that it was asked in, so a move, an undo or a correction withdraws it. */
export function useHint(session: Session, client: GameClient, { sight, state }: Frame): Hinting {
  const [asked, setAsked] = useState<{ sight: Sight; answer?: Kinded } | null>(null);
  const decision = state === 'present' ? sight.decision : null;
  const current = asked?.sight === sight ? asked : null;
  const answer = current?.answer;
  const advice = useMemo(
    () => (decision && answer ? client.advise?.(sight.view, decision, answer) : undefined),
    [client, sight, decision, answer],
  );

  async function take(): Promise<unknown> {
    if (answer) return session.answer(answer);
    const asking = { sight };
    setAsked(asking);
    const outcome = await session.request({ kind: 'hint' });
    const answered = outcome.ok ? { sight, answer: outcome.value as Kinded } : null;
    return setAsked((latest) => (latest === asking ? answered : latest));
  }
  const thinking = current !== null && !answer;
  return {
    advice,
    thinking,
    take: decision && !thinking ? () => void take() : undefined,
    dismiss: () => setAsked(null),
  };
}
