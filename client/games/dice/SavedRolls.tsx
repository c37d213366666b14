import removeIcon from '@iconify-icons/lucide/x';
import { type ReactElement, useState } from 'react';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { useSavedRolls } from './saved-rolls';
import styles from './Table.module.css';

/** `notation` is null while what is typed cannot be rolled. */
export function SavedRolls({
  notation,
  onRoll,
}: {
  notation: string | null;
  onRoll(notation: string): void;
}): ReactElement {
  const [rolls, save] = useSavedRolls();
  const [name, setName] = useState<string | null>(null);
  function add(): void {
    if (notation === null) return;
    const chosen = name?.trim() || notation;
    save([...rolls.filter((roll) => roll.name !== chosen), { name: chosen, notation }]);
    setName(null);
  }
  return (
    <div className={styles.row} role="group" aria-label="Saved rolls">
      {rolls.map((roll) => (
        <span key={roll.name} className={styles.saved}>
          <Button size="small" title={roll.notation} onClick={() => onRoll(roll.notation)}>
            {roll.name}
          </Button>
          <IconButton
            size="small"
            icon={removeIcon}
            label={`Forget ${roll.name}`}
            onClick={() => save(rolls.filter((other) => other !== roll))}
          />
        </span>
      ))}
      <Button size="small" variant="quiet" disabled={notation === null} onClick={() => setName('')}>
        Save this roll
      </Button>
      {name !== null && (
        <Dialog
          title={`Save ${notation}`}
          onClose={() => setName(null)}
          actions={
            <Button variant="primary" onClick={add}>
              Save
            </Button>
          }
        >
          <Field
            label="Name"
            placeholder="Longsword"
            maxLength={24}
            value={name}
            onChange={setName}
            onKeyUp={({ key }) => key === 'Enter' && name !== '' && add()}
          />
        </Dialog>
      )}
    </div>
  );
}
