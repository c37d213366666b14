// Where a Command Card may go during deployment, and where we suggest that it does. A card is a point (ours).
import { best, must } from '../../../engine/value';
import { distance, volleyRange } from '../queries';
import {
  type Board,
  cardById,
  type CardId,
  fighters,
  formatInches,
  INCH,
  inches,
  opponentOf,
  type Point,
  type Side,
  type View,
  warriorOf,
  within,
} from '../types';
import { hasBoon } from './tactics';
import type { Area, ScenarioView } from './types';
import { centreOf, distanceToZone, nearestInZone, pointsOfZone, soleOwner, touchesZone } from './zones';

type Placed = ScenarioView['placed'][number];

const SPACING = inches(9);
const CLOSE_SPACING = inches(6);
export const VANGUARD_REACH = inches(9);
/** Where a zone has no room for the full spacing, a card may fall this far short of the most that it allows. */
const LEEWAY = inches(0.5);

function wholeTable({ size }: Board): Area[] {
  return [{ left: 0, right: size, near: 0, far: size }];
}

function distanceToCards(cards: readonly Placed[], at: Point): number {
  let nearest = Infinity;
  for (const card of cards) nearest = Math.min(nearest, distance(card.at, at));
  return nearest;
}

function cardsOf({ scenario }: View, side: Side): Placed[] {
  return scenario.placed.filter((card) => card.side === side);
}

/** A side's next card must be further than this from every enemy card. */
export function cardSpacing(view: View, side: Side): number {
  const full = hasBoon(view, side, 'crowdsEnemyCards') ? CLOSE_SPACING : SPACING;
  const enemies = cardsOf(view, opponentOf(side));
  const zone = view.scenario.zones[side];
  // Usually a corner settles it, with no search.
  if (zone.some(({ left, near }) => !within(distanceToCards(enemies, { x: left, y: near }), full))) return full;
  let most = 0;
  for (const point of pointsOfZone(zone)) {
    most = Math.max(most, distanceToCards(enemies, point));
    if (!within(most, full)) return full;
  }
  return most - LEEWAY;
}

function isForwardGround(view: View, side: Side, at: Point): boolean {
  return (
    touchesZone(wholeTable(view), at) && !within(distanceToZone(view.scenario.zones[opponentOf(side)], at), SPACING)
  );
}

function spacedProblem(view: View, side: Side, at: Point, forward: boolean, spacing: number): string | null {
  if (!touchesZone(view.scenario.zones[side], at) && !(forward && isForwardGround(view, side, at))) {
    return forward
      ? 'The card must go in your zone, or more than 9" from the enemy’s.'
      : 'The card must go in your own zone.';
  }
  const tooNear = within(distanceToCards(cardsOf(view, opponentOf(side)), at), spacing);
  return tooNear ? `The card must be more than ${formatInches(spacing)} from every enemy card.` : null;
}

/** Why a card may not be placed here, or be moved here by Fog of War. `forward` is an unused Forward Deployment. */
export function cardSpotProblem(view: View, side: Side, at: Point, forward = false): string | null {
  return spacedProblem(view, side, at, forward, cardSpacing(view, side));
}

function placedCard({ scenario }: View, marker: number): Placed | undefined {
  return scenario.placed.find((card) => card.marker === marker);
}

export function vanguardProblem(view: View, marker: number, at: Point): string | null {
  const card = must(placedCard(view, marker), 'The Vanguard card');
  const enemy = opponentOf(card.side);
  if (!touchesZone(wholeTable(view), at)) return 'The card must stay on the table.';
  if (!within(distance(card.at, at), VANGUARD_REACH)) return 'Vanguard moves the card 9" at most.';
  const crowded =
    within(distanceToCards(cardsOf(view, enemy), at), CLOSE_SPACING) ||
    fighters(view, enemy).some((warrior) => within(distance(warrior.at, at) - warrior.radius, CLOSE_SPACING));
  return crowded ? 'The card must be more than 6" from every enemy card and Warrior.' : null;
}

/** Enmity fixes where each side's first card goes. */
export function enmitySpot(view: View, side: Side): Point | null {
  const sworn = hasBoon(view, 0, 'meetsAtCentre') || hasBoon(view, 1, 'meetsAtCentre');
  return sworn && cardsOf(view, side).length === 0 ? nearestInZone(view.scenario.zones[side], centreOf(view)) : null;
}

