import { useEffect, useMemo, useState } from 'react';
import type { TableInfo } from '../../shared/match/protocol';
import { isGameEvent, type Frame } from '../match/playback';
import { dueSteps, type DueStep, type Lesson, type Moment } from './lesson';
import { recallProgress, rememberProgress } from './progress';

export interface RunningLesson {
  /** It stays while the move that followed it is shown. */
  step: DueStep | undefined;
  standing: string;
  parting: string;
  /** Present while another step applies to the same moment. */
  next?: () => void;
  leave: () => void;
}

/** Null unless the table is waiting for the learner. */
function momentOf({ sight, state, pending }: Frame): (Moment & { id: string }) | null {
  const held = state === 'holding' ? (pending[0] ?? null) : null;
  const decision = state === 'present' ? sight.decision : null;
  if (sight.seat === null || (!held && !decision)) return null;
  const shown = sight.log.slice(0, sight.log.length - pending.length);
  const log = shown.flatMap(({ event, undone }) => (undone || !isGameEvent(event) ? [] : event));
  return { view: sight.view, seat: sight.seat, decision, held, log, id: decision?.id ?? `throw ${shown.length}` };
}

/** Null at a table that is no lesson. A step counts as read once the learner moves on from it, in any way. */
export function useLesson(lesson: Lesson | undefined, { id, game }: TableInfo, frame: Frame): RunningLesson | null {
  const [read, setRead] = useState(() => recallProgress({ id, game }));
  const running = read !== null;
  const now = useMemo(() => (running ? momentOf(frame) : null), [running, frame]);
  const [moment, setMoment] = useState(now);
  const [step, following] = lesson && moment && read ? dueSteps(lesson, moment, read) : [];
  useEffect(() => {
    if (read) rememberProgress({ id, game }, read);
  }, [id, game, read]);
  if (!lesson || !read) return null;

  const pass = (): void => setRead(step ? [...read, step.title] : read);
  if (now && now !== moment) {
    // The same decision comes afresh on reconnecting, and when the bot answers one of its own meanwhile.
    if (now.id !== moment?.id) pass();
    setMoment(now);
  }
  return {
    step,
    standing: moment ? lesson.standing(moment) : 'Your opponent begins.',
    parting: lesson.parting,
    next: following && now ? pass : undefined,
    leave() {
      rememberProgress({ id, game }, null);
      setRead(null);
    },
  };
}
