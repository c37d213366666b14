// Rings and arrows over a game's table. They take no clicks, and follow what they point at as it moves.
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { equal } from '../../shared/engine/value';
import type { Mark, Place } from './advice';
import { usePointed } from './pointed';
import styles from './Pointer.module.css';

/** Its middle and half its size, in pixels from the table's corner. */
interface Ring {
  x: number;
  y: number;
  across: number;
  down: number;
}

const FOLLOW_MS = 80;
const MARGIN = 3;
/** Cards in play wear tokens on their top and bottom edges, which a ring must not cross. */
const TOKEN_ROOM = 14;
const SMALLEST = 21;

function find(place: Place): Element | null {
  const name = CSS.escape(place);
  return document.querySelector(`main :is([data-key="${name}"], [aria-label="${name}"])`);
}

function ringRound(place: Place, table: DOMRect): Ring | null {
  const element = find(place);
  if (!element || element.getClientRects().length === 0 || getComputedStyle(element).visibility === 'hidden') {
    return null;
  }
  const inPlay = element.matches('[data-key]:not([data-hand] *)');
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: Math.round(left + width / 2 - table.left),
    y: Math.round(top + height / 2 - table.top),
    across: Math.max(SMALLEST, Math.round(width / 2 + MARGIN)),
    down: Math.max(SMALLEST, Math.round(height / 2 + (inPlay ? TOKEN_ROOM : MARGIN))),
  };
}

/** From the rim of one ring to the rim of the other. Null where they are too close to need it. */
function arrowPath(from: Ring, to: Ring): string | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inside = ({ across, down }: Ring): number => 1 / Math.max(Math.abs(dx) / across, Math.abs(dy) / down);
  const [start, end] = [inside(from), 1 - inside(to)];
  return start < end
    ? `M${from.x + dx * start} ${from.y + dy * start}L${from.x + dx * end} ${from.y + dy * end}`
    : null;
}

export function Pointer({ marks }: { marks: Mark[] }): ReactElement {
  const layer = useRef<SVGSVGElement>(null);
  const head = useId();
  const [rings, setRings] = useState<Record<Place, Ring | null>>({});
  const places = [...new Set(marks.flat())];
  const named = JSON.stringify(places);

  useEffect(() => {
    const pointed = JSON.parse(named) as Place[];
    function follow(): void {
      const table = layer.current?.getBoundingClientRect();
      if (!table) return;
      const found = Object.fromEntries(pointed.map((place) => [place, ringRound(place, table)]));
      setRings((last) => (equal(last, found) ? last : found));
    }
    usePointed.setState(pointed, true);
    // A hand that is wider than a phone scrolls.
    find(pointed[0] ?? '')
      ?.closest('[data-hand] [data-key]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    follow();
    const following = setInterval(follow, FOLLOW_MS);
    return () => {
      clearInterval(following);
      usePointed.setState([], true);
    };
  }, [named]);

  return (
    <svg ref={layer} className={styles.pointer} aria-hidden>
      <marker id={head} viewBox="0 0 4 4" refX={3} refY={2} markerWidth={4} markerHeight={4} orient="auto">
        <path className={styles.head} d="M0 0L4 2L0 4Z" />
      </marker>
      {places.map((place) => {
        const ring = rings[place];
        if (!ring) return null;
        const { x, y, across, down } = ring;
        const box = { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
        return <rect key={place} data-pointed={place} {...box} rx={SMALLEST} />;
      })}
      {marks.map((mark, index) => {
        const [from, to] = typeof mark === 'string' ? [] : mark.map((place) => rings[place]);
        const path = from && to && arrowPath(from, to);
        return path && <path key={index} d={path} markerEnd={`url(#${head})`} />;
      })}
    </svg>
  );
}
