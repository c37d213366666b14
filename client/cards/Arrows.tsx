import type { ReactElement } from 'react';
import type { Spot, TableLayout, Tone } from '../table/cards/layout';
import { type Lens, type Point, project } from '../table/cards/lens';
import styles from './Overlay.module.css';
import type { Pointed } from './usePointer';

const HEAD = { length: 22, width: 15 };
const SHAFT = 5.5;
/** The tail starts this far out, to leave the card's picture in view. */
const GAP = 12;
/** Millimetres beyond a card's middle: an arrow that ends there is clear of the badges. */
const AIM = 10;

/** A bowed arrow that widens towards its head. */
function Arrow({ from, to, tone }: { from: Point; to: Point; tone: Tone }): ReactElement | null {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < HEAD.length + GAP) return null;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - HEAD.length;
  const bow = length * 0.09;
  const outline =
    `M${GAP} 0 Q${neck / 2} ${-bow - SHAFT} ${neck} ${-SHAFT - 4} l0 ${SHAFT - HEAD.width} L${length} 0 ` +
    `L${neck - 5} ${HEAD.width - 4} l3 ${SHAFT - HEAD.width} Q${neck / 2} ${SHAFT - bow} ${GAP} 0Z`;
  return (
    <path data-arrow data-tone={tone} d={outline} transform={`translate(${from.x} ${from.y}) rotate(${degrees})`} />
  );
}

interface ArrowsProps {
  layout: TableLayout;
  lens: Lens;
  /** A card on the table that is being dragged draws an arrow to the pointer. */
  dragged: Pointed | null;
}

export function Arrows({ layout, lens, dragged }: ArrowsProps): ReactElement {
  const spots: (Spot & { key: string })[] = [layout.cards, layout.piles, layout.zones, layout.plates].flatMap(
    (things): readonly (Spot & { key: string })[] => things ?? [],
  );
  function pointOf(key: string | undefined): Point | undefined {
    const spot = spots.find((candidate) => candidate.key === key);
    return spot && project(lens, spot.x, spot.z - AIM);
  }
  const held = pointOf(dragged?.key);
  return (
    <svg className={styles.arrows} aria-hidden>
      {layout.arrows?.map((arrow, index) => {
        const [from, to] = [pointOf(arrow.from), pointOf(arrow.to)];
        return from && to && <Arrow key={index} from={from} to={to} tone={arrow.tone} />;
      })}
      {held && dragged && <Arrow from={held} to={dragged.at} tone="gold" />}
    </svg>
  );
}
