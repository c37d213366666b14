import clearIcon from '@iconify-icons/lucide/delete';
import type { ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import { BadNotation, type Formula, SIDES } from '../../../shared/games/dice/notation';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { SavedRolls } from './SavedRolls';
import styles from './Table.module.css';

interface ControlsProps {
  notation: string;
  parsed: Formula | BadNotation;
  selected: number;
  onType(notation: string): void;
  onRoll(notation: string): void;
  onReroll(): void;
}

/** Counts one more of a die that the roll already has, or adds it before any test. */
function withDie(notation: string, sides: number): string {
  const present = new RegExp(`(^|\\+)(\\d*)d${sides}(?!\\d)`, 'i');
  if (present.test(notation))
    return notation.replace(present, (_, plus: string, count: string) => `${plus}${Number(count || 1) + 1}d${sides}`);
  return notation.trim() === '' ? `d${sides}` : notation.replace(/\s*([<>=].*)?$/, `+d${sides}$1`);
}

export function Controls({ notation, parsed, selected, onType, onRoll, onReroll }: ControlsProps): ReactElement {
  const fault = parsed instanceof BadNotation ? parsed : null;
  return (
    <div className={styles.controls}>
      <div className={styles.row} role="group" aria-label="Add a die">
        {SIDES.map((sides) => (
          <button
            key={sides}
            type="button"
            className={styles.add}
            aria-label={`Add a d${sides}`}
            onClick={() => onType(withDie(notation, sides))}
          >
            d{sides}
          </button>
        ))}
      </div>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault) onRoll(notation);
        }}
      >
        <Field
          label="What to roll"
          hideLabel
          placeholder="4d6kh3+2"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={notation}
          onChange={onType}
        />
        <IconButton icon={clearIcon} label="Clear" onClick={() => onType('')} />
        <Button type="submit" variant={selected > 0 ? 'secondary' : 'primary'} disabled={fault !== null}>
          Roll
        </Button>
      </form>
      {/* These share one place, so that selecting a die does not move the next from under the finger. */}
      <div className={styles.advice}>
        <p className={styles.help} role="status">
          {fault && notation.trim() !== '' ? (
            <span className={styles.fault}>
              <code aria-hidden>
                {notation.slice(Math.max(0, fault.at - 20), fault.at)}
                <mark>{notation.charAt(fault.at) || ' '}</mark>
                {notation.slice(fault.at + 1, fault.at + 10)}
              </code>{' '}
              {fault.message}
            </span>
          ) : (
            selected === 0 && 'Drag on the tray to shake and fling. Press your dice to re-roll them.'
          )}
        </p>
        {selected > 0 && (
          <Button variant="primary" onClick={onReroll}>
            Re-roll {counted(selected, 'die', 'dice')}
          </Button>
        )}
      </div>
      <SavedRolls notation={fault ? null : notation} onRoll={onRoll} />
    </div>
  );
}
