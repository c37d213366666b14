// The Board is everything that both players can see. The state and every view extend it,
// so the functions that rule on a move are the ones that preview it.
import { must } from '../../../engine/value';
import type { Point } from '../geometry/units';
import type { ScenarioFacts } from '../scenarios/types';
import type { CardId, Side, WarriorId } from './ids';
import type { ActionKind } from './orders';
import { BUILDS, type Profile, type RuleRef, sizeOfProfile, type StatName, type Upgrade } from './profile';
import type { StandingAnswers } from './standing';
import type { TerrainPiece } from './terrain';

export const ROUNDS = 6;

export interface Warrior {
  id: WarriorId;
  side: Side;
  /** A Battlefield Target that neither player owns, whatever its `side` says. */
  neutral?: true;
  card: CardId;
  /** "Noble Lord", "Militia 3", "Militia Leader". */
  name: string;
  /** `at` means nothing while it is in reserve, and is where it fell once it is slain. */
  status: 'reserve' | 'fighting' | 'slain';
  at: Point;
  radius: number;
  /** Wound markers suffered. */
  wounds: number;
  broken: boolean;
  injured: boolean;
  rank: 'leader' | 'standardBearer' | null;
  essence: number;
  /** Has begun its Activation this Round. */
  activated: boolean;
  /** Has spent its Command Ability this Round. */
  commanded: boolean;
}

export interface CommandCard {
  id: CardId;
  side: Side;
  profile: Profile;
  upgrades: Upgrade[];
  /** The profile's and the Upgrades' Special Rules, with `+X` added and duplicates merged. */
  rules: RuleRef[];
  /** The same for its Leader, where the Upgrade is the Leader's alone. */
  leaderRules?: RuleRef[];
  warriors: WarriorId[];
}

export type Grant =
  | { kind: 'stat'; stat: StatName; amount: number }
  | { kind: 'rule'; rule: RuleRef }
  | { kind: 'inspired' }
  | { kind: 'aimed' };

/** Something that a Warrior has for a while. Values are derived from these, never written in. */
export interface Effect {
  warrior: WarriorId;
  source: string;
  lasts: 'action' | 'activation' | 'round';
  grant: Grant;
  /** The Character whose Command Ability this is: it ends if that Character Breaks. */
  commander?: WarriorId;
}

export interface RunningAbility {
  warrior: WarriorId;
  name: 'Rallying Cry' | 'Press Forward';
}

export interface Duel {
  challenger: WarriorId;
  challenged: WarriorId;
}

export interface Activation {
  warrior: WarriorId;
  /** The Actions taken so far. */
  actions: ActionKind[];
  /** The Spells cast as Actions so far. */
  spells: string[];
  /** Each Incantation cast during it, by anybody. */
  incantations: { caster: WarriorId; spell: string }[];
  charged: boolean;
  /** It began within reach of Press Forward. */
  pressing: boolean;
  /** A failed Combat Rally has cut it short. */
  halted: boolean;
}

export type Phase = 'setup' | 'supremacy' | 'command' | 'action' | 'victory' | 'over';

export interface Board {
  readonly fixed: { players: string[]; warbands: { name: string; faction?: string }[]; cards: CommandCard[] };
  scenario: ScenarioFacts;
  /** The length of the square table's side. x and y run from 0 to this. */
  size: number;
  terrain: readonly TerrainPiece[];
  /** The cards that have been picked this Round, in order. */
  usedCards: CardId[];
  discardedCards: CardId[];
  warriors: Warrior[];
  /** Battlefield Targets. They have a Warrior's shape because they are attacked like one. */
  targets: Warrior[];
  /** 0 before the first Round. */
  round: number;
  phase: Phase;
  supremacy: Side;
  /** Victory Points, by side. */
  score: [number, number];
  /** Whose turn it is in the Action Phase, and the card once it is picked. */
  turn: { side: Side; card: CardId | null } | null;
  activation: Activation | null;
  effects: Effect[];
  abilities: RunningAbility[];
  duels: Duel[];
  /** The Characters that have declined a Duel in this Command Phase. */
  declined: WarriorId[];
  /** By side, the scenario rules and Tactics that all of its Warriors and Targets have. */
  sideRules: [string[], string[]];
  standing: [StandingAnswers, StandingAnswers];
}

const TARGET_PROFILE: Profile = {
  name: 'Battlefield Target',
  type: 'Infantry',
  role: 'Mainstay',
  points: 0,
  stats: {
    march: 0,
    volley: 0,
    clash: 0,
    attacks: 0,
    wounds: 6,
    resolve: 0,
    defense: 3,
    evasion: 0,
    commandRange: 0,
  },
  rules: [],
  manual: [],
  ...BUILDS.Brute,
};

const TARGET_CARD: CommandCard = {
  id: -1,
  side: 0,
  profile: TARGET_PROFILE,
  upgrades: [],
  rules: [],
  warriors: [],
};

export function isTarget(warrior: Warrior): boolean {
  return warrior.id < 0;
}

export function isFighting(warrior: Warrior): boolean {
  return warrior.status === 'fighting';
}

/** For ids that a player sent. */
export function findWarrior(board: Board, id: WarriorId): Warrior | undefined {
  return id < 0 ? board.targets[-id - 1] : board.warriors[id];
}

export function warriorOf(board: Board, id: WarriorId): Warrior {
  return must(findWarrior(board, id), 'A Warrior');
}

export function cardOf(board: Board, warrior: Warrior): CommandCard {
  return isTarget(warrior) ? TARGET_CARD : cardById(board, warrior.card);
}

export function cardById(board: Board, id: CardId): CommandCard {
  return must(board.fixed.cards[id], 'A Command Card');
}

export function profileOf(board: Board, warrior: Warrior): Profile {
  return cardOf(board, warrior).profile;
}

/** In a Regiment with a Leader, the Upgrade is the Leader's. */
export function upgradesOf(board: Board, warrior: Warrior): Upgrade[] {
  const { upgrades, leaderRules } = cardOf(board, warrior);
  return leaderRules && warrior.rank !== 'leader' ? [] : upgrades;
}

/** Its Special Rules, before any Spell. */
export function ownRules(board: Board, warrior: Warrior): RuleRef[] {
  const { rules, leaderRules } = cardOf(board, warrior);
  return leaderRules && warrior.rank === 'leader' ? leaderRules : rules;
}

export function sizeOf(board: Board, warrior: Warrior): number {
  return sizeOfProfile(profileOf(board, warrior));
}

export function isMonster(board: Board, warrior: Warrior): boolean {
  return profileOf(board, warrior).type === 'Monster';
}

export function isCharacter(board: Board, warrior: Warrior): boolean {
  const { role } = profileOf(board, warrior);
  return role === 'Warlord' || role === 'Hero' || warrior.rank === 'leader';
}

/** The Warriors on the table, of one side or of both. */
export function fighters(board: Board, side?: Side): Warrior[] {
  return board.warriors.filter((warrior) => isFighting(warrior) && (side === undefined || warrior.side === side));
}

export function fightersOfCard(board: Board, card: CommandCard): Warrior[] {
  return card.warriors.map((id) => warriorOf(board, id)).filter(isFighting);
}

/** The other party to this Warrior's Duel. */
export function duelRival(board: Board, id: WarriorId): WarriorId | undefined {
  for (const { challenger, challenged } of board.duels) {
    if (challenger === id) return challenged;
    if (challenged === id) return challenger;
  }
  return undefined;
}
