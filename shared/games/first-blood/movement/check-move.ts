// The one function that rules on a Move or Placement. The table's preview is its result.
import { altered, must } from '../../../engine/value';
import { areEngaged, engagedEnemies, isEngaged } from '../geometry/engagement';
import { vantageAt } from '../geometry/ground';
import { pathGap, pathLength, signedDistance } from '../geometry/shapes';
import { surveyOf } from '../geometry/survey';
import { names, permittedBy, rulesIn } from '../special-rules/rulebook';
import {
  type Board,
  formatInches,
  hasTrait,
  TERRAIN,
  inches,
  isTarget,
  type MoveRequest,
  overlaps,
  type Point,
  profileOf,
  type Route,
  type TerrainPiece,
  touches,
  type Value,
  type Warrior,
  warriorOf,
  type WarriorId,
  within,
} from '../types';
import { isActive } from '../warrior/activation';
import { climbProblem } from './heights';
import { checkLeaving, passesFor } from './leaving';
import { isPlacement, reachOf } from './reach';
import { isOnTable, obstaclesFor, type Passes, spotProblem } from './spots';

export interface MovePreview {
  /** The waypoints after the start. */
  path: Point[];
  fly: boolean;
  length: number;
  /** In inches. */
  allowance: Value;
  /** The length left over; negative where it is too far. */
  left: number;
  charge: boolean;
  /** Why a March into Engagement is not a Charge. */
  noCharge: string | null;
  engages: WarriorId[];
  /** Leaving an enemy will Break it. */
  breaks: boolean;
  /** The Dangerous pieces that will each Hit it. */
  dangers: number[];
  /** The Barricades that it will destroy. */
  wrecks: number[];
  /** The rules that allow or change it. */
  rules: string[];
  problem: string | null;
}

export function routeOf({ path, fly }: MovePreview): Route {
  return fly ? { path, fly } : { path };
}

export function endOf({ path }: Route): Point {
  return must(path.at(-1), 'The end of a path');
}

interface Ground {
  crossed: TerrainPiece[];
  dangers: number[];
}

export function groundAlong(board: Board, track: readonly Point[], radius: number): Ground {
  const ground: Ground = { crossed: [], dangers: [] };
  for (const plot of surveyOf(board).all) {
    const { piece } = plot;
    const gap = pathGap(track, radius, piece.shape, plot);
    if (overlaps(gap)) ground.crossed.push(piece);
    if (touches(gap) && hasTrait(piece, 'Dangerous')) ground.dangers.push(piece.id);
  }
  return ground;
}

export function barricadesWrecked(board: Board, mover: Warrior, { crossed }: Ground): number[] {
  const { type } = profileOf(board, mover);
  if (type !== 'Brute' && type !== 'Monster') return [];
  return crossed.filter(({ kind }) => kind === 'barricade').map(({ id }) => id);
}

function pathProblem(board: Board, mover: Warrior, track: Point[], length: number, passes?: Passes): string | null {
  if (!track.every((point) => isOnTable(board, point, mover.radius))) return 'The path leaves the table.';
  const perch = vantageAt(board, mover.at);
  if (perch && track.some((point) => overlaps(-signedDistance(perch.shape, point) - mover.radius))) {
    return 'It has to Climb or take a Pathway to leave the Vantage Point.';
  }
  const blocker = obstaclesFor(board, mover, length, passes).find(({ shape }) =>
    overlaps(pathGap(track, mover.radius, shape)),
  );
  return blocker ? `The way is blocked by ${blocker.name}.` : null;
}

function placementProblem(board: Board, mover: Warrior, { kind, rival }: MoveRequest, at: Point): string | null {
  if (kind === 'climb') return climbProblem(board, mover, at);
  if (kind !== 'duel' || rival === undefined) return null;
  const challenged = warriorOf(board, rival);
  if (vantageAt(board, at) !== vantageAt(board, challenged.at)) return "A Duel cannot cross a Vantage Point's edge.";
  return areEngaged(board, altered(mover, { at }), challenged) ? null : `It must be Engaged with ${challenged.name}.`;
}

/** What keeps a March into Engagement from being a Charge, apart from the enemy's rules. */
function chargeObstacle(board: Board, mover: Warrior, { path, fly }: Route, { crossed }: Ground): string | null {
  if (isEngaged(board, mover)) return 'it is already Engaged';
  if (isActive(board, mover) && board.activation?.charged) return 'it has Charged already';
  if (fly) return 'it Flies';
  const hindrance = crossed.find((piece) => piece.kind === 'barricade' || hasTrait(piece, 'Hindering'));
  if (hindrance) return `the ${TERRAIN[hindrance.kind].name} hinders it`;
  return path.length > 1 ? 'the path is not straight' : null;
}

/** The mover is still at its start, so an enemy that is Unengaged now will have it as its only enemy. */
function chargeDenial(board: Board, engaged: Warrior[]): string | null {
  for (const enemy of engaged) {
    const rule = permittedBy(board, enemy, 'deniesCharge');
    if (rule && !isEngaged(board, enemy)) return rule;
  }
  return null;
}

/** It does not ask whether the Warrior has an Action for this; `actionProblem` does. */
export function checkMove(board: Board, request: MoveRequest, route: Route): MovePreview {
  const { kind, rival } = request;
  const mover = warriorOf(board, request.warrior);
  const fly = route.fly === true && !isPlacement(kind);
  const placed = fly || isPlacement(kind);
  const end = endOf(route);
  const path = placed ? [end] : route.path;
  const track = [mover.at, ...path];
  const length = pathLength(track);

  const ground = groundAlong(board, placed ? path : track, mover.radius);
  const brokenGround = !placed && ground.crossed.some((piece) => hasTrait(piece, 'Broken Ground'));
  const allowance = reachOf(board, mover, kind, { brokenGround, rival });
  const limit = inches(allowance.total);
  const flight = fly ? permittedBy(board, mover, 'flies') : null;
  const passes = passesFor(board, mover, kind);
  const leaving = checkLeaving(board, mover, kind, path, placed);

  const problem =
    (fly && !flight ? `${mover.name} cannot Fly.` : null) ??
    placementProblem(board, mover, request, end) ??
    (kind === 'flank' ? leaving.problem : null) ??
    (within(length, limit) ? null : `That is ${formatInches(length)}, and it can go only ${allowance.total}".`) ??
    spotProblem(board, mover, end, passes) ??
    (placed ? null : pathProblem(board, mover, track, length, passes)) ??
    leaving.problem;

  const engaged = engagedEnemies(board, altered(mover, { at: end }));
  const closing = kind === 'march' && engaged.some((enemy) => !isTarget(enemy) || !areEngaged(board, mover, enemy));
  const obstacle = closing ? chargeObstacle(board, mover, { path, fly }, ground) : null;
  const charging = closing && obstacle === null;
  const denial = charging ? chargeDenial(board, engaged) : null;
  return {
    path,
    fly,
    length,
    allowance,
    left: limit - length,
    charge: charging && denial === null,
    noCharge: denial ? `the enemy has ${denial}` : obstacle,
    engages: engaged.map(({ id }) => id),
    breaks: leaving.breaks,
    dangers: ground.dangers,
    wrecks: placed ? [] : barricadesWrecked(board, mover, ground),
    rules: [...names(flight, denial), ...leaving.rules, ...rulesIn(allowance)],
    problem,
  };
}
