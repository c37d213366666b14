// The scenario's slice of a battle: what is being fought over, how the warbands arrive, and who has scored what.
import type { Point } from '../geometry/units';
import type { CardId, Side, WarriorId } from '../model/ids';

export type MissionId = 'seize-ground' | 'ransack' | 'desecration' | 'ritual' | 'proving-grounds' | 'raze';

export type TerritoryId =
  'battleline' | 'crossroads' | 'surrounded' | 'divide-and-conquer' | 'confrontation' | 'encircle-the-foe';

export type EncounterId =
  'first-blood' | 'vendetta' | 'last-stand' | 'conquest-of-champions' | 'reconnaissance' | 'turn-the-tide';

export type TacticId =
  | 'test-of-honor'
  | 'pilfer'
  | 'warded'
  | 'empower'
  | 'implacable'
  | 'siegecraft'
  | 'surprise-attack'
  | 'fog-of-war'
  | 'seize-the-day'
  | 'incursion'
  | 'enmity'
  | 'forward-deployment'
  | 'bloodthirsty'
  | 'impetus'
  | 'relief-force'
  | 'heroism'
  | 'scouted'
  | 'desperation';

export type Chart = 'mission' | 'territory' | 'encounter';

/** The side of the square table, in inches. */
export type TableSize = 24 | 36 | 48;

/** An upright rectangle on the table. A deployment zone is one or two of them. */
export interface Area {
  left: number;
  right: number;
  near: number;
  far: number;
}

/** A Critical Site. It is Friendly to its `owner`, Enemy to the other side, and Neutral without one. */
export interface Site {
  id: string;
  at: Point;
  radius: number;
  large: boolean;
  /** A lone side’s Character takes it whatever the Wounds, in Seize Ground. */
  takenByCharacters: boolean;
  owner: Side | null;
  /** The Battlefield Target that stands in it, in Raze. */
  target: WarriorId | null;
}

export interface Artefact {
  id: string;
  /** Where it lies, or last lay. A carried one is wherever its carrier is. */
  at: Point;
  carrier: WarriorId | null;
  /** The Battlefield Target that has to fall before it can be taken. */
  under: WarriorId | null;
}

/** A Battlefield Target is attacked like a Warrior, so it lives among them; this says whose it is. */
export interface TargetObjective {
  id: WarriorId;
  owner: Side | null;
}

/** A Command Card on the table during deployment. `marker` numbers it without telling which card it is. */
export interface PlacedCard {
  marker: number;
  side: Side;
  at: Point;
  card: CardId;
  faceUp: boolean;
  /** Enmity: its Warriors stay out of the enemy's zone. */
  bound: boolean;
}

/** A Warrior slain or a Target destroyed. `by` is the side that gets the credit. */
export interface Kill {
  round: number;
  victim: WarriorId;
  by: Side;
  inDuel: boolean;
}

/** Victory Points and the reason for them, in a player's words. */
export interface Score {
  side: Side;
  points: number;
  reason: string;
}

export interface ScenarioState {
  /** Each is null until it is drafted. */
  mission: MissionId | null;
  territory: TerritoryId | null;
  encounter: EncounterId | null;
  firstPlayer: Side;
  tactics: [TacticId | null, TacticId | null];
  /** Each side's deployment zone; empty until the First Player has picked. */
  zones: [Area[], Area[]];
  sites: Site[];
  artefacts: Artefact[];
  targets: TargetObjective[];
  /** Cards that are placed and whose Warriors are not yet. SECRET while face down. */
  placed: PlacedCard[];
  /** The card that each side holds back as its Relief Force. SECRET. */
  relief: [{ card: CardId } | null, { card: CardId } | null];
  /** Whether each side has asked for its deployment to be done for it. */
  handsOff: [boolean, boolean];
  /** Vendetta: the enemy card that each side has marked this Round. */
  marks: [CardId | null, CardId | null];
  kills: Kill[];
  scores: (Score & { round: number })[];
}

/** The same with other people's secrets left out: `card` is null for an enemy card that is face down. */
export interface ScenarioView extends Omit<ScenarioState, 'placed' | 'relief'> {
  placed: (Omit<PlacedCard, 'card'> & { card: CardId | null })[];
  relief: [ReliefView, ReliefView];
}

export type ReliefView = { card: CardId | null } | null;

/** What rules, plans and bots may read: true of the state and of every view. */
export type ScenarioFacts = Omit<ScenarioState, 'placed' | 'relief'>;

