// The six Missions: the objectives, and what they score. The coordinates are ours, in inches on a 48" table.
import { type Board, isMonster, isTarget, profileOf, SIDES, type Warrior } from '../types';
import {
  carriers,
  claimants,
  fallen,
  forMore,
  siteHolder,
  slainThisRound,
  standingTargets,
  worthTo,
} from './objectives';
import { standsIn } from './presence';
import { CHAMPIONS_PRIZE } from './rules';
import type { MissionId, Score, Site, TacticId } from './types';

type Spot = readonly [x: number, y: number];

export interface Mission {
  name: string;
  text: string;
  /** What scores in each Victory Phase, and at the end, in a player's words. */
  eachRound: string;
  atEnd: string;
  tactic: TacticId;
  largeSites?: Spot[];
  smallSites?: Spot[];
  /** One that shares its spot with a Site stands in it, and one that shares it with an Artefact covers it. */
  targets?: Spot[];
  artefacts?: Spot[];
  charactersTakeSites?: true;
  /** Each side starts with an Artefact. */
  handsOutArtefacts?: true;
  /** Each Victory Phase opens with a Hit on Warriors Engaged with a Target. */
  targetsLashOut?: true;
  /** A rule that every Warrior has. */
  rule?: string;
  roundScores(board: Board): Score[];
  endScores(board: Board): Score[];
  /** The carriers whose Artefacts the Round's scoring uses up. */
  spends?(board: Board): Warrior[];
}

const CENTRE: Spot = [24, 24];
const FLANKS: Spot[] = [
  [12, 12],
  [36, 36],
];

function heldSites(board: Board, bonus: (site: Site) => number = () => 0): Score[] {
  return board.scenario.sites.flatMap((site) => {
    const side = siteHolder(board, site);
    if (side === null) return [];
    const points = worthTo(side, site.owner, site.large ? [1, 2, 3] : [0, 1, 2]) + bonus(site);
    const ground = site.owner === null ? 'a Neutral' : site.owner === side ? 'a Friendly' : 'an Enemy';
    return [{ side, points, reason: `holding ${site.large ? 'the large' : ground} Site` }];
  });
}

function destroyedTargets(board: Board): Score[] {
  return fallen(board)
    .filter(({ round, victim }) => round === board.round && isTarget(victim))
    .map(({ by }) => ({ side: by, points: 2, reason: 'destroying a Target' }));
}

function friendlyTargets(board: Board): Score[] {
  return standingTargets(board)
    .filter(({ neutral }) => !neutral)
    .map(({ side }) => ({ side, points: 2, reason: 'a Friendly Target still standing' }));
}

function heldArtefacts(board: Board, points: number): Score[] {
  return carriers(board).map(({ side, name }) => ({ side, points, reason: `the Artefact that ${name} carries` }));
}

function isWarlord(board: Board, warrior: Warrior): boolean {
  return profileOf(board, warrior).role === 'Warlord';
}

function slainWarlords(board: Board, points: number): Score[] {
  return fallen(board)
    .filter(({ victim }) => isWarlord(board, victim))
    .map(({ by, victim }) => ({ side: by, points, reason: `slaying ${victim.name}` }));
}

function warlordsInLargeSite(board: Board): Score[] {
  return board.scenario.sites
    .filter(({ large }) => large)
    .flatMap((site) => SIDES.flatMap((side) => claimants(board, site, side)))
    .filter((warrior) => isWarlord(board, warrior))
    .map(({ side, name }) => ({ side, points: 2, reason: `${name} in the large Site` }));
}

function celebrants(board: Board): Warrior[] {
  return carriers(board).filter((carrier) => board.scenario.sites.some((site) => standsIn(site, carrier)));
}

/** What slaying a Warrior is worth in Proving Grounds. */
export function bounty(board: Board, warrior: Warrior): number {
  if (isWarlord(board, warrior) || isMonster(board, warrior)) return 3;
  if (profileOf(board, warrior).role === 'Hero') return 2;
  return warrior.rank === 'leader' ? 1 : 0;
}

