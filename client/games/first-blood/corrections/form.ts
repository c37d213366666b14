// A correction in the making. Its Warrior and its spot come from the panel or from pointing at the table.
import { create } from 'zustand';
import { hasStatus, nearestFreeSpots, nudged } from '../../../../shared/games/first-blood/queries';
import {
  findWarrior,
  isFighting,
  isTarget,
  type Board,
  type Correction,
  type HARMS,
  type Point,
  type Side,
  type StatName,
  type Status,
  type Warrior,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';
import { hand, setHand, takeTool } from '../hand/hand';

export interface Form {
  kind: Correction['kind'];
  warrior: WarriorId | null;
  to: Point | null;
  /** Null for as many as the Warrior has. */
  wounds: number | null;
  harm: (typeof HARMS)[number];
  count: number;
  status: Status;
  stat: StatName;
  amount: number;
  side: Side;
}

export const useForm = create<Form>(() => ({
  kind: 'move',
  warrior: null,
  to: null,
  wounds: null,
  harm: 'Wound',
  count: 1,
  status: 'Broken',
  stat: 'attacks',
  amount: 1,
  side: 0,
}));

export const setForm = useForm.setState;

export function toggleCorrecting(side: Side): void {
  setForm({ ...useForm.getInitialState(), warrior: hand().selected, side });
  takeTool('correct');
}

export function chooseWarrior(warrior: WarriorId): void {
  setForm({ warrior, to: null, wounds: null });
  setHand({ selected: warrior });
}

export function needsSpot({ kind }: Form): boolean {
  return kind === 'move' || kind === 'revive';
}

export function canBeSubject({ kind }: Form, warrior: Warrior): boolean {
  return kind === 'revive' ? warrior.status === 'slain' : isFighting(warrior);
}

export function subjectOf(board: Board, form: Form): Warrior | null {
  const warrior = form.warrior === null ? undefined : findWarrior(board, form.warrior);
  return warrior && canBeSubject(form, warrior) ? warrior : null;
}

/** A spot that overlaps something is pushed out to contact with it. */
export function pointAt(board: Board, to: Point): void {
  const form = useForm.getState();
  const warrior = subjectOf(board, form);
  if (warrior && needsSpot(form)) setForm({ to: nudged(board, warrior, to) });
}

/** The slain come back as near as they can to where they fell, until another spot is chosen. */
export function spotOf(board: Board, { kind, to }: Form, warrior: Warrior): Point | null {
  if (to || kind !== 'revive') return to;
  return isTarget(warrior) ? warrior.at : (nearestFreeSpots(board, warrior, warrior.at)[0] ?? null);
}

/** Null while something is still to be chosen. */
export function correctionOf(board: Board, form: Form): Correction | null {
  const { kind, harm, count, status, stat, amount, side } = form;
  if (kind === 'roll') return { kind, count };
  if (kind === 'score') return { kind, side, amount };
  const subject = subjectOf(board, form);
  if (!subject) return null;
  const warrior = subject.id;
  switch (kind) {
    case 'move':
    case 'revive': {
      const to = spotOf(board, form, subject);
      return to && { kind, warrior, to };
    }
    case 'slay':
      return { kind, warrior };
    case 'wounds':
      return { kind, warrior, wounds: form.wounds ?? subject.wounds };
    case 'suffer':
      return { kind, warrior, harm, count };
    case 'status':
      return { kind, warrior, status, on: !hasStatus(board, subject, status) };
    case 'stat':
      return { kind, warrior, stat, amount };
  }
}
