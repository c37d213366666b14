import { useEffect, useState, type ReactElement } from 'react';
import { classes } from '../../ui/classes';
import styles from './Match.module.css';

const LOW_MS = 30_000;

interface ClockProps {
  /** The milliseconds that were left at `since`, a `performance.now()`. */
  left: number;
  since: number;
  running: boolean;
}

export function Clock({ left, since, running }: ClockProps): ReactElement {
  const [now, setNow] = useState(since);
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(ticking);
  }, [running]);
  const remaining = Math.max(0, left - (running ? Math.max(0, now - since) : 0));
  const seconds = Math.ceil(remaining / 1000);
  return (
    <time role="timer" className={classes(styles.clock, remaining < LOW_MS && styles.low)}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </time>
  );
}
