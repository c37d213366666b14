// A move arrives whole, but is shown an event at a time. The table must not give away the ending.
import { copy } from '../../../../shared/engine/value';
import { cardById, warriorOf, type BattleEvent, type View } from '../../../../shared/games/first-blood/types';

function undo(board: View, event: BattleEvent, before: View): void {
  switch (event.kind) {
    case 'moved':
      warriorOf(board, event.warrior).at = event.path[0] ?? warriorOf(before, event.warrior).at;
      break;
    case 'wounded':
      warriorOf(board, event.warrior).wounds = Math.max(0, event.total - event.wounds);
      break;
    case 'healed':
      warriorOf(board, event.warrior).wounds += event.wounds;
      break;
    case 'broken':
    case 'rallied':
      warriorOf(board, event.warrior).broken = event.kind === 'rallied';
      break;
    case 'injured':
      warriorOf(board, event.warrior).injured = false;
      break;
    case 'slain':
      warriorOf(board, event.warrior).status = 'fighting';
      break;
    case 'revived':
      warriorOf(board, event.warrior).status = 'slain';
      break;
    case 'activated':
      warriorOf(board, event.warrior).activated = false;
      break;
    case 'attuned':
      warriorOf(board, event.warrior).essence = 0;
      break;
    case 'deployed':
      for (const { warrior } of event.spots) warriorOf(board, warrior).status = 'reserve';
      break;
    case 'card-placed':
      board.scenario.placed = board.scenario.placed.filter(({ marker }) => marker !== event.marker);
      break;
    case 'card':
      board.usedCards = board.usedCards.filter((card) => card !== event.card);
      break;
    case 'discarded':
      board.discardedCards = board.discardedCards.filter((card) => card !== event.card);
      break;
    case 'scored':
      board.score[event.side] -= event.points;
      break;
    case 'phase':
      Object.assign(board, { round: before.round, phase: before.phase });
      break;
    case 'terrainDestroyed':
      board.terrain = before.terrain;
      break;
    case 'artefact-taken':
    case 'artefact-dropped':
    case 'artefact-spent':
      board.scenario.artefacts = before.scenario.artefacts;
      break;
  }
}

/** The view as it was before these events, its last ones. `before` is the view ahead of the whole move. */
export function rewind(view: View, pending: BattleEvent[], before: View): View {
  if (pending.length === 0) return view;
  const board: View = { ...copy({ ...view, fixed: null, terrain: null }), fixed: view.fixed, terrain: view.terrain };
  for (const event of pending.toReversed()) undo(board, event, before);
  // No move goes on into another turn, since every turn opens with a decision.
  const card = board.usedCards.at(-1) ?? null;
  const picked = card !== null && cardById(board, card).side === before.turn?.side;
  board.turn = before.turn && { ...before.turn, card: picked ? card : null };
  return board;
}
