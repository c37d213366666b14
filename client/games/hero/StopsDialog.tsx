import type { ReactElement } from 'react';
import { STOP_LABELS } from '../../../shared/games/hero/stops';
import type { Stops } from '../../../shared/games/hero/types';
import { Dialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/Toggle';

const KINDS = Object.keys(STOP_LABELS) as (keyof Stops)[];
const SHORT: Record<keyof Stops, string> = {
  threats: 'threats',
  enemyActions: 'enemy actions',
  ownActions: 'my actions',
  turnEnds: 'turn ends',
};

export function stopsText(stops: Stops): string {
  const chosen = KINDS.filter((kind) => stops[kind] && !(kind === 'threats' && stops.enemyActions));
  return `Stops: ${['attacks', ...chosen.map((kind) => SHORT[kind])].join(', ')}`;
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
