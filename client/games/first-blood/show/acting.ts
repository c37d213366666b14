// How a figure acts out an event: it is carried, lunges, recoils or topples.
import { MathUtils, Vector3 } from 'three';
import { best } from '../../../../shared/engine/value';
import { distance } from '../../../../shared/games/first-blood/queries';
import {
  fighters,
  opponentOf,
  warriorOf,
  type BattleEvent,
  type Board,
  type Point,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import type { Placement } from '../../../table/miniatures/figure';
import { arc, easeInOut, easeOut } from '../../../table/stage';
import { above } from '../scene/places';

function heading(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.y - from.y);
}

/** The rules have no facing, so a figure simply watches the nearest enemy. */
export function watchful(board: Board, warrior: Warrior): number {
  const nearest = best(fighters(board, opponentOf(warrior.side)), (enemy) => -distance(enemy.at, warrior.at));
  return heading(warrior.at, nearest?.at ?? { x: board.size / 2, y: board.size / 2 });
}

function carry(board: Board, path: Point[], part: number, placement: Placement): void {
  const legs = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
  let left = part * legs.reduce((total, { from, to }) => total + distance(from, to), 0);
  for (const { from, to } of legs) {
    const length = distance(from, to);
    if (left <= length && length > 0) {
      Object.assign(placement, new Vector3().lerpVectors(above(board, from), above(board, to), left / length));
      placement.facing = heading(from, to);
      return;
    }
    left -= length;
  }
}

function step(placement: Placement, inches: number): void {
  placement.x += Math.sin(placement.facing) * inches;
  placement.z += Math.cos(placement.facing) * inches;
}

/** Changes a resting placement to where the event has it, `part` of the way through. */
export function act(board: Board, warrior: Warrior, event: BattleEvent, part: number, placement: Placement): void {
  if (event.kind === 'deployed' && event.spots.some((spot) => spot.warrior === warrior.id)) {
    placement.y += 2.5 * (1 - easeOut(part));
  }
  if (!('warrior' in event) || event.warrior !== warrior.id) return;
  switch (event.kind) {
    case 'moved': {
      const { facing } = placement;
      const pushed = event.how === 'drivenBack' || event.how === 'fall';
      carry(board, event.path, pushed ? easeOut(part) : easeInOut(part), placement);
      if (pushed) placement.facing = facing;
      placement.y += arc(part) * (event.placed ? 1.6 : pushed ? 0.05 : 0.35);
      placement.lean = arc(part) * (pushed ? -0.3 : event.charge ? 0.3 : 0.08);
      break;
    }
    case 'attack': {
      const [target] = event.targets;
      if (target !== undefined) placement.facing = heading(warrior.at, warriorOf(board, target).at);
      const thrust = event.attack === 'clash' ? arc(part) ** 2 : -0.25 * arc(part);
      step(placement, 0.35 * thrust);
      placement.lean = 0.38 * thrust;
      break;
    }
    case 'wounded':
    case 'injured':
    case 'broken':
      step(placement, -0.15 * arc(easeOut(part)));
      placement.lean = -0.35 * arc(easeOut(part));
      if (event.kind !== 'broken' && part < 0.7) placement.highlight = '#ff2a12';
      break;
    case 'slain':
      placement.lean = -1.4 * Math.min(1, part / 0.55) ** 2;
      placement.scale = 1 - MathUtils.smoothstep(part, 0.8, 1);
      break;
    case 'ability':
    case 'action':
    case 'rallied':
    case 'spell':
      placement.y += 0.25 * arc(part);
      break;
  }
}
