import type { ReactElement } from 'react';
import { STOP_LABELS } from '../../../shared/games/hero/stops';
import type { Stops } from '../../../shared/games/hero/types';
import { TextPlate } from '../../cards/TextPlate';
import { Dialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/Toggle';
import styles from './Stops.module.css';

const KINDS = Object.keys(STOP_LABELS) as (keyof Stops)[];
const SHORT: Record<keyof Stops, string> = {
  threats: 'threats',
  enemyActions: 'enemy actions',
  ownActions: 'my actions',
  turnEnds: 'turn ends',
};

/** Stands on the mat with the round, so that the setting is always in view. */
export function StopsButton({ round, stops, onPress }: { round: number; stops: Stops; onPress(): void }): ReactElement {
  const chosen = KINDS.filter((kind) => stops[kind] && !(kind === 'threats' && stops.enemyActions));
  const text =
    chosen.length > 1
      ? `attacks and ${chosen.length} more`
      : ['attacks', ...chosen.map((kind) => SHORT[kind])].join(', ');
  return (
    <button type="button" className={styles.button} onClick={onPress}>
      <TextPlate title={`Round ${round}`} lines={[`Stops: ${text}…`]} width={7.4} />
    </button>
  );
}

export function StopsDialog({
  stops,
  onChange,
  onClose,
}: {
  stops: Stops;
  onChange(stops: Stops): void;
  onClose(): void;
}): ReactElement {
  return (
    <Dialog
      title="Where to stop"
      description="An attack on you always stops the game. Anywhere that you leave off, it passes for you whatever you hold, so the others learn nothing."
      size="small"
      onClose={onClose}
    >
      {KINDS.map((kind) => (
        <Toggle
          key={kind}
          label={STOP_LABELS[kind]}
          checked={stops[kind]}
          onChange={(on) => onChange({ ...stops, [kind]: on })}
        />
      ))}
    </Dialog>
  );
}
