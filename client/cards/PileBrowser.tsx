import type { ReactElement } from 'react';
import { counted } from '../../shared/engine/words';
import type { ShownCard } from '../table/cards/layout';
import { Dialog } from '../ui/Dialog';
import { CardImage } from './CardImage';
import styles from './PileBrowser.module.css';

interface PileBrowserProps {
  label: string;
  cards: readonly ShownCard[];
  onClose: () => void;
}

export function PileBrowser({ label, cards, onClose }: PileBrowserProps): ReactElement {
  const description =
    cards.length > 1 ? `${cards.length} cards, the top one first.` : `${counted(cards.length, 'card')}.`;
  return (
    <Dialog title={label} description={description} size={cards.length > 2 ? 'large' : 'small'} onClose={onClose}>
      <ul className={styles.cards} tabIndex={0} aria-label={label}>
        {cards.toReversed().map((card) => (
          <li key={card.key}>
            <CardImage face={card.face} back={card.back} width={214} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
