import type { ComponentProps, ReactElement } from 'react';
import { describeFace } from '../art/cards/face';
import type { ShownCard } from '../table/cards/layout';
import { classes } from '../ui/classes';
import styles from './KeyButton.module.css';
import type { Glow } from './prompt';

interface KeyButtonProps extends ComponentProps<'button'> {
  name: string;
  label: string;
  glow: Glow | undefined;
}

const GLOW_WORDS: Record<Glow, string> = {
  playable: 'Can be chosen.',
  selected: 'Selected.',
  target: 'Legal target.',
  picked: 'Chosen.',
};

export function describeCard(card: ShownCard): string {
  return [card.face ? describeFace(card.face) : 'A face-down card.', ...(card.notes ?? [])].join(' ');
}

/** Stands for a card, pile or zone. The table listens to all of them at once, by `name`. */
export function KeyButton({ name, label, glow, className, ...rest }: KeyButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(styles.button, className)}
      data-key={name}
      data-glow={glow}
      aria-label={glow ? `${label} ${GLOW_WORDS[glow]}` : label}
      {...rest}
    />
  );
}
