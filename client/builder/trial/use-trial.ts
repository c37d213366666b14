import { useEffect, useState } from 'react';
import type { Trial, TrialMessage } from './trial';
import type { Outcome } from '../../../shared/engine/win-rate';

interface Progress {
  trial: Trial;
  outcomes: Outcome[];
  /** Cancelled or failed. */
  stopped?: boolean;
  error?: string;
}

interface TrialRun {
  progress: Progress | undefined;
  running: boolean;
  start: (trial: Trial) => void;
  cancel: () => void;
}

/** The worker lives only while a trial runs, so cancelling or leaving ends it in the middle of a game. */
export function useTrial(): TrialRun {
  const [progress, setProgress] = useState<Progress>();
  const running =
    progress && !progress.stopped && progress.outcomes.length < progress.trial.games ? progress.trial : undefined;

  useEffect(() => {
    if (!running) return undefined;
    const hear = (message: TrialMessage): void =>
      setProgress((last) => {
        if (!last || last.trial !== running || last.stopped) return last;
        return 'error' in message
          ? { ...last, ...message, stopped: true }
          : { ...last, outcomes: [...last.outcomes, message.outcome] };
      });
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<TrialMessage>) => hear(data));
    worker.addEventListener('error', () =>
      hear({ error: 'The bots could not be started. Reload the page and try again.' }),
    );
    worker.postMessage(running);
    return () => worker.terminate();
  }, [running]);

  return {
    progress,
    running: running !== undefined,
    start: (trial) => setProgress({ trial, outcomes: [] }),
    cancel: () => setProgress((last) => last && { ...last, stopped: true }),
  };
}
