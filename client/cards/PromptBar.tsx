import type { MouseEvent, ReactElement } from 'react';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { useShortcut } from '../ui/shortcuts';
import { buttons, type Move, type Prompt, type Selection } from './prompt';
import styles from './PromptBar.module.css';

interface PromptBarProps {
  prompt: Prompt | null;
  /** Shown while there is nothing to decide. */
  status: string;
  selection: Selection;
  /** The name of the selected card. */
  selected: string | undefined;
  onCancel: () => void;
}

const LONGEST_IN_CAPITALS = 36;

/** The gold button keeps its place from one decision to the next, so a double click would pass twice. */
function isDoubleClick({ detail, nativeEvent }: MouseEvent): boolean {
  return detail > 1 && nativeEvent instanceof PointerEvent && nativeEvent.pointerType === 'mouse';
}

function choices(prompt: Prompt, selection: Selection): (Move & { disabled?: boolean })[] {
  const { picking } = prompt;
  const moves = buttons(prompt, selection);
  if (!picking || (picking.min === 1 && picking.max === 1)) return moves;
  const { picked } = selection;
  const confirm = {
    label: picking.label(picked.length),
    primary: true,
    disabled: picked.length < picking.min,
    run: () => picking.run([...picked]),
  };
  return [...moves, confirm];
}

function hint(prompt: Prompt, { source, target }: Selection): string | undefined {
  if (source === undefined) return prompt.hint;
  const aims = target === undefined && prompt.moves.some((move) => move.source === source && move.target);
  return prompt.about?.(source) ?? (aims ? 'Choose one of the marked places.' : undefined);
}

export function PromptBar({ prompt, status, selection, selected, onCancel }: PromptBarProps): ReactElement {
  const offered = prompt ? choices(prompt, selection) : [];
  const primary = offered.find((move) => move.primary && !move.disabled);
  const selecting = selection.source !== undefined;
  const group = 'Cards';
  useShortcut({ keys: ['Space', 'p'], label: 'Pass or confirm', group, enabled: !!primary }, () => primary?.run());
  useShortcut({ keys: 'Escape', label: 'Put the card back', group, enabled: selecting }, onCancel);

  if (!prompt) {
    return (
      <section className={classes(styles.bar, !status && styles.silent)} aria-label="Your decision">
        <p className={styles.status}>{status}</p>
      </section>
    );
  }
  const help = hint(prompt, selection);
  return (
    <section className={classes(styles.bar, styles.open)} aria-label="Your decision">
      <div className={styles.words}>
        <p className={styles.text}>{selected ?? prompt.text}</p>
        {help && <p className={styles.hint}>{help}</p>}
      </div>
      <div className={styles.buttons}>
        {offered.map((move, index) => (
          <Button
            key={`${index} ${move.source}`}
            size="small"
            className={move.label.length > LONGEST_IN_CAPITALS ? styles.sentence : undefined}
            variant={move.primary ? 'primary' : 'secondary'}
            keyHint={move === primary ? 'Space' : undefined}
            aria-pressed={move.pressed}
            disabled={move.disabled}
            data-move={move.primary ? 'primary' : 'other'}
            onClick={(event) => !(move.primary && isDoubleClick(event)) && move.run()}
          >
            {move.label}
          </Button>
        ))}
        {selecting && (
          <Button size="small" variant="quiet" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </section>
  );
}
