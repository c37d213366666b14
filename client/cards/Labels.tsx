/** What stands upright on the screen over the mat: badges, the counts of piles, and plates. */
import type { CSSProperties, ReactElement } from 'react';
import { type Badge, CARD_DEPTH, CARD_WIDTH, pileSize, type Spot, type TableLayout } from '../table/cards/layout';
import { type Lens, project } from '../table/cards/lens';
import { classes } from '../ui/classes';
import { GameIcon } from './GameIcon';
import { KeyButton } from './KeyButton';
import { describePile } from './MatButtons';
import styles from './Overlay.module.css';

const EDGES = { top: -1, bottom: 1 } as const;
/** Badges sit this far inside the edge of a card. */
const INSET = 4;
/** On a card narrower than this, in pixels, full-sized badges would run into its neighbours'. */
const SMALL_CARD = 50;

function edgeOf({ x, z, turn = 0, scale = 1 }: Spot, edge: keyof typeof EDGES): Spot {
  const depth = Math.abs(turn % 180) === 90 ? CARD_WIDTH : CARD_DEPTH;
  return { x, z: z + EDGES[edge] * ((depth * scale) / 2 - INSET) };
}

function Token({ text, icon, tone = 'plain' }: Omit<Badge, 'label'>): ReactElement {
  return (
    <span className={styles.badge} data-tone={tone}>
      {icon && <GameIcon name={icon} />}
      {text}
    </span>
  );
}

export function Labels({ layout, lens }: { layout: TableLayout; lens: Lens }): ReactElement {
  function at({ x, z }: Spot, height = 0): CSSProperties {
    const point = project(lens, x, z, height);
    return { left: Math.round(point.x), top: Math.round(point.y) };
  }
  function isSmall({ x, z, scale = 1 }: Spot): boolean {
    return project(lens, x + CARD_WIDTH * scale, z).x - project(lens, x, z).x < SMALL_CARD;
  }
  return (
    <>
      {layout.cards.flatMap((card) =>
        (['top', 'bottom'] as const).map((edge) => {
          const badges = card.badges?.filter((badge) => (badge.edge ?? 'bottom') === edge) ?? [];
          return (
            badges.length > 0 && (
              <div
                key={`${card.key} ${edge}`}
                className={classes(styles.label, styles.follows, isSmall(card) && styles.small)}
                style={at(edgeOf(card, edge), card.lift)}
                aria-hidden
              >
                {badges.map((badge, index) => (
                  <Token key={index} {...badge} />
                ))}
              </div>
            )
          );
        }),
      )}
      {layout.piles?.map((pile) => {
        const count = <Token text={[pile.caption, pileSize(pile)].join(' ').trim()} />;
        if (pileSize(pile) === 0) return null;
        return pile.tab ? (
          <KeyButton
            key={pile.key}
            name={pile.key}
            label={describePile(pile)}
            glow={undefined}
            className={classes(styles.label, styles.tab)}
            style={at(pile.tab)}
          >
            {count}
          </KeyButton>
        ) : (
          <div key={pile.key} className={styles.label} style={at(edgeOf(pile, 'bottom'))} aria-hidden>
            {count}
          </div>
        );
      })}
      {layout.plates?.map((plate) => (
        <div key={plate.key} className={styles.label} style={at(plate)}>
          {plate.content}
        </div>
      ))}
    </>
  );
}
