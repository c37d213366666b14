// The camera keeps to the action, close enough for the figures to read, and moves only when it has to.
import { best } from '../../../../shared/engine/value';
import { distance } from '../../../../shared/games/first-blood/queries';
import {
  fighters,
  inches,
  opponentOf,
  toInches,
  warriorOf,
  type BattleEvent,
  type Board,
  type CardId,
  type Point,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import type { Area } from '../../../table/stage';
import type { Battle } from '../battle';
import { pointOf, spotOf } from './places';

export type Shot = Required<Area>;

const MARGIN = 1.7;
/** An enemy this near is in the picture; toward one further off, the picture shows this much ground. */
const LOOK_AHEAD = inches(13);

/** Enough events to reach back from a Block roll to its attack. */
const RECENT = 8;

export function wholeTable(board: Board): Shot {
  const size = toInches(board.size);
  return { x: size / 2, z: size / 2, width: size + 3, depth: size + 5 };
}

function shotOf(points: Point[], tightest: number): Shot {
  const spots = points.map(spotOf);
  const [xs, zs] = [spots.map(({ x }) => x), spots.map(({ z }) => z)];
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const span = (values: number[]): number => Math.max(tightest, Math.max(...values) - Math.min(...values) + 2 * MARGIN);
  return { x: middle(xs), z: middle(zs), width: span(xs), depth: span(zs) };
}

function shows({ x, z, width, depth }: Shot, point: Point): boolean {
  const spot = spotOf(point);
  return Math.abs(spot.x - x) <= width / 2 - 0.8 && Math.abs(spot.z - z) <= depth / 2 - 0.8;
}

/** The same shot, drawn back if need be to take in some more points. */
export function widened(shot: Shot, points: Point[]): Shot {
  if (points.every((point) => shows(shot, point))) return shot;
  const corners = [-1, 1].map((way) =>
    pointOf({ x: shot.x + way * (shot.width / 2 - MARGIN), z: shot.z + way * (shot.depth / 2 - MARGIN) }),
  );
  return shotOf([...corners, ...points], 0);
}

function withProspects(board: Board, warriors: Warrior[]): Point[] {
  return warriors.flatMap(({ at, side }) => {
    const enemy = best(fighters(board, opponentOf(side)), (other) => -distance(other.at, at));
    const goal = enemy?.at ?? { x: board.size / 2, y: board.size / 2 };
    const part = Math.min(1, LOOK_AHEAD / Math.max(1, distance(at, goal)));
    return [at, { x: at.x + (goal.x - at.x) * part, y: at.y + (goal.y - at.y) * part }];
  });
}

function scenesOf(board: Board, event: BattleEvent): Point[] {
  if (event.kind === 'moved') return event.path;
  if (event.kind === 'attack') return [event.warrior, ...event.targets].map((id) => warriorOf(board, id).at);
  if (event.kind === 'spell') return [event.warrior, event.target].map((id) => warriorOf(board, id).at);
  if (event.kind === 'wounded' || event.kind === 'slain') return [warriorOf(board, event.warrior).at];
  return [];
}

/** What ought to be in the picture, or null to leave the camera be. */
function subjects({ board, decision, playing, shown, pending }: Battle, card: CardId | null): Point[] | null {
  if (playing) return [playing.event, ...pending].flatMap((event) => scenesOf(board, event));
  // Dice are waiting to be thrown.
  if (pending.length > 0) return shown.slice(-RECENT).flatMap((event) => scenesOf(board, event));
  const chosen = fighters(board).filter((warrior) => warrior.card === card);
  if (chosen.length > 0) return withProspects(board, chosen);
  const detail = decision?.detail;
  if (detail?.kind === 'orders') {
    const waiting = detail.warriors.map((id) => warriorOf(board, id));
    return withProspects(board, waiting);
  }
  if (detail?.kind === 'spot') return withProspects(board, [warriorOf(board, detail.move.warrior)]);
  if (detail?.kind === 'choice') return detail.warrior === null ? null : [warriorOf(board, detail.warrior).at];
  if (detail?.kind === 'place-warriors') {
    return [-1, 1].map((way) => ({ x: detail.at.x + way * detail.radius, y: detail.at.y + way * detail.radius }));
  }
  return detail ? fighters(board).map(({ at }) => at) : null;
}

/** The shot to cut to, which is the last one again while that still serves. It is at least `tightest` inches across. */
export function nextShot(battle: Battle, card: CardId | null, last: Shot | null, tightest: number): Shot {
  const { board, decision } = battle;
  const kind = decision?.detail.kind;
  if ((board.phase === 'setup' && kind !== 'place-warriors') || kind === 'call-relief') return wholeTable(board);
  const points = subjects(battle, card) ?? [];
  if (points.length === 0) {
    const everyone = fighters(board).map(({ at }) => at);
    const stale = !last || last.width > toInches(board.size);
    return stale ? (everyone.length > 0 ? shotOf(everyone, tightest) : wholeTable(board)) : last;
  }
  const wanted = shotOf(points, tightest);
  if (!last || !points.every((point) => shows(last, point))) return wanted;
  const loose = Math.max(last.width, last.depth) / Math.max(wanted.width, wanted.depth);
  return loose > (decision && kind !== 'choice' ? 1.35 : 1.7) ? wanted : last;
}
