import hintIcon from '@iconify-icons/lucide/lightbulb';
import { useState, type ReactNode } from 'react';
import type { TableInfo } from '../../shared/match/protocol';
import type { GameClient } from '../games/game-client';
import type { Frame } from '../match/playback';
import type { Session } from '../match/session';
import { Button } from '../ui/Button';
import { useShortcut } from '../ui/shortcuts';
import { Coach } from './Coach';
import styles from './Coach.module.css';
import { Pointer } from './Pointer';
import { useHint } from './use-hint';
import { useLesson } from './use-lesson';

/** The parts of hints and lessons, for the match screen to put in their places. */
export interface Coaching {
  /** In the bar. */
  button?: ReactNode;
  /** Under the table. */
  strip?: ReactNode;
  /** Over the table. */
  pointer?: ReactNode;
  /** Lines to go with the result. */
  parting: string[];
}

export function useCoach(session: Session, table: TableInfo, client: GameClient, frame: Frame): Coaching {
  const hint = useHint(session, client, frame);
  const lesson = useLesson(client.lesson, table, frame);
  // The strip stays from one hint to the next, so that the table keeps its size.
  const [opened, setOpened] = useState(false);
  const mine = session.state.you.seats;
  const alone = mine.length > 0 && table.seats.every(({ holder }, seat) => holder !== 'person' || mine.includes(seat));
  const over = frame.state === 'present' && frame.sight.result !== null;
  const practice = alone && !over && client.advise !== undefined;

  function take(): void {
    setOpened(true);
    hint.take?.();
  }
  function close(): void {
    hint.dismiss();
    if (lesson && hint.advice) return;
    lesson?.leave();
    setOpened(false);
  }
  useShortcut({ keys: 'i', label: 'Hint, then play it', group: 'Practice', enabled: practice && !!hint.take }, take);

  const parting = lesson ? [lesson.parting] : [];
  if (!practice) return { parting };
  if (!lesson && !opened) {
    const button = (
      <Button size="small" variant="quiet" icon={hintIcon} aria-label="Hint" disabled={!hint.take} onClick={take}>
        <span className={styles.wideOnly}>Hint</span>
      </Button>
    );
    return { button, parting };
  }
  const waiting = frame.state === 'holding' || (frame.state === 'present' && frame.sight.decision !== null);
  const marks = waiting ? (hint.advice ?? lesson?.step)?.marks : undefined;
  return {
    strip: <Coach hint={hint} lesson={lesson} onClose={close} />,
    pointer: marks && <Pointer marks={marks} />,
    parting,
  };
}
