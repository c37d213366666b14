import type { ReactElement } from 'react';
import { classes } from '../ui/classes';
import { seatColour } from '../ui/seat-colours';
import styles from './TextPlate.module.css';

interface Props {
  title: string;
  lines: readonly string[];
  /** In ems. */
  width: number;
  /** Colours the title. */
  seat?: number;
  urgent?: boolean;
  /** Names a plate that changes, so that screen readers follow it. */
  live?: string;
}

/** A few words that stand on the mat. */
export function TextPlate({ title, lines, width, seat, urgent, live }: Props): ReactElement {
  return (
    <div
      className={classes(styles.plate, urgent && styles.urgent)}
      style={{ width: `${width}em` }}
      role={live && 'status'}
      aria-label={live}
    >
      <strong className={styles.title} style={{ color: seat === undefined ? undefined : seatColour(seat).text }}>
        {title}
      </strong>
      {lines.map((line) => (
        <p key={line} className={styles.line}>
          {line}
        </p>
      ))}
    </div>
  );
}
