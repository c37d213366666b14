import { useCallback, useMemo, type CSSProperties, type ReactElement } from 'react';
import { elevationAt } from '../../../../shared/games/first-blood/queries';
import { toInches, type Point } from '../../../../shared/games/first-blood/types';
import { Markings } from '../../../table/ruler/Markings';
import type { Spot } from '../../../table/ruler/marks';
import { LensMount, Pin, Pins } from '../../../table/ruler/Pins';
import { Stage } from '../../../table/stage';
import { Mat, Terrain } from '../../../table/terrain';
import { playerOf, useBattle } from '../battle';
import { useHand } from '../hand/hand';
import type { Intent } from '../hand/intent';
import { PointerArea } from '../hand/PointerArea';
import { dragSignal, pingSignal, rulerSignal, signalledEnds, useBroadcast, useGestures } from '../hand/signals';
import { useKeys } from '../hand/useKeys';
import { Shouts } from '../show/Shouts';
import { Anchors } from './Anchors';
import { Badges } from './Badges';
import { Camera } from './Camera';
import { CommandCards } from './CommandCards';
import { Figures } from './Figures';
import styles from './Labels.module.css';
import { Missile } from './Missile';
import { Objectives } from './Objectives';
import { overlayOf } from './overlay';
import { above, pointOf, spotOf } from './places';
import { laidCards, turningCards } from './seating';
import { scenarioMarks, warriorMarks } from './table-marks';
import { Tags } from './Tags';

/** The wood round the mat, where the Command Cards lie. */
const BORDER = 6;

export function Battlefield({ intent }: { intent: Intent | null }): ReactElement {
  const battle = useBattle();
  const { board, lens, side, signal, onSignal } = battle;
  const selected = useHand((held) => held.selected);
  const threats = useHand((held) => held.threats);
  const aiming = useHand((held) => held.aiming);
  const ruler = useHand((held) => held.ruler);
  const dragging = useHand((held) => held.dragging);

  const [gestures, addGesture] = useGestures(onSignal);
  useBroadcast(signal, rulerSignal(ruler ?? []));
  useBroadcast(signal, dragSignal(dragging && intent ? intent.ghosts : []));
  function ping(at: Point): void {
    signal(pingSignal(at));
    addGesture(pingSignal(at), side ?? 0);
  }
  useKeys(battle, ping);

  const size = toInches(board.size);
  const table = useMemo(
    () => ({ x: size / 2, z: size / 2, width: size + 2 * BORDER, depth: size + 2 * BORDER }),
    [size],
  );
  const heightAt = useCallback((spot: Spot) => elevationAt(board, pointOf(spot)), [board]);
  const lasting = useMemo(
    () => [...scenarioMarks(battle), ...warriorMarks(battle, { selected, threats, aiming })],
    [battle, selected, threats, aiming],
  );
  const overlay = useMemo(() => overlayOf(battle, intent, ruler, gestures), [battle, intent, ruler, gestures]);
  const cards = [...laidCards(board), ...turningCards(battle)];
  if (intent?.card) {
    const { id, at } = intent.card;
    cards.push({
      key: 'in hand',
      side: side ?? 0,
      card: id,
      marker: null,
      spot: spotOf(at),
      faceUp: true,
      used: false,
    });
  }

  return (
    <PointerArea onPing={ping}>
      <Stage table={table} label="The battlefield">
        <Camera watched={gestures.flatMap((gesture) => signalledEnds(gesture, board)).map(({ at }) => at)} />
        <LensMount lens={lens} />
        <Mat size={size} />
        <Terrain pieces={board.terrain} />
        <Objectives />
        <CommandCards cards={cards} />
        <Markings marks={lasting} heightAt={heightAt} />
        <Markings marks={overlay.marks} heightAt={heightAt} layer={2} />
        <Figures ghosts={overlay.ghosts} />
        <Missile />
      </Stage>
      <Pins lens={lens}>
        <Tags />
        <Badges />
        <Anchors />
        {gestures.map((gesture) => {
          const [end] = gesture.kind === 'ping' ? signalledEnds(gesture, board) : [];
          const { name, colour } = playerOf(battle, gesture.seat);
          return (
            end && (
              <Pin key={gesture.key} at={above(board, end.at)} place="over">
                <span
                  className={styles.ping}
                  style={{ '--edge': colour } as CSSProperties}
                  role="img"
                  aria-label={`${name} points here`}
                />
              </Pin>
            )
          );
        })}
        {overlay.callouts.map(({ over, title, lines, tone }, index) => (
          <Pin key={index} at={() => lens.highest(over)} place="callout">
            <span className={styles.callout} data-tone={tone} role="note">
              {title && <strong>{title}</strong>}
              {lines.map((line) => (
                <span key={line}>{line}</span>
              ))}
            </span>
          </Pin>
        ))}
        <Shouts />
      </Pins>
    </PointerArea>
  );
}
