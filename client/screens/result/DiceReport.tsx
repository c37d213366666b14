import { useMemo, type ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import { verifyRecord } from '../../../shared/match/proof';
import type { MatchRecord } from '../../../shared/match/protocol';
import { diceTally, type DiceTally } from '../../../shared/match/replay';
import { witnessesOf } from '../../match/witness';
import { Notice } from '../../ui/Notice';
import { seatColour } from '../../ui/seat-colours';
import styles from './Result.module.css';

interface DiceReportProps {
  record: MatchRecord;
  /** Where it was played, if that is known: this browser may have seen the commitment there. */
  table?: string;
}

/** How the dice fell against how they should, and this browser's own check of the proof. */
export function DiceReport({ record, table }: DiceReportProps): ReactElement {
  const { tallies, verdict, witnessed } = useMemo(() => {
    const witnesses = table === undefined ? [] : witnessesOf(table);
    return { tallies: diceTally(record), verdict: verifyRecord(record, witnesses), witnessed: witnesses.length > 0 };
  }, [record, table]);
  return (
    <>
      {tallies.length > 0 && (
        <div className={styles.charts}>
          {tallies.map((tally) => (
            <Chart key={`${tally.seat} ${tally.sides}`} tally={tally} name={record.seats[tally.seat]?.name ?? ''} />
          ))}
        </div>
      )}
      {verdict.ok ? (
        <Notice tone="good">
          <strong>The proof holds.</strong> This browser checked {counted(verdict.rolls, 'random draw')} against the
          server’s secret
          {witnessed
            ? ', which was sealed before your own randomness was added.'
            : ', and that against the record’s commitment.'}
        </Notice>
      ) : (
        <Notice tone="error">
          <strong>The proof fails.</strong> {verdict.problems.join(' ')}
        </Notice>
      )}
    </>
  );
}

function Chart({ tally, name }: { tally: DiceTally; name: string }): ReactElement {
  const { seat, sides, counts, total, expected } = tally;
  const tallest = Math.max(...counts, 1);
  const height = (count: number): string => `${(100 * count) / tallest}%`;
  const mean = counts.reduce((sum, count, face) => sum + count * (face + 1), 0) / Math.max(total, 1);
  const spoken = counts.map((count, face) => `${face + 1} came up ${counted(count, 'time')}`).join(', ');
  return (
    <figure className={styles.chart}>
      <figcaption>
        <strong>{name}</strong> rolled {total} d{sides}
      </figcaption>
      <div className={styles.bars} role="img" aria-label={spoken}>
        {counts.map((count, face) => (
          <div key={face} className={styles.bar} style={{ height: height(count), background: seatColour(seat).fill }}>
            <span className={styles.count}>{count}</span>
            <span className={styles.face}>{face + 1}</span>
          </div>
        ))}
        <div className={styles.expected} style={{ bottom: height(expected) }} />
      </div>
      <p>
        Mean {mean.toFixed(2)}, expected {(sides + 1) / 2}.<br />
        The dashes mark {expected.toFixed(1)} of each face.
      </p>
    </figure>
  );
}
