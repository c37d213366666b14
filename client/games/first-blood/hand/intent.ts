// What a draft would come to. Every ruling in it is asked of the rules; the table only draws the reply.
import type { Vector3 } from 'three';
import type { Odds } from '../../../../shared/games/first-blood/queries';
import type { Answer, CardId, Point, Warrior, WarriorSpot } from '../../../../shared/games/first-blood/types';
import type { Mark } from '../../../table/ruler/marks';

export interface Callout {
  /** It floats over whichever of these is highest on the screen, and so hides none of them. */
  over: Vector3[];
  title: string;
  lines: string[];
  tone: 'plain' | 'charge' | 'illegal';
}

export interface Intent {
  title: string;
  /** Null where it cannot be done. */
  answer: Answer | null;
  problem: string | null;
  /** Where Warriors would stand. */
  ghosts: WarriorSpot[];
  marks: Mark[];
  callouts: Callout[];
  /** Where a Command Card would lie. */
  card?: { id: CardId | null; at: Point };
  odds?: Odds | undefined;
  /** The other targets of a split Clash. */
  others?: { target: Warrior; odds: Odds }[];
  /** The names of all the ways to attack this enemy. */
  ways?: string[];
}

export function refusal(title: string, problem: string, over: Vector3): Intent {
  const callouts: Callout[] = [{ over: [over], title, lines: [problem], tone: 'illegal' }];
  return { title, answer: null, problem, ghosts: [], marks: [], callouts };
}

/** Never "0%" for what can happen, or "100%" for what may not. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.01) return '<1%';
  if (chance > 0.99 && chance < 1 - 1e-9) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
