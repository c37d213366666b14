import { useState } from 'react';

/** What a player has put together towards one decision. It starts afresh with the next. */
export function useDraft<Draft>(decision: number | undefined, fresh: Draft): [Draft, (draft: Draft) => void] {
  const [held, hold] = useState<{ decision: number | undefined; draft: Draft }>();
  return [held && held.decision === decision ? held.draft : fresh, (draft) => hold({ decision, draft })];
}
