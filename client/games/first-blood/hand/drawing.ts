// The marks that explain a move or an attack, at the sizes that the rules give.
import { along, distance, ENGAGEMENT_RANGE, sightLines } from '../../../../shared/games/first-blood/queries';
import {
  toInches,
  warriorOf,
  type Board,
  type Point,
  type Shape,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import type { Ink, Mark } from '../../../table/ruler/marks';
import { INKS } from '../scene/inks';
import { spotOf } from '../scene/places';

export function circle(centre: Point, radius: number, ink: Ink): Mark {
  return { shape: 'circle', centre: spotOf(centre), radius: toInches(radius), ...ink };
}

/** Just outside a base. */
export function halo({ at, radius }: Pick<Warrior, 'at' | 'radius'>, ink: Ink): Mark {
  return { shape: 'circle', centre: spotOf(at), radius: toInches(radius) + 0.1, level: true, width: 0.1, ...ink };
}

function outline(shape: Shape, ink: Ink): Mark {
  if (shape.kind === 'circle') return circle(shape.centre, shape.radius, ink);
  return { shape: 'area', corners: shape.corners.map(spotOf), ...ink };
}

export function engagementRing(enemy: Warrior, entered: boolean): Mark {
  const ink = entered ? { colour: INKS.charge, fill: 0.25 } : { colour: INKS.enemy, fill: 0.06, opacity: 0.7 };
  return circle(enemy.at, enemy.radius + ENGAGEMENT_RANGE, { ...ink, dashed: !entered, width: 0.05 });
}

/** A tape from a Warrior's centre along its path, with a dot on each waypoint. */
export function route(from: Point, path: Point[], colour: string, flown = false): Mark[] {
  const points = [from, ...path].map(spotOf);
  return [
    { shape: flown ? 'line' : 'tape', points, colour, width: 0.09, dashed: flown },
    ...points.slice(1, -1).map((centre): Mark => ({ shape: 'circle', centre, radius: 0.14, colour, fill: 1 })),
  ];
}

/** The shortest line from one base's edge to another's. */
export function edgeToEdge(from: Pick<Warrior, 'at' | 'radius'>, to: Pick<Warrior, 'at' | 'radius'>): Point[] {
  if (distance(from.at, to.at) <= from.radius + to.radius) return [];
  return [along(from.at, to.at, from.radius), along(to.at, from.at, to.radius)];
}

export function strike(attacker: Warrior, target: Warrior): Mark[] {
  const points = [attacker.at, ...edgeToEdge(attacker, target).slice(1)].map(spotOf);
  return [
    { shape: 'line', points, colour: INKS.illegal, width: 0.09, arrow: true },
    halo(target, { colour: INKS.illegal, width: 0.14 }),
  ];
}

/** The nine sight lines of a Volley, with whatever stands in their way, and the same in words. */
export function sighting(board: Board, shooter: Warrior, target: Warrior): { marks: Mark[]; words: string[] } {
  const { segments, visible, obscured, intervening } = sightLines(board, shooter, target);
  const lines = segments.map(({ from, to, cutBy, intervening: between, obscuredBy }): Mark => {
    const cut = cutBy !== null || between !== null;
    const colour = cut ? INKS.illegal : obscuredBy === null ? INKS.clear : INKS.volley;
    const width = colour === INKS.clear ? 0.07 : 0.035;
    return { shape: 'line', points: [spotOf(from), spotOf(to)], colour, width, dashed: cut };
  });
  const inTheWay = board.terrain.filter(({ id }) =>
    segments.some((line) => line.cutBy === id || line.obscuredBy === id),
  );
  return {
    marks: [
      ...inTheWay.map(({ shape }) => outline(shape, { colour: INKS.volley, fill: 0.12 })),
      ...intervening.map((id) => halo(warriorOf(board, id), { colour: INKS.volley, fill: 0.4 })),
      ...lines,
    ],
    words: [
      ...(visible && obscured ? ['Obscured'] : []),
      ...(intervening.length > 0
        ? [`Intervening: ${intervening.map((id) => warriorOf(board, id).name).join(', ')}`]
        : []),
    ],
  };
}