export type DraftStep =
  | { kind: 'lay-terrain'; layout: string }
  | { kind: 'first-player' }
  | { kind: 'draft-roll'; side: Side }
  | { kind: 'draft'; side: Side; row: number }
  | { kind: 'finish-draft' }
  | { kind: 'choose-tactic'; side: Side }
  | { kind: 'choose-zone' };

export type DeploymentStep =
  | { kind: 'hold-back'; side: Side }
  /** Leads on to the placing of the cards, whether or not a side has Scouted. */
  | { kind: 'scout' }
  /** `scouted` is the card that the Scouted side has to place first. */
  | { kind: 'place-card'; side: Side; scouted: CardId | null; forwardUsed: boolean }
  | { kind: 'fog-of-war'; side: Side }
  | { kind: 'reveal-card'; side: Side }
  | { kind: 'vanguard'; marker: number }
  | { kind: 'muster'; card: CardId; at: Point; bound: boolean }
  | { kind: 'face-off' };

export type ObjectiveStep =
  { kind: 'hand-out-artefact'; side: Side } | { kind: 'call-relief'; side: Side } | { kind: 'mark-card'; side: Side };

export type ScenarioStep = DraftStep | DeploymentStep | ObjectiveStep;

export interface WarriorSpot {
  warrior: WarriorId;
  at: Point;
}

/** A revealed card whose Warriors are to stand wholly within `radius` of it. */
export interface Muster {
  card: CardId;
  at: Point;
  radius: number;
  bound: boolean;
  warriors: WarriorId[];
}

export type ScenarioAnswer =
  | { kind: 'draft'; chart: Chart }
  | { kind: 'tactic'; tactic: TacticId }
  | { kind: 'zone'; zone: 'A' | 'B' }
  /** Names a card: the Relief Force, the Scouted card or Vendetta's mark. */
  | { kind: 'name-card'; card: CardId }
  | { kind: 'place-card'; card: CardId; at: Point }
  /** Fog of War and Vanguard. */
  | { kind: 'shift-card'; marker: number; at: Point }
  | { kind: 'reveal-card'; marker: number }
  | { kind: 'place-warriors'; spots: WarriorSpot[] }
  /** One-click deployment: the rest of this side's deployment is done for it. */
  | { kind: 'deploy-all' }
  | { kind: 'call-relief'; at: Point }
  | { kind: 'give-artefact'; warrior: WarriorId }
  /** Declines Fog of War, Vanguard or calling the Relief Force. */
  | { kind: 'leave-be' };

/** What the table needs to draw a scenario decision. Those with a point or spots take free answers. */
export type ScenarioDetail =
  | { kind: 'draft'; row: number }
  | { kind: 'tactic' }
  | { kind: 'zone'; A: Area[]; B: Area[] }
  | { kind: 'name-card'; purpose: 'relief' | 'scout' | 'vendetta' }
  | { kind: 'place-card'; cards: CardId[]; forward: boolean; fixed: Point | null }
  | { kind: 'shift-card'; purpose: 'fog-of-war' | 'vanguard'; markers: number[] }
  | { kind: 'reveal-card'; markers: number[] }
  | ({ kind: 'place-warriors' } & Muster)
  | { kind: 'call-relief'; card: CardId; forced: boolean }
  | { kind: 'give-artefact' };

/** All are public: a card placed face down is reported by its marker alone. */
export type ScenarioEvent =
  | { kind: 'first-player'; side: Side }
  | { kind: 'drafted'; side: Side | null; chart: Chart; name: string }
  | { kind: 'tactic-taken'; side: Side; tactic: TacticId }
  | { kind: 'zone-taken'; side: Side; zone: 'A' | 'B' }
  | { kind: 'card-held-back'; side: Side }
  | { kind: 'card-placed'; side: Side; marker: number; at: Point; card: CardId | null }
  | { kind: 'card-shifted'; side: Side; marker: number; at: Point; purpose: 'fog-of-war' | 'vanguard' }
  | { kind: 'card-revealed'; side: Side; marker: number; card: CardId }
  | { kind: 'deployed'; side: Side; card: CardId; spots: WarriorSpot[] }
  | { kind: 'no-room'; side: Side; card: CardId }
  | { kind: 'card-marked'; side: Side; card: CardId }
  | { kind: 'artefact-taken'; artefact: string; warrior: WarriorId }
  | { kind: 'artefact-dropped'; artefact: string; at: Point }
  | { kind: 'artefact-spent'; artefact: string; warrior: WarriorId }
  | ({ kind: 'scored' } & Score);
