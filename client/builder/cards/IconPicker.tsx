import { useId, useState, type ReactElement } from 'react';
import paths from 'virtual:card-icons';
import { capitalised } from '../../../shared/engine/words';
import { spacedWords } from '../../../shared/lists/shape';
import { GameIcon } from '../../cards/GameIcon';
import { Button } from '../../ui/Button';
import { Field, LabelledControl } from '../../ui/Field';
import type { ControlProps } from '../form/hints';
import parts from '../parts.module.css';
import styles from './cards.module.css';

/** Radio buttons underneath, so the pictures are one Tab stop and the arrow keys move among them. */
export function IconPicker({ label, value, onChange }: ControlProps): ReactElement {
  const group = useId();
  const [query, setQuery] = useState<string>();
  const chosen = typeof value === 'string' ? value : undefined;
  const names = Object.keys(paths).filter((name) => spacedWords(name).includes(query?.trim().toLowerCase() ?? ''));
  return (
    <>
      <LabelledControl label={label}>
        {({ id }) => (
          <Button
            id={id}
            aria-expanded={query !== undefined}
            onClick={() => setQuery(query === undefined ? '' : undefined)}
          >
            {chosen && <GameIcon name={chosen} />}
            {chosen ? capitalised(spacedWords(chosen)) : 'Choose…'}
          </Button>
        )}
      </LabelledControl>
      {query !== undefined && (
        <div className={styles.picker}>
          <Field
            type="search"
            label="Search icons"
            hideLabel
            placeholder="Search icons"
            value={query}
            onChange={setQuery}
          />
          <div className={styles.icons} role="radiogroup" aria-label="Icons">
            {names.map((name) => (
              <label key={name} title={spacedWords(name)}>
                <input
                  type="radio"
                  name={group}
                  aria-label={spacedWords(name)}
                  checked={name === chosen}
                  onChange={() => onChange(name)}
                />
                <GameIcon name={name} />
              </label>
            ))}
          </div>
          {names.length === 0 && <p className={parts.muted}>No icon has that name.</p>}
        </div>
      )}
    </>
  );
}
