// Everything passing that is drawn on the table: this player's draft and ruler, and the other player's.
import { distance } from '../../../../shared/games/first-blood/queries';
import { formatInches, warriorOf, type View } from '../../../../shared/games/first-blood/types';
import { playerOf, type Battle } from '../battle';
import { edgeToEdge, halo, route } from '../hand/drawing';
import type { RulerEnd } from '../hand/hand';
import type { Intent } from '../hand/intent';
import { draggedSpots, signalledEnds, type Gesture } from '../hand/signals';
import { INKS } from './inks';
import { above } from './places';

export type Overlay = Pick<Intent, 'ghosts' | 'marks' | 'callouts'>;

const NOTHING: Overlay = { ghosts: [], marks: [], callouts: [] };

function rulerOverlay(board: View, [from, to]: RulerEnd[], colour: string, owner: string): Overlay {
  if (!from || !to) return NOTHING;
  const [start = from.at, end = from.at] = edgeToEdge(from, to);
  const gap = Math.max(0, distance(from.at, to.at) - from.radius - to.radius);
  const at = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return {
    ghosts: [],
    marks: [halo(from, { colour }), halo(to, { colour }), ...route(start, [end], colour)],
    callouts: [{ over: [above(board, at, 0.8)], title: formatInches(gap), lines: owner ? [owner] : [], tone: 'plain' }],
  };
}

function dragOverlay(board: View, gesture: Gesture, colour: string): Overlay {
  const ghosts = draggedSpots(gesture, board);
  const marks = ghosts.flatMap(({ warrior: id, at }) => {
    const warrior = warriorOf(board, id);
    return warrior.status === 'fighting' ? route(warrior.at, [at], colour, true) : [];
  });
  return { ghosts, marks, callouts: [] };
}

export function overlayOf(
  battle: Battle,
  intent: Intent | null,
  ruler: RulerEnd[] | null,
  gestures: Gesture[],
): Overlay {
  const { board, deciding, playing } = battle;
  const theirs = gestures.map((gesture) => {
    const { name, colour } = playerOf(battle, gesture.seat);
    if (gesture.kind === 'ruler')
      return rulerOverlay(board, signalledEnds(gesture, board), INKS.neutral, `${name}’s ruler`);
    const live = gesture.kind === 'drag' && deciding.includes(gesture.seat) && !playing && !intent;
    return live ? dragOverlay(board, gesture, colour) : NOTHING;
  });
  const all = [intent ?? NOTHING, rulerOverlay(board, ruler ?? [], INKS.volley, ''), ...theirs];
  return {
    ghosts: all.flatMap(({ ghosts }) => ghosts),
    marks: all.flatMap(({ marks }) => marks),
    callouts: all.flatMap(({ callouts }) => callouts),
  };
}
