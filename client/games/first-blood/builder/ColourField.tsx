import removeIcon from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import type { ControlProps } from '../../../builder/form/hints';
import { IconButton } from '../../../ui/Button';
import { LabelledControl } from '../../../ui/Field';
import styles from './builder.module.css';

/** Left empty, the part keeps the colour that its sculpt comes in. */
export function ColourField({ label, value, onChange }: ControlProps): ReactElement {
  const colour = typeof value === 'string' ? value : undefined;
  return (
    <LabelledControl label={label}>
      {(control) => (
        <div className={styles.colour}>
          <input
            {...control}
            type="color"
            data-usual={colour === undefined}
            value={colour ?? '#808080'}
            onChange={({ target }) => onChange(target.value)}
          />
          <IconButton
            size="small"
            icon={removeIcon}
            label={`Usual ${label.toLowerCase()}`}
            disabled={colour === undefined}
            onClick={() => onChange(undefined)}
          />
        </div>
      )}
    </LabelledControl>
  );
}
