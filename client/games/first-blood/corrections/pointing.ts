// What the pointer means while a correction is being made, and what the table shows of it.
import { useMemo } from 'react';
import { correctionProblem, distance } from '../../../../shared/games/first-blood/queries';
import { formatInches, type Board } from '../../../../shared/games/first-blood/types';
import type { Battle } from '../battle';
import { halo, route } from '../hand/drawing';
import type { Intent } from '../hand/intent';
import type { Grip, Pointing } from '../hand/picking';
import { INKS } from '../scene/inks';
import { overHead } from '../scene/places';
import { canBeSubject, chooseWarrior, correctionOf, pointAt, subjectOf, useForm, type Form } from './form';

export function clickToCorrect({ board }: Battle, { figure, ground }: Pointing): void {
  if (figure && canBeSubject(useForm.getState(), figure)) chooseWarrior(figure.id);
  else if (ground) pointAt(board, ground);
}

/** Any figure, friend or foe, can be dragged to where it should be. Null leaves the drag to the camera. */
export function holdToCorrect({ board }: Battle, { figure, ground: grabbed }: Pointing): Grip | null {
  if (!figure || !grabbed || useForm.getState().kind !== 'move') return null;
  chooseWarrior(figure.id);
  const { x, y } = figure.at;
  return {
    drag: ({ ground }) => ground && pointAt(board, { x: ground.x + x - grabbed.x, y: ground.y + y - grabbed.y }),
    drop: () => undefined,
  };
}

function previewOf(board: Board, form: Form): Intent {
  const blank: Intent = { title: '', answer: null, problem: null, ghosts: [], marks: [], callouts: [] };
  const [correction, warrior] = [correctionOf(board, form), subjectOf(board, form)];
  if (!correction || !warrior || !('to' in correction)) return blank;
  const problem = correctionProblem(board, correction);
  const colour = problem ? INKS.illegal : INKS.clear;
  const placed = { ...warrior, at: correction.to };
  const title = formatInches(distance(warrior.at, placed.at));
  return {
    ...blank,
    ghosts: [{ warrior: warrior.id, at: placed.at }],
    marks: [halo(placed, { colour }), ...route(warrior.at, [placed.at], colour, true)],
    callouts: [{ over: [overHead(board, placed)], title, lines: [], tone: problem ? 'illegal' : 'plain' }],
  };
}

export function useCorrectionPreview(board: Board): Intent {
  const form = useForm();
  return useMemo(() => previewOf(board, form), [board, form]);
}
