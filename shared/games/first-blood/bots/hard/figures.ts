// A Warrior as a forecast sees it: a few numbers, and the chance of each state of health. Worth is in Victory Points.
import { must, sum } from '../../../../engine/value';
import { pointsOfWarrior } from '../../plans/worth';
import {
  actionsLeft,
  areEnemies,
  duelPermits,
  permittedBy,
  remainingWounds,
  statOf,
  threatOf,
  vantageAt,
} from '../../queries';
import { standingTargets, takesObjectives } from '../../scenarios/objectives';
import { isCarrier } from '../../scenarios/presence';
import { type Board, fighters, INCH, isCharacter, isTarget, type Point, ROUNDS, type Warrior } from '../../types';
import type { Blow, Blows, BlowTable } from './blows';
import { artefactWorth, headPrice } from './stakes';

export interface Figure {
  readonly warrior: Warrior;
  /** How far one March takes it, and two. */
  readonly march: number;
  readonly stride: number;
  readonly resolve: number;
  readonly testsWhileBroken: boolean;
  readonly woundsLeft: number;
  /** What it can still do for its side. */
  readonly worth: number;
  /** What the scenario pays for its death. */
  readonly price: number;
  /** It counts in a Site, and may take an Artefact. */
  readonly claims: boolean;
  readonly character: boolean;
  readonly carries: boolean;
  readonly foes: Pairing[];
  readonly targets: Pairing[];
  /** Its card's place in the rest of the Round, from 0 to 1. */
  turn: number;

  // The rest is set afresh by each forecast.
  at: Point;
  /** Its Activation is still to come. */
  ready: boolean;
  /** The chance of having each number of Wounds left. */
  readonly health: number[];
  alive: number;
  /** The chance that it is alive and Broken. */
  broken: number;
  /** The chance that an enemy keeps it Engaged. */
  pinned: number;
  /** The chance that it spends this Round's Activation on a fight. */
  busy: number;
}

export interface Pairing {
  readonly foe: Figure;
  readonly blows: Blows;
  /** How much of the foe's worth one Wound takes. */
  readonly appeal: number;
  /** A Duel keeps them apart for this Round. */
  readonly barred: boolean;
  gap: number;
}

/** A whole warband's worth, by the Rounds that follow this one. It is roughly fitted to the results of normal bots' battles. */
const WARBAND_WORTH = [0.6, 3.2, 5.5, 8.5, 12.5, 17];

export function worthOfPoint(board: Board): number {
  const warband = sum(board.warriors, (warrior) => pointsOfWarrior(board, warrior)) / 2;
  return must(WARBAND_WORTH[ROUNDS - board.round]) / warband;
}

function figureOf(board: Board, warrior: Warrior, aPoint: number): Figure {
  const { charge, engage } = threatOf(board, warrior);
  const woundsLeft = Math.max(1, remainingWounds(board, warrior));
  return {
    warrior,
    march: charge - INCH,
    stride: Math.max(INCH, engage - INCH),
    resolve: Math.min(5, statOf(board, warrior, 'resolve').total),
    testsWhileBroken: permittedBy(board, warrior, 'testsWhileBroken') !== null,
    woundsLeft,
    worth: aPoint * pointsOfWarrior(board, warrior),
    price: headPrice(board, warrior),
    claims: takesObjectives(board, warrior) && !vantageAt(board, warrior.at),
    character: isCharacter(board, warrior),
    carries: isCarrier(board, warrior),
    foes: [],
    targets: [],
    turn: 0,
    at: warrior.at,
    ready: actionsLeft(board, warrior) > 0,
    health: new Array<number>(woundsLeft + 1).fill(0),
    alive: 1,
    broken: 0,
    pinned: 0,
    busy: 0,
  };
}

/** The Warriors on the table and the Targets that stand, each paired with all that it may attack. */
export function figuresOf(board: Board, table: BlowTable): { warriors: Figure[]; targets: Figure[] } {
  const [aPoint, artefact] = [worthOfPoint(board), artefactWorth(board)];
  const figures = (warriors: Warrior[]): Figure[] => warriors.map((warrior) => figureOf(board, warrior, aPoint));
  const [warriors, targets] = [figures(fighters(board)), figures(standingTargets(board))];
  for (const figure of warriors) {
    for (const foe of [...warriors, ...targets]) {
      if (!areEnemies(figure.warrior, foe.warrior)) continue;
      (isTarget(foe.warrior) ? figure.targets : figure.foes).push({
        foe,
        blows: table(figure.warrior, foe.warrior),
        appeal: (foe.worth + foe.price + (foe.carries ? artefact : 0)) / (foe.woundsLeft + 0.7),
        barred: !duelPermits(board, figure.warrior, foe.warrior),
        gap: 0,
      });
    }
  }
  return { warriors, targets };
}

export function restore(figure: Figure): void {
  figure.health.fill(0);
  figure.health[figure.woundsLeft] = 1;
  figure.at = figure.warrior.at;
  figure.alive = 1;
  figure.broken = Number(figure.warrior.broken);
  figure.busy = 0;
}

/** It suffers the blow with this chance. Returns the chance that this slays it. */
export function suffer(figure: Figure, { wounds }: Blow, chance: number): number {
  const { health, resolve } = figure;
  const last = health[1] ?? 0;
  // A Warrior is Broken on its last Wound, unless it has fled a fight or been Healed.
  const brokenOnLast = last > 0 ? Math.min(1, figure.broken / last) : 0;
  const brokenOtherwise = figure.broken > last ? Math.min(1, (figure.broken - last) / (figure.alive - last)) : 0;
  let slain = 0;
  let shaken = 0;
  // Wounds only lower it, so going upwards moves no chance twice.
  for (let left = 1; left < health.length; left++) {
    const struck = chance * (health[left] ?? 0);
    if (struck === 0) continue;
    const broken = left === 1 ? brokenOnLast : brokenOtherwise;
    for (let count = 1; count < wounds.length; count++) {
      const part = struck * (wounds[count] ?? 0);
      health[left] = (health[left] ?? 0) - part;
      if (count < left) {
        health[left - count] = (health[left - count] ?? 0) + part;
        continue;
      }
      const passes = (Math.max(0, resolve - (count - left)) / 6) * (figure.testsWhileBroken ? 1 : 1 - broken);
      health[1] = (health[1] ?? 0) + part * passes;
      slain += part * (1 - passes);
      shaken += part * (passes - broken);
    }
  }
  figure.alive -= slain;
  figure.broken = Math.min(figure.alive, figure.broken + shaken);
  return slain;
}

/** The Wounds that it can expect to have left, none if it is slain. */
export function woundsExpected({ health }: Figure): number {
  let wounds = 0;
  for (let left = 1; left < health.length; left++) wounds += left * (health[left] ?? 0);
  return wounds;
}
