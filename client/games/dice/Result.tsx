import type { ReactElement } from 'react';
import { scoreOf } from '../../../shared/games/dice/score';
import type { Throw } from '../../../shared/games/dice/types';
import { classes } from '../../ui/classes';
import { seatColour } from '../../ui/seat-colours';
import styles from './Table.module.css';

interface ResultProps {
  thrown: Throw;
  name: string;
  selected: readonly number[];
  /** Only for the viewer's own dice. */
  onSelect?: (die: number) => void;
}

/** One player's roll: what it comes to, and each die as a button that selects it. */
export function Result({
  thrown: { seat, notation, formula, dice },
  name,
  selected,
  onSelect,
}: ResultProps): ReactElement {
  const score = scoreOf(
    formula,
    dice.map(({ face }) => face),
  );
  return (
    <section className={styles.result} style={{ borderColor: seatColour(seat).text }} aria-label={`${name}’s roll`}>
      <p className={styles.heading}>
        <span>
          <b style={{ color: seatColour(seat).text }}>{name}</b> {notation}
        </span>
        <strong className={styles.verdict}>{score.verdict}</strong>
      </p>
      <div className={styles.faces}>
        {dice.map(({ id, sides, face }, index) => {
          const { kept, success } = score.dice[index] ?? {};
          const className = classes(styles.face, !kept && styles.dropped, success && styles.success);
          const label = `d${sides} showing ${face}${kept ? '' : ', dropped'}${success ? ', a success' : ''}`;
          return onSelect ? (
            <button
              key={index}
              type="button"
              className={className}
              aria-label={label}
              title={label}
              aria-pressed={selected.includes(id)}
              onClick={() => onSelect(id)}
            >
              {face}
            </button>
          ) : (
            <span key={index} role="img" className={className} aria-label={label} title={label}>
              {face}
            </span>
          );
        })}
      </div>
    </section>
  );
}
