/** A whole card table: the mat in 3D, the hand, the prompt and every gesture. See docs/card-kit.md. */
import { type CSSProperties, type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import { CardScene } from '../table/cards/CardScene';
import type { Shape, ShownCard, TableLayout } from '../table/cards/layout';
import { fitLens, type Rect } from '../table/cards/lens';
import { SLIDE_MS } from '../table/cards/motion';
import { paced, useSettings } from '../table/settings';
import { Arrows } from './Arrows';
import { CardImage } from './CardImage';
import styles from './CardTable.module.css';
import { Hand } from './Hand';
import { Labels } from './Labels';
import { MatButtons } from './MatButtons';
import { PileBrowser } from './PileBrowser';
import type { Prompt } from './prompt';
import { PromptBar } from './PromptBar';
import { Reader, type Reading } from './Reader';
import { Tray } from './Tray';
import { useBox } from './useBox';
import { useCardFonts } from './useCardFonts';
import { useCardKeys } from './useCardKeys';
import { useGestures } from './useGestures';

export interface CardTableProps {
  /** Keep it the same function (`useCallback`) while the table is the same, and nothing is drawn again. */
  layout: (shape: Shape) => TableLayout;
  /** Null while there is nothing for the viewer to decide. */
  prompt: Prompt | null;
  /** What the prompt bar says then. */
  status: string;
  /** A card to hold up, such as one whose ability is resolving. */
  spotlight?: Reading | null;
  /** The game's own small controls, in the top right corner. */
  tools?: ReactNode;
}

function handCardWidth(box: Rect | null, shape: Shape): number {
  if (!box) return 0;
  return Math.round(shape === 'tall' ? Math.min(box.width * 0.215, box.height * 0.11) : box.height * 0.18);
}

function piledCards(layout: TableLayout): ShownCard[] {
  return (layout.piles ?? []).flatMap((pile) => (typeof pile.cards === 'number' ? [] : pile.cards));
}

/** What the game offers, or else whatever may be picked out of a pile. */
function trayCards(layout: TableLayout, prompt: Prompt | null): readonly ShownCard[] {
  if (!prompt || prompt.offered?.length) return prompt?.offered ?? [];
  return piledCards(layout).filter((card) => prompt.picking?.keys.includes(card.key));
}

export function CardTable({ layout: layOut, prompt, status, spotlight, tools }: CardTableProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const box = useBox(root);
  const space = useBox(field);
  const painted = useCardFonts();
  const slide = useSettings(() => paced(SLIDE_MS));
  const shape = box && box.height > box.width ? 'tall' : 'wide';
  const layout = useMemo(() => layOut(shape), [layOut, shape]);
  const { width, depth } = layout.mat;
  const lens = useMemo(() => space && fitLens({ width, depth }, space), [width, depth, space]);

  const [browsing, browse] = useState<string | null>(null);
  const { selection, cancel, glows, handlers, dragged, read } = useGestures(prompt, layout, browse);
  useCardKeys(root, selection.source);

  const offered = trayCards(layout, prompt);
  const cards = [...layout.cards, ...(layout.hand ?? []), ...offered];
  const cardAt = (key: string | undefined): ShownCard | undefined => cards.find((card) => card.key === key);
  const readCard = cardAt(read?.key);
  const reading = readCard?.face ? { face: readCard.face, notes: readCard.notes } : spotlight;
  const carried = layout.hand?.find((card) => card.key === dragged?.key);
  const pile = layout.piles?.find(({ key }) => key === browsing);
  const cardWidth = handCardWidth(box, shape);

  return (
    <>
      <div
        ref={root}
        className={styles.table}
        style={{ '--slide': `${slide}ms`, '--card': `${cardWidth}px` } as CSSProperties}
        data-card-table={shape}
        data-watching={layout.hand === null}
        {...handlers}
      >
        {lens && painted && <CardScene layout={layout} lens={lens} />}
        <div className={styles.dock} data-dock>
          <div className={styles.hand}>
            {layout.hand && box && (
              <Hand cards={layout.hand} back={layout.back} width={cardWidth} glows={glows} dragged={dragged?.key} />
            )}
          </div>
          <div className={styles.prompt}>
            <PromptBar
              prompt={prompt}
              status={status}
              selection={selection}
              selected={cardAt(selection.source)?.face?.name}
              onCancel={cancel}
            />
          </div>
        </div>
        <div ref={field} className={styles.field}>
          {offered.length > 0 && <Tray key={prompt?.id} cards={offered} glows={glows} />}
        </div>
        {lens && (
          <>
            <MatButtons layout={layout} lens={lens} glows={glows} />
            <Arrows layout={layout} lens={lens} dragged={dragged} />
            <Labels layout={layout} lens={lens} />
          </>
        )}
        {tools && <div className={styles.tools}>{tools}</div>}
        {reading && box && <Reader {...reading} table={box} avoid={read?.at ?? { x: box.width, y: box.height }} />}
        {carried && dragged && (
          <div className={styles.carried} style={{ left: dragged.at.x, top: dragged.at.y }} aria-hidden>
            <CardImage face={carried.face} width={Math.round(cardWidth * 0.8)} cut="portrait" />
          </div>
        )}
      </div>
      {pile && typeof pile.cards !== 'number' && (
        <PileBrowser label={pile.label} cards={pile.cards} onClose={() => browse(null)} />
      )}
    </>
  );
}
