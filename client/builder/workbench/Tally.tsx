import type { ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import type { Builder } from '../builder';
import type { Standing } from '../standing';
import { Verdict } from '../Verdict';
import styles from './Workbench.module.css';

type TallyProps = ReturnType<Builder['tally']> & Standing;

/** The points or cards so far, and the first broken rule. It keeps one height, so that nothing under it moves. */
export function Tally({ count, limit, unit, verdict, problems }: TallyProps): ReactElement {
  const [first, ...others] = problems;
  return (
    <div className={styles.tally} role="status">
      <p className={styles.count}>
        <strong>{count}</strong>
        {limit !== undefined && ` / ${limit}`} {unit}
      </p>
      <Verdict verdict={verdict} />
      <p className={styles.first}>
        {first}
        {others.length > 0 && ` (And ${counted(others.length, 'other rule')}.)`}
      </p>
      {limit !== undefined && (
        <div
          className={styles.meter}
          data-over={count > limit}
          style={{ width: `${Math.min(100, (100 * count) / limit)}%` }}
        />
      )}
    </div>
  );
}
