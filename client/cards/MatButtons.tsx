/** A button over every zone, pile and card, laid in the plane of the mat so that each covers its picture exactly. */
import type { CSSProperties, ReactElement } from 'react';
import { counted } from '../../shared/engine/words';
import { CARD_DEPTH, CARD_WIDTH, type Pile, pileSize, type Spot, type TableLayout } from '../table/cards/layout';
import { type Lens, matTransform } from '../table/cards/lens';
import { pileHeight } from '../table/cards/motion';
import { classes } from '../ui/classes';
import { describeCard, KeyButton } from './KeyButton';
import styles from './Overlay.module.css';
import type { Glow } from './prompt';

interface MatButtonsProps {
  layout: TableLayout;
  lens: Lens;
  glows: ReadonlyMap<string, Glow>;
}

export function describePile(pile: Pile): string {
  return `${pile.label}: ${counted(pileSize(pile), 'card')}.`;
}

function cover(x: number, z: number, width: number, height: number): CSSProperties {
  return { left: x - width / 2, top: z - height / 2, width, height };
}

export function MatButtons({ layout, lens, glows }: MatButtonsProps): ReactElement {
  function coverCard({ x, z, turn = 0, scale = 1 }: Spot, height: number): CSSProperties {
    const seenAt = z - height / Math.tan(lens.pitch);
    return { ...cover(x, seenAt, CARD_WIDTH * scale, CARD_DEPTH * scale), rotate: `${turn}deg` };
  }
  return (
    <div className={styles.mat} style={{ transform: matTransform(lens) }} role="group" aria-label="Cards in play">
      {layout.zones?.map((zone) => (
        <KeyButton
          key={zone.key}
          name={zone.key}
          label={`${zone.label}.`}
          glow={glows.get(zone.key)}
          tabIndex={glows.has(zone.key) ? 0 : -1}
          className={classes(styles.spot, zone.round && styles.round, glows.has(zone.key) && styles.raised)}
          style={cover(zone.x, zone.z, zone.width, zone.depth)}
        />
      ))}
      {layout.piles?.map(
        (pile) =>
          !pile.tab && (
            <KeyButton
              key={pile.key}
              name={pile.key}
              label={describePile(pile)}
              glow={glows.get(pile.key)}
              className={classes(styles.spot, typeof pile.cards !== 'number' && styles.opens)}
              style={coverCard(pile, pileHeight(pile))}
            />
          ),
      )}
      {layout.cards.map(
        (card) =>
          card.place !== undefined && (
            <KeyButton
              key={card.key}
              name={card.key}
              label={`${card.place}: ${describeCard(card)} ${(card.badges ?? []).map(({ label }) => `${label}.`).join(' ')}`}
              glow={glows.get(card.key)}
              tabIndex={glows.has(card.key) ? 0 : -1}
              className={styles.spot}
              style={coverCard(card, card.lift ?? 0)}
            />
          ),
      )}
    </div>
  );
}
