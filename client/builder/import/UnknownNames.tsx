import { useState, type ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import { FileDrop } from '../../ui/FileDrop';
import { Segmented } from '../../ui/Segmented';
import type { Builder } from '../builder';
import parts from '../parts.module.css';
import styles from './import.module.css';
import { StatsGrid } from './StatsGrid';

/** A deck has fewer names than this. The rest come up as these are settled. */
const MOST_ROWS = 50;

interface UnknownNamesProps {
  builder: Builder;
  names: string[];
  onFiles: (files: File[]) => void;
}

export function UnknownNames({ builder, names, onFiles }: UnknownNamesProps): ReactElement {
  const { pool, whereToFindPools } = builder.words;
  const [way, setWay] = useState<'pools' | 'text' | 'grid'>('pools');
  return (
    <section className={styles.unknown} aria-label="Unknown names">
      <h4 className={parts.heading}>{counted(names.length, 'name is', 'names are')} not known yet</h4>
      <Segmented
        label="How to supply them"
        hideLabel
        value={way}
        onChange={setWay}
        options={[
          { value: 'pools', label: `Load ${pool}s` },
          { value: 'text', label: 'Paste text' },
          { value: 'grid', label: 'Fill in stats' },
        ]}
      />
      {way === 'pools' && <FileDrop label={`Add ${pool}s`} hint={whereToFindPools} multiple onFiles={onFiles} />}
      <div hidden={way === 'pools'}>
        <StatsGrid builder={builder} names={names.slice(0, MOST_ROWS)} pasting={way === 'text'} />
      </div>
    </section>
  );
}
