// Dragging a whole Regiment, which resolves as one legal Activation after another.
import { counted } from '../../../../shared/engine/words';
import { formationMove } from '../../../../shared/games/first-blood/plans';
import { pathLength } from '../../../../shared/games/first-blood/queries';
import {
  warriorOf,
  type Board,
  type Order,
  type Point,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import { overHead } from '../scene/places';
import { batchIntent, isAttack } from './attack-intent';
import { refusal, type Intent } from './intent';
import { reachMarks, tenths } from './move-intent';

function marched(board: Board, { warrior, actions }: Order): number {
  return pathLength([
    warriorOf(board, warrior).at,
    ...actions.flatMap((action) => ('path' in action ? action.path : [])),
  ]);
}

export function formationIntent(board: Board, lead: Warrior, to: Point): Intent {
  const orders = formationMove(board, lead, to);

  if (orders.length === 0)
    return refusal('Not here', 'None of the Regiment can March that way.', overHead(board, lead, to));
  const title = 'March in formation';
  const intent = batchIntent(board, title, orders);
  const attacks = orders.filter(({ actions }) => actions.some(isAttack)).length;
  const lines = [
    `${counted(orders.length, 'Warrior')}, up to ${tenths(Math.max(...orders.map((order) => marched(board, order))))}`,
  ];
  const over = intent.ghosts.map(({ at }) => overHead(board, lead, at));
  return {
    ...intent,
    marks: [...reachMarks(board, { warrior: lead.id, kind: 'march' }), ...intent.marks],
    callouts: attacks > 0 || over.length === 0 ? intent.callouts : [{ over, title, lines, tone: 'plain' }],
  };
}
