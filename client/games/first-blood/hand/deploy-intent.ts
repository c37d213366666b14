// Putting down a Command Card, and standing its Warriors round it.
import {
  cardSpacing,
  cardSpotProblem,
  edgePoint,
  reliefProblem,
  VANGUARD_REACH,
  vanguardProblem,
} from '../../../../shared/games/first-blood/scenarios/card-spots';
import type { Muster } from '../../../../shared/games/first-blood/scenarios/types';
import { MUSTER_RADIUS, musterProblem } from '../../../../shared/games/first-blood/scenarios/warrior-spots';
import {
  cardById,
  warriorOf,
  type Answer,
  type CardId,
  type Detail,
  type Point,
  type Side,
  type View,
  type WarriorSpot,
} from '../../../../shared/games/first-blood/types';
import type { Mark } from '../../../table/ruler/marks';
import { INKS } from '../scene/inks';
import { above } from '../scene/places';
import { circle, halo } from './drawing';
import type { Intent } from './intent';

interface Laying {
  card: CardId | null;
  at: Point;
  answer: Answer;
  problem: string | null;
  limits: Mark[];
}

function keepAway(board: View, side: Side): Mark[] {
  const spacing = cardSpacing(board, side);
  return board.scenario.placed
    .filter((card) => card.side !== side)
    .map(({ at }) => circle(at, spacing, { colour: INKS.enemy, fill: 0.08, dashed: true }));
}

function layingOf(
  board: View,
  side: Side,
  detail: Detail,
  to: Point,
  chosen: { card: CardId | null; marker: number | null },
): Laying | null {
  if (detail.kind === 'place-card' && !detail.fixed) {
    const card = detail.cards.find((id) => id === chosen.card) ?? detail.cards[0] ?? 0;
    const problem = cardSpotProblem(board, side, to, detail.forward);
    return { card, at: to, answer: { kind: 'place-card', card, at: to }, problem, limits: keepAway(board, side) };
  }
  if (detail.kind === 'call-relief') {
    const at = edgePoint(board, to);
    return {
      card: detail.card,
      at,
      answer: { kind: 'call-relief', at },
      problem: reliefProblem(board, side, at),
      limits: [],
    };
  }
  if (detail.kind !== 'shift-card') return null;
  const placed = board.scenario.placed.find(({ marker }) => marker === (chosen.marker ?? detail.markers[0]));
  if (!placed) return null;
  const { card, marker } = placed;
  const answer: Answer = { kind: 'shift-card', marker, at: to };
  if (detail.purpose === 'fog-of-war') {
    return { card, at: to, answer, problem: cardSpotProblem(board, side, to), limits: keepAway(board, side) };
  }
  const reach = circle(placed.at, VANGUARD_REACH, { colour: INKS.reach, fill: 0.07 });
  return { card, at: to, answer, problem: vanguardProblem(board, marker, to), limits: [reach] };
}

export function cardIntent(...question: Parameters<typeof layingOf>): Intent | null {
  const laying = layingOf(...question);
  if (!laying) return null;
  const { card, at, answer, problem, limits } = laying;
  const title = card === null ? 'Place the card' : `Place ${cardById(question[0], card).profile.name}`;
  return {
    title,
    problem,
    answer: problem ? null : answer,
    ghosts: [],
    card: { id: card, at },
    marks: [
      ...limits,
      circle(at, MUSTER_RADIUS, { colour: problem ? INKS.illegal : INKS.legal, dashed: true, width: 0.12 }),
    ],
    callouts: [
      {
        over: [above(question[0], at, 3)],
        title: problem ? 'Not here' : title,
        lines: problem ? [problem] : [],
        tone: problem ? 'illegal' : 'plain',
      },
    ],
  };
}

export function musterIntent(
  board: View,
  muster: Muster,
  spots: WarriorSpot[],
  handled: WarriorSpot | undefined,
): Intent {
  const problem = musterProblem(board, muster, spots);
  const colour = problem ? INKS.illegal : INKS.ready;
  const at = handled?.at ?? muster.at;
  return {
    title: 'Deploy here',
    problem,
    answer: problem ? null : { kind: 'place-warriors', spots },
    ghosts: spots,
    card: { id: muster.card, at: muster.at },
    marks: [
      circle(muster.at, muster.radius, { colour: INKS.reach, fill: 0.07 }),
      ...spots.map((spot) => halo({ ...warriorOf(board, spot.warrior), at: spot.at }, { colour })),
    ],
    callouts: problem ? [{ over: [above(board, at, 2.5)], title: 'Not here', lines: [problem], tone: 'illegal' }] : [],
  };
}
