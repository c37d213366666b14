import type { ReactElement } from 'react';
import { paragraphText, type CardFace } from '../../art/cards/face';
import type { CardBack } from '../../art/cards/paint-back';
import { CardImage } from '../../cards/CardImage';
import styles from './cards.module.css';

const WIDTH = 250;
/** Beyond this many letters the print on the card gets small, so the text is repeated under it. */
const SMALL_PRINT = 170;

interface TurningCardProps {
  face: CardFace;
  back: CardBack;
  /** Lines under the card. */
  notes?: string[];
}

/** It turns over as it appears, then sways in the light. The pointer holds it still. */
export function TurningCard({ face, back, notes = [] }: TurningCardProps): ReactElement {
  const text = (face.text ?? []).map(paragraphText);
  return (
    <div className={styles.showcase}>
      <div key={face.name} className={styles.turning}>
        <CardImage face={face} width={WIDTH} />
        <div className={styles.back} aria-hidden>
          <CardImage face={null} back={back} width={WIDTH} />
        </div>
      </div>
      {[...(text.join().length > SMALL_PRINT ? text : []), ...notes].map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </div>
  );
}
