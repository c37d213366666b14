import type { ReactElement } from 'react';
import { MathUtils } from 'three';
import type { CardFace } from '../art/cards/face';
import type { Point, Rect } from '../table/cards/lens';
import { CardImage } from './CardImage';
import styles from './Reader.module.css';

export interface Reading {
  face: CardFace;
  notes?: readonly string[] | undefined;
}

interface ReaderProps extends Reading {
  /** The point that it must not cover. */
  avoid: Point;
  table: Rect;
}

/** One card, large. Its button already tells a screen reader the same. */
export function Reader({ face, notes = [], avoid, table }: ReaderProps): ReactElement {
  const tall = table.height > table.width;
  const width = Math.round(tall ? Math.min(320, table.width * 0.68) : MathUtils.clamp(table.height * 0.39, 215, 380));
  const low = tall && avoid.y < table.height * 0.4;
  const right = avoid.x < table.width * 0.64 || avoid.y > table.height * 0.75;
  const place = tall
    ? { left: (table.width - width) / 2, [low ? 'bottom' : 'top']: 8 }
    : { top: 8, [right ? 'right' : 'left']: 8 };
  return (
    <div className={styles.reader} style={{ width, ...place }} data-reader aria-hidden>
      <CardImage face={face} width={width} />
      {notes.length > 0 && (
        <ul className={styles.notes}>
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
