// The quick start: both warbands stand in line across the middle of the table, a Charge apart.
import type { StepRule } from '../../../engine/steps';
import { sum } from '../../../engine/value';
import { type Board, type CommandCard, type FirstBlood, inches, SIDES, warriorOf } from '../types';
import { shoots } from './card-spots';
import { standUp } from './deployment';
import { planMuster, suggestSpots } from './warrior-spots';

/** From the middle of the table to a front base, so that the lines stand 5.5" apart. */
const HALF_GAP = inches(2.75);
const ARCHERS_BEHIND = inches(2);

function baseRadius(board: Board, card: CommandCard): number {
  return Math.max(...card.warriors.map((id) => warriorOf(board, id).radius));
}

function frontage(board: Board, card: CommandCard): number {
  return Math.min(card.warriors.length, 5) * (2 * baseRadius(board, card) + inches(0.35)) + inches(1);
}

export const faceOff: StepRule<FirstBlood, { kind: 'face-off' }> = {
  run(battle) {
    const { state } = battle;
    const middle = state.size / 2;
    for (const side of SIDES) {
      // The Warlord, who is listed first, stands in the middle of the line.
      const line = state.fixed.cards.filter((card) => card.side === side);
      line.splice(Math.floor((line.length - 1) / 2), 0, ...line.splice(0, 1));
      let left = middle - sum(line, (card) => frontage(state, card)) / 2;
      for (const card of line) {
        const depth = HALF_GAP + baseRadius(state, card) + (shoots(state, card.id) ? ARCHERS_BEHIND : 0);
        const x = Math.min(state.size, Math.max(0, left + frontage(state, card) / 2));
        const at = { x: Math.round(x), y: Math.round(side === 0 ? middle - depth : middle + depth) };
        const plan = planMuster(state, card.id, at, false);
        const spots = plan && suggestSpots(state, plan.muster, at, { x: 0, y: side === 0 ? 1 : -1 });
        if (spots) standUp(battle, card.id, spots);
        else battle.next({ kind: 'muster', card: card.id, at, bound: false });
        left += frontage(state, card);
      }
    }
  },
};
