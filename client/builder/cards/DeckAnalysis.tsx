import shuffleIcon from '@iconify-icons/lucide/shuffle';
import { useState, type ReactElement } from 'react';
import { seededRandom, shuffle } from '../../../shared/engine/random';
import { sum } from '../../../shared/engine/value';
import type { CardFace } from '../../art/cards/face';
import { CardImage } from '../../cards/CardImage';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import parts from '../parts.module.css';
import styles from './cards.module.css';

interface Counted<Card> {
  card: Card;
  count: number;
}

interface CurveProps<Card> {
  /** "Grade" or "Cost". */
  measure: string;
  /** The columns that are shown even when empty. */
  range: [least: number, most: number];
  cards: Counted<Card>[];
  valueOf: (card: Card) => number;
  note: string;
}

export function Curve<Card>({ measure, range, cards, valueOf, note }: CurveProps<Card>): ReactElement {
  const [least, most] = [range[0], Math.max(range[1], ...cards.map(({ card }) => valueOf(card)))];
  const columns = Array.from({ length: most - least + 1 }, (_, at) => ({
    value: least + at,
    total: sum(cards, ({ card, count }) => (valueOf(card) === least + at ? count : 0)),
  }));
  const tallest = Math.max(1, ...columns.map(({ total }) => total));
  return (
    <Panel title={`${measure} curve`}>
      <div
        className={styles.curve}
        role="img"
        aria-label={columns.map(({ value, total }) => `${measure} ${value}: ${total}`).join(', ')}
      >
        {columns.map(({ value, total }) => (
          <div key={value} className={styles.column}>
            <strong>{total}</strong>
            <div className={styles.bar} style={{ height: `${(4 * total) / tallest}rem` }} />
            <span>{columns.length > 5 ? value : `${measure} ${value}`}</span>
          </div>
        ))}
      </div>
      <p className={parts.muted}>{note}</p>
    </Panel>
  );
}

interface SampleHandProps<Card> {
  cards: Counted<Card>[];
  size: number;
  faceOf: (card: Card) => CardFace;
}

export function SampleHand<Card>({ cards, size, faceOf }: SampleHandProps<Card>): ReactElement {
  const [deal, setDeal] = useState<{ seed: number; drawn: number }>();
  const deck = cards.flatMap(({ card, count }) => Array.from({ length: count }, () => card));
  const hand = deal ? shuffle(deck, seededRandom(deal.seed)).slice(0, deal.drawn) : [];
  return (
    <Panel title="Sample hand">
      <div className={parts.row}>
        <Button
          size="small"
          icon={shuffleIcon}
          disabled={deck.length === 0}
          onClick={() => setDeal({ seed: Math.random(), drawn: size })}
        >
          Deal {size} cards
        </Button>
        <Button
          size="small"
          disabled={!deal || deal.drawn >= deck.length}
          onClick={() => deal && setDeal({ ...deal, drawn: deal.drawn + 1 })}
        >
          Draw another
        </Button>
      </div>
      {hand.length > 0 && (
        <div className={styles.hand}>
          {hand.map((card, at) => (
            <CardImage key={at} face={faceOf(card)} width={130} />
          ))}
        </div>
      )}
    </Panel>
  );
}
