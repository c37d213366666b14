import type { ReactElement } from 'react';
import styles from './trial.module.css';
import { percent, type WinRate } from '../../../shared/engine/win-rate';

const [WIDTH, HEIGHT] = [440, 190];
const INSET = { left: 40, right: 6, top: 10, bottom: 24 };

/** The win rate as the games go by, inside the band of its margin of error. */
export function RatePlot({ rates, games }: { rates: WinRate[]; games: number }): ReactElement {
  const x = (game: number): number => INSET.left + ((game - 1) / (games - 1)) * (WIDTH - INSET.left - INSET.right);
  const y = (share: number): number => INSET.top + (1 - share) * (HEIGHT - INSET.top - INSET.bottom);
  const points = (value: 'rate' | 'low' | 'high'): string[] =>
    rates.map((each) => `${x(each.games)},${y(each[value])}`);
  const last = rates.at(-1);
  return (
    <svg
      className={styles.plot}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="The win rate after each game, with its margin of error"
    >
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <line
            className={share === 0.5 ? styles.even : styles.rule}
            x1={x(1)}
            x2={x(games)}
            y1={y(share)}
            y2={y(share)}
          />
          <text x={INSET.left - 6} y={y(share) + 4} textAnchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      <text x={x(1)} y={HEIGHT - 5}>
        Game 1
      </text>
      <text x={x(games)} y={HEIGHT - 5} textAnchor="end">
        Game {games}
      </text>
      <polygon className={styles.band} points={[...points('high'), ...points('low').reverse()].join(' ')} />
      <polyline className={styles.rate} points={points('rate').join(' ')} />
      {last && <circle className={styles.now} cx={x(last.games)} cy={y(last.rate)} r={3.5} />}
    </svg>
  );
}
