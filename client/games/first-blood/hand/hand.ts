// What this player is in the middle of: what is picked up, pointed at or half said. None of it is the game's state.
import { create } from 'zustand';
import type {
  CardId,
  Order,
  Point,
  Share,
  TerrainPiece,
  WarriorId,
  WarriorSpot,
} from '../../../../shared/games/first-blood/types';

/** An answer in the making. `intentOf` says what it would come to. */
export type Draft =
  | { kind: 'move'; warrior: WarriorId; to: Point; via: Point[]; together: boolean }
  | { kind: 'climb'; warrior: WarriorId; to: Point }
  /** `way` picks among the ways to attack that enemy; the first is the best. */
  | { kind: 'attack'; warrior: WarriorId; enemy: WarriorId; way: number; split: Share[] }
  /** A Spell that deals Hits. */
  | { kind: 'spell'; warrior: WarriorId; enemy: WarriorId; spell: string }
  | { kind: 'all-attack'; orders: Order[] }
  /** A Command Card to put down, or with a `marker`, one that lies on the table already. */
  | { kind: 'card'; to: Point; marker: number | null }
  | { kind: 'muster'; spots: WarriorSpot[] };

export type Tool = 'play' | 'ruler' | 'ping' | 'correct';
export type Viewpoint = 'action' | 'seat' | 'top';

/** An end of the ruler: the edge of a base, or a point. */
export interface RulerEnd {
  at: Point;
  radius: number;
}

export interface Hand {
  selected: WarriorId | null;
  /** A card picked in the list, which the camera goes to. */
  card: CardId | null;
  /** A spot that a key or a button led to, which the camera keeps in the picture. */
  focus: Point | null;
  hovered: WarriorId | null;
  /** The piece of terrain pointed at, and where the pointer came onto it. */
  terrain: { piece: TerrainPiece; at: Point } | null;
  draft: Draft | null;
  /** What a click would draft. It is drawn on the table, but cannot be confirmed. */
  peek: Draft | null;
  dragging: boolean;
  /** A drag takes the whole Regiment. */
  together: boolean;
  /** The Spell or ability whose target is being chosen. */
  aiming: string | null;
  /** Why the last thing tried did nothing. */
  notice: string | null;
  /** The length of the log when the player last turned to the table, which puts the dice away. */
  diceSeen: number;
  tool: Tool;
  ruler: [RulerEnd, RulerEnd] | null;
  threats: WarriorId[];
  viewpoint: Viewpoint;
  /** The player has moved the camera, so it stays where they put it. */
  steered: boolean;
  /** Counts the requests to frame the table afresh. */
  visits: number;
}

export const NOTHING_DRAFTED = { draft: null, peek: null, dragging: false, aiming: null, notice: null } as const;

export const useHand = create<Hand>(() => ({
  ...NOTHING_DRAFTED,
  selected: null,
  card: null,
  focus: null,
  hovered: null,
  terrain: null,
  together: false,
  diceSeen: -1,
  tool: 'play',
  ruler: null,
  threats: [],
  viewpoint: 'action',
  steered: false,
  visits: 0,
}));

export const hand = useHand.getState;
export const setHand = useHand.setState;

export function lookFrom(viewpoint: Viewpoint): void {
  setHand({ viewpoint, steered: false, visits: hand().visits + 1 });
}

/** Taking up the tool that is in hand puts it down. */
export function takeTool(tool: Tool): void {
  setHand({ tool: hand().tool === tool ? 'play' : tool, ruler: null, peek: null });
}

export function toggleThreats(warriors: WarriorId[]): void {
  const others = hand().threats.filter((id) => !warriors.includes(id));
  const allShown = hand().threats.length - others.length === warriors.length;
  setHand({ threats: allShown ? others : [...others, ...warriors] });
}
