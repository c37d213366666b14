// The marks that stay on the mat: zones, Critical Sites, who may act, Duels and threat ranges.
import { statOf, threatOf } from '../../../../shared/games/first-blood/queries';
import { siteHolder } from '../../../../shared/games/first-blood/scenarios/objectives';
import type { Area } from '../../../../shared/games/first-blood/scenarios/types';
import {
  inches,
  isFighting,
  SIDES,
  warriorOf,
  type Side,
  type Warrior,
  type WarriorId,
  type View,
} from '../../../../shared/games/first-blood/types';
import type { Ink, Mark } from '../../../table/ruler/marks';
import { playerOf, type Battle } from '../battle';
import { circle, edgeToEdge, halo } from '../hand/drawing';
import type { Hand } from '../hand/hand';
import { reachMarks } from '../hand/move-intent';
import { targetedOffers } from '../hand/offers';
import { actorOf, readyWarriors } from '../hand/situation';
import { INKS, isBarred } from './inks';
import { spotOf } from './places';

function zone(areas: Area[], ink: Ink): Mark[] {
  return areas.map(({ left, right, near, far }) => {
    const corners = [
      { x: left, y: near },
      { x: right, y: near },
      { x: right, y: far },
      { x: left, y: far },
    ];
    return { shape: 'area', corners: corners.map(spotOf), ...ink };
  });
}

/** A line in a side's colour, with its bars over it. */
function sideInks(battle: Battle, side: Side, { fill, width }: Pick<Ink, 'fill' | 'width'>): Ink[] {
  const line = { colour: playerOf(battle, side).colour, fill, width };
  return isBarred(side) ? [line, { colour: INKS.neutral, width, dashed: true, opacity: 0.45 }] : [line];
}

export function scenarioMarks(battle: Battle): Mark[] {
  const { board, decision } = battle;
  const offered = decision?.detail.kind === 'zone' ? [...decision.detail.A, ...decision.detail.B] : [];
  const zoneInks = (side: Side): Ink[] =>
    board.phase === 'setup'
      ? sideInks(battle, side, { fill: 0.2, width: 0.16 })
      : [{ colour: playerOf(battle, side).colour, opacity: 0.3, dashed: true }];
  return [
    ...zone(offered, { colour: INKS.ready, fill: 0.15, width: 0.16 }),
    ...SIDES.flatMap((side) => zoneInks(side).flatMap((ink) => zone(board.scenario.zones[side], ink))),
    ...board.scenario.sites.flatMap((site) => {
      const holder = siteHolder(board, site);
      if (holder === null) return circle(site.at, site.radius, { colour: INKS.neutral, fill: 0.05, opacity: 0.7 });
      return sideInks(battle, holder, { fill: 0.16, width: 0.16 }).map((held) => circle(site.at, site.radius, held));
    }),
  ];
}

/** `fill` is fainter the more ranges overlap. */
function threatMarks(board: View, warrior: Warrior, fill: number): Mark[] {
  const { charge, volley } = threatOf(board, warrior);
  return [
    ...(volley > 0 ? [circle(warrior.at, warrior.radius + volley, { colour: INKS.volley, dashed: true })] : []),
    ...(charge > 0 ? [circle(warrior.at, warrior.radius + charge, { colour: INKS.enemy, fill, opacity: 0.8 })] : []),
  ];
}

function commandRing(board: View, commander: Warrior): Mark {
  const range = inches(statOf(board, commander, 'commandRange').total);
  return circle(commander.at, commander.radius + range, { colour: INKS.ready, fill: 0.07 });
}

/** The Warrior whose Activation is being shown. */
function acting({ shown }: Battle): WarriorId | undefined {
  return shown.findLast((event) => event.kind === 'activated')?.warrior;
}

export function warriorMarks(
  battle: Battle,
  { selected, threats, aiming }: Pick<Hand, 'selected' | 'threats' | 'aiming'>,
): Mark[] {
  const { board, decision } = battle;
  const standing = (ids: (number | null)[]): Warrior[] =>
    ids.flatMap((id) => (id === null ? [] : warriorOf(board, id))).filter(isFighting);
  const commander = decision?.detail.kind === 'ability' ? actorOf(battle, selected) : null;
  const targets = targetedOffers(battle, selected, aiming).map(({ target }) => target);
  return [
    ...standing(threats).flatMap((warrior) => threatMarks(board, warrior, Math.min(0.1, 0.3 / threats.length))),
    ...board.duels.map(({ challenger, challenged }): Mark => {
      const points = edgeToEdge(warriorOf(board, challenger), warriorOf(board, challenged)).map(spotOf);
      return { shape: 'line', points, colour: INKS.charge, width: 0.2 };
    }),
    ...(commander ? [commandRing(board, commander)] : []),
    ...(decision?.detail.kind === 'spot' ? reachMarks(board, decision.detail.move) : []),
    ...standing(readyWarriors(battle)).map((warrior) => halo(warrior, { colour: INKS.ready, width: 0.06 })),
    ...standing(targets).map((warrior) => halo(warrior, { colour: INKS.magic, width: 0.16, fill: 0.4 })),
    ...standing([acting(battle) ?? selected ?? board.activation?.warrior ?? null]).map((warrior) =>
      halo(warrior, { colour: INKS.chosen, width: 0.18 }),
    ),
  ];
}
