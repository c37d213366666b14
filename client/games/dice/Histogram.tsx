import { type ReactElement, useState } from 'react';
import { sum } from '../../../shared/engine/value';
import { counted } from '../../../shared/engine/words';
import { SIDES } from '../../../shared/games/dice/notation';
import type { View } from '../../../shared/games/dice/types';
import { seatColour } from '../../ui/seat-colours';
import { Segmented } from '../../ui/Segmented';
import styles from './Histogram.module.css';

/** How often each face has come up at this table, each bar stacked by player. A d100 is shown in tens. */
export function Histogram({ tallies, throws }: View): ReactElement {
  const [chosen, choose] = useState<number>();
  const rolled = SIDES.filter((sides) => tallies.some((tally) => tally[sides]));
  const sides = chosen ?? throws.at(-1)?.dice[0]?.sides;
  if (sides === undefined)
    return <p className={styles.note}>Once dice are rolled, this counts how often each face comes up.</p>;

  const width = sides === 100 ? 10 : 1;
  const bars = Array.from({ length: sides / width }, (_, bar) => {
    const parts = tallies.map((tally) =>
      sum(tally[sides]?.slice(bar * width, (bar + 1) * width) ?? [], (count) => count),
    );
    return { label: width > 1 ? `≤${(bar + 1) * width}` : String(bar + 1), parts, count: sum(parts, (count) => count) };
  });
  const total = sum(bars, ({ count }) => count);
  const expected = total / bars.length;
  const height = (count: number): string => `${(100 * count) / Math.max(1, ...bars.map((bar) => bar.count))}%`;
  return (
    <figure className={styles.figure}>
      {rolled.length > 1 && (
        <Segmented
          label="Die"
          hideLabel
          value={sides}
          options={rolled.map((value) => ({ value, label: `d${value}` }))}
          onChange={choose}
        />
      )}
      <div
        className={styles.bars}
        role="img"
        aria-label={bars.map(({ label, count }) => `${label}: ${counted(count, 'time')}`).join(', ')}
      >
        {bars.map(({ label, parts }, bar) => (
          <div key={label} className={styles.bar}>
            {parts.map((count, seat) => (
              <div key={seat} style={{ height: height(count), background: seatColour(seat).text }} />
            ))}
            {(bars.length < 10 || sides === 10 || bar % 2 === 1) && <span>{label}</span>}
          </div>
        ))}
        <div className={styles.expected} style={{ bottom: height(expected) }} />
      </div>
      <figcaption className={styles.note}>
        {total} d{sides} so far. The dashes mark the expected {expected.toFixed(1)}.
      </figcaption>
    </figure>
  );
}
