import pauseIcon from '@iconify-icons/lucide/pause';
import playIcon from '@iconify-icons/lucide/play';
import backIcon from '@iconify-icons/lucide/skip-back';
import forwardIcon from '@iconify-icons/lucide/skip-forward';
import type { ReactElement } from 'react';
import type { Viewer } from '../../../shared/engine/game';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Slider } from '../../ui/Slider';
import { useShortcut } from '../../ui/shortcuts';
import styles from './Replay.module.css';
import type { ReplayControls } from './use-replay';

export function Scrubber({ controls, names }: { controls: ReplayControls; names: string[] }): ReactElement {
  const { move, last, viewer, running, goTo, lookAs, toggleRunning } = controls;
  const back = (): void => goTo(move - 1);
  const forward = (): void => goTo(move + 1);
  useShortcut({ keys: 'k', label: 'Play or pause', group: 'Replay' }, toggleRunning);
  useShortcut({ keys: ',', label: 'Previous move', group: 'Replay', repeat: true }, back);
  useShortcut({ keys: '.', label: 'Next move', group: 'Replay', repeat: true }, forward);

  const position = `Move ${move} of ${last}`;
  return (
    <div className={styles.scrubber}>
      <div className={styles.transport}>
        <IconButton icon={backIcon} label="Previous move" disabled={move === 0} onClick={back} />
        <IconButton
          variant="primary"
          icon={running ? pauseIcon : playIcon}
          label={running ? 'Pause' : 'Play'}
          onClick={toggleRunning}
        />
        <IconButton icon={forwardIcon} label="Next move" disabled={move === last} onClick={forward} />
      </div>
      <div className={styles.track}>
        <Slider label="Position" hideLabel value={move} max={last} valueText={position} onChange={goTo} />
        <span>{position}</span>
      </div>
      <Select<Viewer>
        label="Seen by"
        hideLabel
        value={viewer}
        options={[
          { value: 'all', label: 'All revealed' },
          ...names.map((name, seat) => ({ value: seat, label: `As ${name}` })),
        ]}
        onChange={lookAs}
      />
    </div>
  );
}
