import { type ReactElement, useState } from 'react';
import type { ShownCard } from '../table/cards/layout';
import { Button } from '../ui/Button';
import { CardImage } from './CardImage';
import { describeCard, KeyButton } from './KeyButton';
import type { Glow } from './prompt';
import styles from './Tray.module.css';

interface TrayProps {
  cards: readonly ShownCard[];
  glows: ReadonlyMap<string, Glow>;
}

/** Cards that a decision is about and that do not lie in view. It folds away to show the table. */
export function Tray({ cards, glows }: TrayProps): ReactElement {
  const [open, setOpen] = useState(true);
  const choosing = cards.some((card) => glows.has(card.key));
  return (
    <section className={open ? styles.tray : styles.folded} aria-label="Cards to look at" data-tray>
      {open && (
        <ul className={styles.cards}>
          {cards.map((card) => (
            <li key={card.key} className={choosing && !glows.has(card.key) ? styles.barred : undefined}>
              <KeyButton name={card.key} label={describeCard(card)} glow={glows.get(card.key)}>
                <CardImage face={card.face} back={card.back} width={cards.length === 1 ? 220 : 164} />
              </KeyButton>
            </li>
          ))}
        </ul>
      )}
      <Button size="small" variant={open ? 'quiet' : 'secondary'} onClick={() => setOpen(!open)}>
        {open ? 'See the table' : 'Show the cards'}
      </Button>
    </section>
  );
}
