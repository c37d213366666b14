import { z } from 'zod';
import type { DeckCorrection } from '../../cards/corrections';
import type { Card, Handle, Handles, SeenCard } from '../../cards/piles';
import type { GameEvent, GameState, GameTypes, Seat } from '../../engine/game';
import { type CardDef, type Deck, type Effect, type HeroDef, resourceKindSchema, type ResourceKind } from './cards';

/** A card that stays on the table. */
export interface Permanent extends Card {
  tapped: boolean;
}

export interface Warrior extends Permanent {
  damage: number;
  /** Stays tapped through its next Begin Phase. */
  bound: boolean;
  /** Power gained for this turn. */
  boosts: { source: string; amount: number }[];
}

export type Pool = Record<ResourceKind, number>;

/** What everybody can see of a player. */
export interface Side {
  hp: number;
  heroUsed: boolean;
  resourcePlayed: boolean;
  /** The surplus of earlier payments, until the phase ends. */
  pool: Pool;
  resources: Permanent[];
  pages: Permanent[];
  warriors: Warrior[];
  discard: Card[];
}

/** A warrior or an Attack card in the Vanguard. */
export interface Attack extends Card {
  /** The warrior that an aimed Attack card heads for, instead of the hero. */
  target: Handle | null;
  /** In the order that they take damage. */
  blockers: Handle[];
  defenses: Card[];
}

/** The public part of the game. The rules, the bots and the table's previews all read this. */
export interface Board {
  cards: Readonly<Record<number, CardDef>>;
  heroes: readonly HeroDef[];
  sides: Side[];
  active: Seat;
  attacks: Attack[];
}

export type Phase = 'begin' | 'main' | 'combat' | 'end';

export type Step =
  | { kind: 'deal' | 'beginPhase' | 'enterMain' | 'mainPhase' | 'enterEnd' | 'endPhase' | 'passTurn' }
  | { kind: 'attackCards' | 'blockers' | 'defenseCards' | 'resolveCombat' | 'combatDamage' | 'endCombat' }
  | { kind: 'orderBlockers'; attack: Handle }
  | { kind: 'effect'; seat: Seat; source: string; effect: Effect; attacker?: Handle };

export interface State extends GameState<Step>, Handles {
  fixed: { names: string[]; cards: CardDef[]; heroes: HeroDef[] };
  sides: Side[];
  hands: Card[][];
  decks: Card[][];
  active: Seat;
  turn: number;
  phase: Phase;
  attacks: Attack[];
}

export interface View extends Board {
  hands: SeenCard[][];
  deckSizes: number[];
  /** The names left in the viewer's own deck, in alphabetical order. */
  deckNames: string[];
  turn: number;
  phase: Phase;
}

const handle = z.int().min(0);
const handles = z.array(handle).max(200);

const paymentSchema = z.strictObject({
  /** Resource cards and fountains. A fountain names the kinds that it makes. */
  taps: z.array(z.strictObject({ card: handle, makes: z.array(resourceKindSchema).max(2).optional() })).max(200),
  /** Whether a hero like Aric turns one resource into another. */
  convert: z.boolean(),
});

/** Without a payment, the suggested one is made. */
const payment = paymentSchema.optional();

export const answerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('resource'), card: handle }),
  /** The target of an aimed Attack card is a warrior, and that of a Defense card is an attack. */
  z.strictObject({ kind: z.literal('play'), card: handle, target: handle.optional(), payment }),
  z.strictObject({ kind: z.literal('page'), card: handle, payment }),
  z.strictObject({ kind: z.literal('hero'), payment }),
  /** Ends the Main Phase. With no warriors, only Attack cards attack. */
  z.strictObject({ kind: z.literal('attack'), warriors: handles }),
  z.strictObject({
    kind: z.literal('block'),
    blocks: z.array(z.strictObject({ blocker: handle, attack: handle })).max(200),
  }),
  z.strictObject({ kind: z.literal('order'), blockers: handles }),
  z.strictObject({ kind: z.literal('target'), warrior: handle }),
  z.strictObject({ kind: z.literal('done') }),
]);

export type Answer = z.infer<typeof answerSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type Block = Extract<Answer, { kind: 'block' }>['blocks'][number];

export type Detail =
  | { kind: 'main'; attackers: Handle[] }
  | { kind: 'end' | 'attackCards' | 'defenseCards' }
  | { kind: 'blockers'; blockers: Handle[]; attacks: Handle[] }
  | { kind: 'order'; attack: Handle; blockers: Handle[] }
  | { kind: 'target'; source: string; effect: Effect };

export type Event = GameEvent &
  (
    | { kind: 'turn' | 'draw' | 'healed' | 'note' }
    | { kind: 'resource' | 'destroyed'; card: Card }
    | { kind: 'play' | 'page'; card: Card; target?: Handle }
    | { kind: 'block'; block: Block }
    | { kind: 'hero' }
    | { kind: 'attack' | 'changed'; warriors: Handle[] }
    | { kind: 'hurtHero'; hero: Seat; amount: number; by?: Handle }
    | { kind: 'hurtWarrior'; warrior: Handle; amount: number; by?: Handle }
  );

/** `play` is the Warrior or the Grimoire Zone, whichever suits the card. */
export type Place = 'hand' | 'discard' | 'resources' | 'play' | 'deck-top' | 'deck-bottom';

export type Correction =
  | DeckCorrection<'hand' | 'discard' | 'resources'>
  | { kind: 'move'; card: Handle; to: Place }
  | { kind: 'turn' | 'reveal'; card: Handle }
  | { kind: 'modify'; card: Handle; stat: 'power' | 'damage'; amount: number }
  | { kind: 'health'; hero: Seat; amount: number };

export interface Firmament extends GameTypes {
  state: State;
  step: Step;
  view: View;
  answer: Answer;
  detail: Detail;
  event: Event;
  command: Correction;
  list: Deck;
}
