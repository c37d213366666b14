import { z } from 'zod';
import type { DeckCorrection } from '../../cards/corrections';
import type { Card, Handle, Handles, SeenCard } from '../../cards/piles';
import type { GameEvent, GameState, GameTypes, Seat } from '../../engine/game';
import type { CardDef, Deed, Effect, HeroChoice, HeroDef } from './cards';

/** Heroes, cards and waiting actions share one run of handles. A hero's is its seat. */
export const FIRST_HANDLE = 10;
/** Stands for a target or a source that has left play, and stays gone if the card comes back. */
export const GONE = -1;

export interface Boost {
  source: string;
  attack: number;
  health: number;
  /** Ends with the turn. */
  brief: boolean;
}

/** What heroes and companions have in common. */
export interface Unit {
  handle: Handle;
  damage: number;
  attacked: boolean;
  boosts: Boost[];
}

export interface Companion extends Unit, Card {
  buffs: Card[];
  /** The hero or companion that it defends. */
  ward: Handle | null;
}

/** What everybody can see of a player. */
export interface Player {
  hero: Unit;
  out: boolean;
  /** The chosen side of each ability card so far. */
  sides: number[];
  manaSpent: number;
  /** Negative while the hero has gained armor beyond its own. */
  armorSpent: number;
  levelsSpent: number;
  /** The free abilities used this turn, as "source handle:index". */
  used: string[];
  companions: Companion[];
  equipment: Card[];
}

/** An action on the stack, waiting for responses. */
export interface Waiting {
  id: Handle;
  kind: 'spell' | 'equipment' | 'arrival' | 'ability' | 'attack';
  seat: Seat;
  name: string;
  /** A spell or equipment, which is on the stack itself. */
  card?: Card;
  /** The hero or companion that acts. */
  source: Handle;
  target?: Handle;
  deed?: Deed;
}

/** The public part of the game. The rules, the bots and the table all read this. */
export interface Board {
  cards: Readonly<Record<number, CardDef>>;
  heroes: readonly HeroDef[];
  names: readonly string[];
  players: Player[];
  round: number;
  active: Seat;
  /** The last one resolves first. */
  waiting: Waiting[];
  sideDeck: Card[];
}

/** Where a player is asked to respond. An attack on them always stops them. */
export const stopsSchema = z.strictObject({
  threats: z.boolean(),
  enemyActions: z.boolean(),
  ownActions: z.boolean(),
  turnEnds: z.boolean(),
});
export type Stops = z.infer<typeof stopsSchema>;

/** Who does an effect, and with what. */
export interface Doing {
  seat: Seat;
  name: string;
  source: Handle;
  target?: Handle;
  spell?: boolean;
}

export type Step =
  | { kind: 'deal' | 'round' | 'turn' | 'dawn' | 'act' | 'defenders' | 'turnWindow' | 'nextTurn' }
  | { kind: 'drain' | 'settle' | 'quests' | 'questDone' }
  | { kind: 'talent'; seat: Seat }
  /** `on` is the top waiting action, or null in the window before a turn ends. */
  | { kind: 'priority'; toPass: Seat[]; on: Handle | null }
  | { kind: 'draw'; seat: Seat; count: number }
  | { kind: 'questPart'; seat: Seat; quest: Card }
  | { kind: 'effect'; doing: Doing; effect: Effect };

export interface State extends GameState<Step>, Handles {
  /** Definitions from `firstSideCard` on belong to the side deck. */
  fixed: { names: string[]; cards: CardDef[]; firstSideCard: number; heroes: HeroDef[] };
  players: Player[];
  hands: Card[][];
  stops: Stops[];
  deck: Card[];
  graveyard: Card[];
  sideDeck: Card[];
  /** Being resolved, the newest last. */
  quests: Card[];
  spentQuests: Card[];
  waiting: Waiting[];
  starter: Seat;
  active: Seat;
  round: number;
}

export interface View extends Board {
  hands: SeenCard[][];
  /** The viewer's own. */
  stops: Stops | null;
  deckSize: number;
  graveyard: Card[];
  quests: Card[];
  spentQuests: Card[];
  starter: Seat;
}

const handle = z.int().min(0);

export const answerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('play'), card: handle, target: handle.optional() }),
  /** `index` counts the abilities of the source: a hero, a companion or equipment. */
  z.strictObject({ kind: z.literal('ability'), source: handle, index: z.int().min(0), target: handle.optional() }),
  z.strictObject({ kind: z.literal('attack'), attacker: handle, target: handle }),
  z.strictObject({
    kind: z.literal('defend'),
    defenders: z.array(z.strictObject({ defender: handle, ward: handle })).max(300),
  }),
  /** A side of an ability card, or one of a Quest's deeds. */
  z.strictObject({ kind: z.literal('choose'), index: z.int().min(0).max(1) }),
  z.strictObject({ kind: z.enum(['end', 'pass']) }),
]);

export type Place = 'hand' | 'graveyard' | 'play' | 'deck-top' | 'deck-bottom';

/** Where it changes a unit, `card` may be a hero's handle. `turn` gives back its attack, or uses it up. */
export type Correction =
  | DeckCorrection<'hand' | 'graveyard'>
  | { kind: 'move'; card: Handle; to: Place }
  | { kind: 'turn'; card: Handle }
  | { kind: 'reveal'; card: Handle }
  | { kind: 'modify'; card: Handle; stat: 'health' | 'attack' | 'mana' | 'armor'; amount: number };

export type Answer = z.infer<typeof answerSchema>;
export type Defence = Extract<Answer, { kind: 'defend' }>['defenders'];

export type Detail =
  | { kind: 'act' | 'defenders' }
  /** Null in the window before a turn ends. */
  | { kind: 'respond'; to: Handle | null }
  | { kind: 'talent'; level: number }
  | { kind: 'quest'; quest: Card };

export type Event = GameEvent &
  (
    | { kind: 'round' | 'turn' | 'draw' | 'shuffle' | 'defend' | 'talent' | 'eliminated' | 'note' }
    | { kind: 'waiting' | 'resolved' | 'failed'; action: Waiting }
    | { kind: 'damage' | 'heal'; unit: Handle; amount: number; source: Handle }
    | { kind: 'changed'; unit: Handle }
    | { kind: 'quest' | 'summon' | 'left'; card: Card }
  );

export interface Hero extends GameTypes {
  state: State;
  step: Step;
  view: View;
  answer: Answer;
  detail: Detail;
  event: Event;
  command: Correction | { kind: 'stops'; stops: Stops };
  list: HeroChoice;
}
