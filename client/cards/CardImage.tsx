import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { type CardFace, describeFace, FACE_HEIGHT, FACE_WIDTH, faceKey } from '../art/cards/face';
import { CARD_BACKS, type CardBack, paintBack } from '../art/cards/paint-back';
import { type FaceCut, paintFace } from '../art/cards/paint-face';
import styles from './CardImage.module.css';
import { useCardFonts } from './useCardFonts';

interface CardImageProps {
  /** Null shows the back. */
  face: CardFace | null;
  /** In CSS pixels. It shrinks to fit a narrower parent. */
  width: number;
  back?: CardBack | undefined;
  cut?: FaceCut;
}

const PICTURES_KEPT = 48;
const pictures = new Map<string, HTMLCanvasElement>();

function picture(key: string, paint: () => HTMLCanvasElement): HTMLCanvasElement {
  const canvas = pictures.get(key) ?? paint();
  pictures.delete(key);
  pictures.set(key, canvas);
  for (const old of pictures.keys()) if (pictures.size > PICTURES_KEPT) pictures.delete(old);
  return canvas;
}

export function CardImage({ face, width, back = CARD_BACKS.swords, cut = 'full' }: CardImageProps): ReactElement {
  const ready = useCardFonts();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef('');
  const pixels = Math.round(width * Math.min(3, Math.max(2, devicePixelRatio)));
  useLayoutEffect(() => {
    const key = `${pixels} ${cut} ${face ? faceKey(face) : JSON.stringify(back)}`;
    if (!ready || painted.current === key) return;
    painted.current = key;
    const source = picture(key, () => (face ? paintFace(face, pixels, cut) : paintBack(back, pixels)));
    canvas.current?.getContext('2d', { willReadFrequently: true })?.drawImage(source, 0, 0);
  }, [ready, face, back, cut, pixels]);
  return (
    <canvas
      ref={canvas}
      className={styles.card}
      style={{ width }}
      width={pixels}
      height={Math.round((pixels * FACE_HEIGHT) / FACE_WIDTH)}
      role="img"
      aria-label={face ? describeFace(face) : 'A face-down card'}
    />
  );
}
