// A lesson is a short real match, and things to say the first time that each comes up. It scripts no move and no die.
import type { Decision, GameTypes, Seat } from '../../shared/engine/game';
import type { NewTable } from '../../shared/match/protocol';
import type { Mark } from './advice';

/** The table while it waits for the learner. */
export interface Moment<T extends GameTypes = GameTypes> {
  view: T['view'];
  seat: Seat;
  decision: Decision<T> | null;
  /** The event that waits for the learner's throw. */
  held: T['event'] | null;
  log: T['event'][];
}

export interface Teaching {
  text: string;
  marks: Mark[];
}

export interface LessonStep<T extends GameTypes = GameTypes> {
  /** Differs for each step of a lesson. */
  title: string;
  /** Nothing unless the step applies to this moment. */
  teach(moment: Moment<T>): Teaching | false | undefined;
}

export interface Lesson<T extends GameTypes = GameTypes> {
  /** The learner has the first seat. */
  table: Pick<NewTable<T>, 'seats' | 'options'>;
  /** Of those that apply at once, the earlier comes first. */
  steps: LessonStep<T>[];
  /** How the match stands, for when there is nothing new to teach. */
  standing(moment: Moment<T>): string;
  /** Said with the result: what a full game adds. */
  parting: string;
}

export interface DueStep extends Teaching {
  title: string;
}

export function dueSteps<T extends GameTypes>(
  lesson: Lesson<T>,
  moment: Moment<T>,
  read: readonly string[],
): DueStep[] {
  return lesson.steps.flatMap((step) => {
    const teaching = !read.includes(step.title) && step.teach(moment);
    return teaching ? { title: step.title, ...teaching } : [];
  });
}

/** The answers of one kind that the open decision offers. */
export function offered<T extends GameTypes, Kind extends T['answer']['kind']>(
  { decision }: Moment<T>,
  kind: Kind,
): (T['answer'] & { kind: Kind })[] {
  const answers = decision?.options.map(({ answer }) => answer) ?? [];
  return answers.filter((answer): answer is T['answer'] & { kind: Kind } => answer.kind === kind);
}

/** The latest event of one kind. */
export function latest<T extends GameTypes, Kind extends T['event']['kind']>(
  { log }: Moment<T>,
  kind: Kind,
): (T['event'] & { kind: Kind }) | undefined {
  return log.findLast((event): event is T['event'] & { kind: Kind } => event.kind === kind);
}
