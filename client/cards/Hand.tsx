import { type CSSProperties, type ReactElement, useRef } from 'react';
import type { CardBack } from '../art/cards/paint-back';
import type { ShownCard } from '../table/cards/layout';
import { classes } from '../ui/classes';
import { CardImage } from './CardImage';
import styles from './Hand.module.css';
import { describeCard, KeyButton } from './KeyButton';
import type { Glow } from './prompt';
import { useBox } from './useBox';

interface HandProps {
  cards: readonly ShownCard[];
  back: CardBack;
  /** Of one card in a hand with room to spare, in pixels. */
  width: number;
  glows: ReadonlyMap<string, Glow>;
  dragged: string | undefined;
}

/** A narrower card's rules would be too small to read, so it gives their room to its name and numbers. */
const NARROWEST_FULL_CARD = 104;
/** Cards shrink to this share of their width before they start to overlap. */
const SMALLEST = 0.7;
const GAP = 6;
const PADDING = 8;

export function Hand({ cards, back, width, glows, dragged }: HandProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const room = (useBox(list)?.width ?? Infinity) - 2 * PADDING + GAP;
  const fitted = Math.floor(Math.max(width * SMALLEST, Math.min(width, room / cards.length - GAP)));
  const sizes = { '--fitted': `${fitted}px`, '--gap': `${GAP}px`, paddingInline: PADDING } as CSSProperties;
  const cut = fitted < NARROWEST_FULL_CARD ? 'portrait' : 'full';
  return (
    <ul ref={list} className={styles.hand} style={sizes} aria-label="Your hand" data-hand>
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
