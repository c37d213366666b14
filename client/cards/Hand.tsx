import type { CSSProperties, ReactElement } from 'react';
import type { CardBack } from '../art/cards/paint-back';
import type { ShownCard } from '../table/cards/layout';
import { classes } from '../ui/classes';
import { CardImage } from './CardImage';
import styles from './Hand.module.css';
import { describeCard, KeyButton } from './KeyButton';
import type { Glow } from './prompt';

interface HandProps {
  cards: readonly ShownCard[];
  back: CardBack;
  /** Of one card, in pixels. */
  width: number;
  glows: ReadonlyMap<string, Glow>;
  dragged: string | undefined;
}

/** A narrower card's rules would be too small to read, so it gives their room to its name and numbers. */
const NARROWEST_FULL_CARD = 116;

export function Hand({ cards, back, width, glows, dragged }: HandProps): ReactElement {
  const cut = width < NARROWEST_FULL_CARD ? 'portrait' : 'full';
  return (
    <ul className={styles.hand} style={{ '--card': `${width}px` } as CSSProperties} aria-label="Your hand" data-hand>
      {cards.map((card) => (
        <li key={card.key} className={classes(styles.slot, card.key === dragged && styles.away)}>
          <KeyButton name={card.key} label={describeCard(card)} glow={glows.get(card.key)} className={styles.card}>
            <CardImage face={card.face} back={card.back ?? back} width={width} cut={cut} />
          </KeyButton>
        </li>
      ))}
      {cards.length === 0 && <li className={styles.empty}>Your hand is empty</li>}
    </ul>
  );
}