export const MISSIONS: Record<MissionId, Mission> = {
  'seize-ground': {
    name: 'Seize Ground',
    text: 'Hold three Critical Sites. A Character takes a Site outright; if both sides have one in it, nobody holds it.',
    eachRound: 'A small Site scores 0 if Friendly, 1 if Neutral and 2 if Enemy. The large Site scores 1 more.',
    atEnd: '2 for each of your Warlords in the large Site.',
    tactic: 'test-of-honor',
    largeSites: [CENTRE],
    smallSites: FLANKS,
    charactersTakeSites: true,
    roundScores: (board) => heldSites(board),
    endScores: warlordsInLargeSite,
  },
  ransack: {
    name: 'Ransack',
    text: 'Carry off three Artefacts, one of which lies under a Battlefield Target.',
    eachRound: '2 for destroying the Target, and 1 for carrying more Artefacts than the enemy.',
    atEnd: '2 for each Artefact that you carry, and 2 if a Friendly Target stands.',
    tactic: 'pilfer',
    targets: [CENTRE],
    artefacts: [CENTRE, [8, 24], [40, 24]],
    roundScores: (board) => [
      ...destroyedTargets(board),
      ...forMore((side) => carriers(board, side).length, 1, 'carrying more Artefacts'),
    ],
    endScores: (board) => [...heldArtefacts(board, 2), ...friendlyTargets(board)],
  },
  desecration: {
    name: 'Desecration',
    text: 'Tear down three Battlefield Targets. Each Victory Phase opens with 1 Hit on every Warrior Engaged with one.',
    eachRound: '2 for each Target that you destroyed.',
    atEnd: '3 for each enemy Warlord slain, and 2 for each Friendly Target that stands.',
    tactic: 'warded',
    targets: [CENTRE, ...FLANKS],
    targetsLashOut: true,
    roundScores: destroyedTargets,
    endScores: (board) => [...slainWarlords(board, 3), ...friendlyTargets(board)],
  },
  ritual: {
    name: 'Ritual',
    text: 'Hold the large Critical Site, and bring the four Artefacts into it.',
    eachRound:
      'The Site scores 1 if Friendly, 2 if Neutral and 3 if Enemy. Each carrier in it scores 2 and uses up its Artefact.',
    atEnd: '1 for each Artefact that you still carry.',
    tactic: 'empower',
    largeSites: [CENTRE],
    artefacts: [
      [12, 12],
      [12, 36],
      [36, 12],
      [36, 36],
    ],
    roundScores: (board) => [
      ...heldSites(board),
      ...celebrants(board).map(({ side, name }) => ({
        side,
        points: 2,
        reason: `the Artefact that ${name} offers up`,
      })),
    ],
    spends: celebrants,
    endScores: (board) => heldArtefacts(board, 1),
  },
  'proving-grounds': {
    name: 'Proving Grounds',
    text: 'Slay the enemy’s champions. Each side starts with an Artefact, a third lies in the centre, and a carrier has +1 Attack.',
    eachRound: '3 for each Warlord or Monster that you slew, 2 for each Hero and 1 for each Leader.',
    atEnd: '2 for each Artefact that you carry.',
    tactic: 'implacable',
    artefacts: [CENTRE],
    handsOutArtefacts: true,
    rule: CHAMPIONS_PRIZE.name,
    roundScores: (board) =>
      slainThisRound(board).map(({ by, victim }) => ({
        side: by,
        points: bounty(board, victim),
        reason: `slaying ${victim.name}`,
      })),
    endScores: (board) => heldArtefacts(board, 2),
  },
  raze: {
    name: 'Raze',
    text: 'Two small Critical Sites each have a Battlefield Target in the middle.',
    eachRound:
      '2 for each Target that you destroyed. A Site scores 0 if Friendly, 1 if Neutral and 2 if Enemy, and 1 more once its Target is gone.',
    atEnd: '2 for each enemy Warlord slain, and 2 for each Friendly Target that stands.',
    tactic: 'siegecraft',
    smallSites: FLANKS,
    targets: FLANKS,
    roundScores: (board) => [
      ...destroyedTargets(board),
      ...heldSites(board, ({ target }) => (standingTargets(board).some(({ id }) => id === target) ? 0 : 1)),
    ],
    endScores: (board) => [...slainWarlords(board, 2), ...friendlyTargets(board)],
  },
};

export function missionOf({ scenario }: Board): Mission | null {
  return scenario.mission && MISSIONS[scenario.mission];
}