/** The places worth being near, with the middle of the table for want of any. */
function prizes(board: Board, side: Side): Point[] {
  const { sites, artefacts, targets } = board.scenario;
  const points = [
    ...sites.filter(({ owner, large }) => large || owner !== side).map(({ at }) => at),
    ...targets.filter(({ owner }) => owner !== side).map(({ id }) => warriorOf(board, id).at),
    ...artefacts.filter(({ carrier }) => carrier === null).map(({ at }) => at),
  ];
  return points.length > 0 ? points : [centreOf(board)];
}

/** Characters make for the first prize, and Regiments share out the rest. */
export function prizeFor(board: Board, card: CardId): Point {
  const { side, profile } = cardById(board, card);
  const all = prizes(board, side);
  if (profile.role !== 'Mainstay') return must(all[0]);
  const mainstays = board.fixed.cards.filter((other) => other.side === side && other.profile.role === 'Mainstay');
  return must(all[(mainstays.findIndex(({ id }) => id === card) + 1) % all.length]);
}

export function shoots(board: Board, card: CardId): boolean {
  return volleyRange(board, warriorOf(board, must(cardById(board, card).warriors[0]))) > 0;
}

/** The first of the most appealing points that have no problem. Only a point that would lead is checked. */
function bestLegal(
  points: Point[],
  appeal: (at: Point) => number,
  problem: (at: Point) => string | null,
): Point | undefined {
  let found: Point | undefined;
  let highest = -Infinity;
  for (const at of points) {
    const value = appeal(at);
    if (value <= highest || problem(at) !== null) continue;
    found = at;
    highest = value;
  }
  return found;
}

/** Near the card's prize, with room for its Warriors beside those of the cards already down. */
export function suggestCardSpot(view: View, card: CardId, forward = false): Point {
  const { side } = cardById(view, card);
  const spacing = cardSpacing(view, side);
  const friends = cardsOf(view, side);
  const prize = prizeFor(view, card);
  const elbowRoom = inches(5);
  const points = pointsOfZone(forward ? wholeTable(view) : view.scenario.zones[side]);
  const appeal = (at: Point): number =>
    -distance(at, prize) - 3 * Math.max(0, elbowRoom - distanceToCards(friends, at));
  return must(
    bestLegal(points, appeal, (at) => spacedProblem(view, side, at, forward, spacing)),
    'A place for the card',
  );
}

/** Null where no move would bring the card nearer its prize. */
export function suggestVanguard(view: View, marker: number, card: CardId): Point | null {
  const { at } = must(placedCard(view, marker));
  const prize = prizeFor(view, card);
  const reach = [
    {
      left: at.x - VANGUARD_REACH,
      right: at.x + VANGUARD_REACH,
      near: at.y - VANGUARD_REACH,
      far: at.y + VANGUARD_REACH,
    },
  ];
  // Scouts that stand on the prize before the battle has begun only get Charged, so they stop short of it.
  const shortfall = (point: Point): number => Math.abs(distance(point, prize) - inches(6)) + distance(point, at) / 4;
  const spot = bestLegal(
    pointsOfZone(reach),
    (point) => -shortfall(point),
    (point) => vanguardProblem(view, marker, point),
  );
  return spot && shortfall(spot) < shortfall(at) - INCH / 2 ? spot : null;
}

/** The Relief Force comes in at the point of the table's edge that is nearest the one chosen. */
export function edgePoint(board: Board, point: Point): Point {
  const { x, y } = nearestInZone(wholeTable(board), point);
  const edges = [
    { x: 0, y },
    { x: board.size, y },
    { x, y: 0 },
    { x, y: board.size },
  ];
  return must(best(edges, (edge) => -distance(edge, { x, y })));
}

export function reliefProblem(board: Board, side: Side, point: Point): string | null {
  const hostile = soleOwner(board, edgePoint(board, point), 0) === opponentOf(side);
  return hostile ? 'The Relief Force cannot come in through the enemy’s zone.' : null;
}

export function suggestRelief(board: Board, card: CardId): Point {
  const { side } = cardById(board, card);
  const prize = prizeFor(board, card);
  const rim = pointsOfZone(wholeTable(board)).filter(({ x, y }) => x % board.size === 0 || y % board.size === 0);
  return must(
    best(
      rim.filter((at) => reliefProblem(board, side, at) === null),
      (at) => -distance(at, prize),
    ),
    'An edge for the Relief Force',
  );
}
