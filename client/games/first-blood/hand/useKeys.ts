// Everything that the pointer does on the table, by keyboard. Buttons bind their own keys.
import { inches, isFighting, warriorOf, type Point } from '../../../../shared/games/first-blood/types';
import { useShortcut } from '../../../ui/shortcuts';
import type { Battle } from '../battle';
import { cancel, draftedSpot, draftToward, pinWaypoint, selectNext, turnTo } from './commands';
import { hand, setHand, type RulerEnd } from './hand';

/** To the right and up the screen. */
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const ARROW_KEYS = Object.keys(ARROWS);

export function nudged({ lens, board }: Battle, from: Point, { key, shiftKey }: KeyboardEvent): Point {
  const [across, ahead] = ARROWS[key] ?? [0, 0];
  const { x, z } = lens.rightward().multiplyScalar(shiftKey ? 0.2 : 1);
  const onTable = (place: number): number => Math.max(0, Math.min(board.size, place));
  return { x: onTable(from.x + inches(x * across + z * ahead)), y: onTable(from.y + inches(z * across - x * ahead)) };
}

function selectedEnd({ board }: Battle): RulerEnd {
  const { selected } = hand();
  const middle = Math.round(board.size / 2);
  const { at, radius } = selected === null ? { at: { x: middle, y: middle }, radius: 0 } : warriorOf(board, selected);
  return { at, radius };
}

function nudge(battle: Battle, event: KeyboardEvent): void {
  const { tool, ruler, together } = hand();
  if (tool === 'ruler') {
    const [from, to] = ruler ?? [selectedEnd(battle), selectedEnd(battle)];
    const at = nudged(battle, to.at, event);
    return setHand({ ruler: [from, { at, radius: 0 }], focus: at });
  }
  const from = draftedSpot(battle);
  const to = from && nudged(battle, from, event);
  const draft = to && draftToward(battle, to, together);
  if (draft) setHand({ draft, peek: null, notice: null, focus: to });
}

/** Steps through every figure, friend or foe. The ruler's far end follows. */
function inspect(battle: Battle, step: number): void {
  const all = [...battle.board.warriors, ...battle.board.targets].filter(isFighting);
  const next = all.at((all.findIndex(({ id }) => id === hand().selected) + step) % all.length);
  if (!next) return;
  const from = hand().ruler?.[0] ?? selectedEnd(battle);
  turnTo(battle, next.id);
  if (hand().tool === 'ruler') setHand({ ruler: [from, selectedEnd(battle)] });
}

export function useKeys(battle: Battle, onPing: (at: Point) => void): void {
  const group = 'Giving orders';
  useShortcut({ keys: 'n', label: 'Select the next Warrior that can act (Shift: the one before)', group }, (event) =>
    selectNext(battle, event.shiftKey ? -1 : 1),
  );
  useShortcut(
    { keys: ARROW_KEYS, label: 'Move the Warrior, card or ruler 1" (Shift: 0.2")', group, repeat: true },
    (event) => nudge(battle, event),
  );
  useShortcut({ keys: 'w', label: 'Pin a waypoint in the Move', group }, pinWaypoint);
  useShortcut({ keys: 'Escape', label: 'Cancel', group }, () => cancel(battle));
  useShortcut({ keys: ['[', ']'], label: 'Look at each figure in turn', group: 'The table', repeat: true }, ({ key }) =>
    inspect(battle, key === ']' ? 1 : -1),
  );
  useShortcut({ keys: 'p', label: 'Ping the selected figure (or Alt-click anywhere)', group: 'The table' }, () =>
    onPing(draftedSpot(battle) ?? selectedEnd(battle).at),
  );
}
