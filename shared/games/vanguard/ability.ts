// What card text compiles to. Each part (timing, cost, condition, target, effect, duration) is plain data.

import type { Skill } from './card';
import type { Phase } from './types';

/** Whose, from the side of the ability's owner. */
export type Side = 'you' | 'opponent' | 'any';

export type Area =
  | 'anywhere'
  | 'unit'
  | 'vanguard'
  | 'rear-guard'
  | 'guardian'
  | 'hand'
  | 'deck'
  | 'soul'
  | 'drop'
  | 'damage'
  | 'bind'
  /** The cards that this ability has just looked at. */
  | 'looked';

export interface Range {
  min?: number;
  max?: number;
}

/** The cards that a noun phrase describes. */
export interface Group {
  side: Side;
  area: Area;
  /** Clans or races: the text writes both alike. Any one will do. */
  kin?: string[];
  /** A second that it must have too: a race after a clan. */
  alsoKin?: string;
  notKin?: string;
  names?: string[];
  notNamed?: string;
  nameHas?: string;
  sameNameAs?: Subject;
  grade?: Range;
  power?: Range;
  rested?: boolean;
  faceDown?: boolean;
  trigger?: boolean;
  limitBreak?: number;
  other?: true;
  row?: 'front' | 'back';
  sameColumn?: true;
  role?: 'attacker' | 'target';
}

export interface Pick {
  group: Group;
  min: number;
  max: number;
}

export type Subject =
  /** `cause` set the ability off, and `other` is the second card of that event, such as the boosted unit. */
  | { kind: 'self' | 'chosen' | 'cause' | 'other' | 'remainder' }
  /** The cards of the choice before the present one. */
  | { kind: 'earlier' }
  | { kind: 'attacker' | 'target' | 'booster' | 'battle-opponent' }
  | { kind: 'all'; group: Group }
  | { kind: 'top'; side: 'you' | 'opponent'; count: number };

export type Match = 'self' | Group;

export type Condition =
  | { kind: 'count'; group: Group; range: Range }
  /** The first group has more cards than the second, or as many when `orEqual`. */
  | { kind: 'more'; group: Group; than: Group; orEqual: boolean }
  | { kind: 'is'; subject: Subject; match: Match }
  | { kind: 'during'; side: Side; phase?: Phase }
  /** The battles of this turn, counting the current one. */
  | { kind: 'battles'; range: Range }
  /** The last optional part was done. */
  | { kind: 'did' }
  /** The attack of this battle has hit. */
  | { kind: 'hit' }
  | { kind: 'not'; condition: Condition }
  | { kind: 'every' | 'some'; conditions: Condition[] };

export type Moment =
  | 'placed'
  | 'put'
  | 'ridden'
  | 'attacks'
  | 'boosts'
  | 'intercepts'
  | 'hits'
  | 'misses'
  | 'drive-check'
  | 'damage-check'
  | 'stands'
  | 'rests'
  | 'attack-step'
  | 'guard-step'
  | 'close-step'
  | `${Phase}-phase`;

/** In a battle `who` is the attacker and `other` its target; for a boost, the booster and the boosted unit. */
export interface Timing {
  on: Moment;
  side?: Side;
  who?: Match;
  other?: Match;
  booster?: Match;
  from?: Area[];
  to?: Area[];
}

export type Stat = 'power' | 'critical' | 'shield';
export type Keyword = 'sentinel' | 'restraint' | 'lord';

export type Limit =
  | 'cannot-attack'
  | 'cannot-attack-vanguard'
  | 'cannot-attack-rear-guard'
  | 'cannot-be-attacked'
  | 'cannot-be-boosted'
  | 'cannot-be-hit'
  | 'cannot-be-retired'
  | 'cannot-intercept'
  | 'cannot-stand'
  | 'attacks-back-row';

export type Trait = Skill | Keyword | Limit;

export type Grant =
  | { kind: 'stat'; stat: Stat; amount: number; per?: Group }
  /** The printed power of other cards. */
  | { kind: 'power-of'; subject: Subject }
  | { kind: 'has' | 'loses'; trait: Trait }
  | { kind: 'cannot-boost'; group: Group }
  /** While the unit attacks or boosts, these cards cannot guard from the hand. */
  | { kind: 'bars-guard'; group: Group }
  | { kind: 'ability'; ability: Compiled };

export type Duration = 'battle' | 'turn' | 'next-stand-phase' | 'game';
export type Destination = 'hand' | 'soul' | 'drop' | 'damage' | 'bind' | 'deck-top' | 'deck-bottom';

export type Later = 'close-step' | 'end-phase' | 'your-end-phase';

export type Effect =
  | { kind: 'choose'; by: 'you' | 'opponent'; picks: Pick[]; random?: true }
  | { kind: 'look'; count: number }
  | { kind: 'reveal' | 'retire' | 'ride' | 'exchange'; subject: Subject }
  | { kind: 'top-or-bottom'; subject: Subject }
  | { kind: 'move'; subject: Subject; to: Destination; faceDown?: true; ordered?: true }
  | { kind: 'call'; subject: Subject; open?: true; sameColumn?: true; row?: 'front' | 'back'; rested?: true }
  | { kind: 'turn'; subject: Subject; rested: boolean }
  | { kind: 'flip'; subject: Subject; faceDown: boolean }
  | { kind: 'grant'; subject: Subject; grant: Grant; until: Duration }
  | { kind: 'draw'; side: 'you' | 'opponent'; count: number; upTo?: true }
  | { kind: 'shuffle'; side: 'you' | 'opponent' }
  | { kind: 'if'; condition: Condition; then: Effect[]; otherwise: Effect[] }
  | { kind: 'may'; effects: Effect[] }
  | { kind: 'repeat'; per: Group; effects: Effect[] }
  /** "You may pay the cost." */
  | { kind: 'pay' }
  | { kind: 'later'; at: Later; effects: Effect[] }
  | { kind: 'no-normal-ride' }
  /** "This ability cannot be used for the rest of that turn." */
  | { kind: 'exhaust' };

interface Heading {
  text: string;
  /** Where the card must be; empty for anywhere. */
  zones: Area[];
  limitBreak: number;
  oncePerTurn: boolean;
}

export interface Auto extends Heading {
  kind: 'auto';
  timing: Timing;
  /** "During your main phase": tested when the ability is set off, unlike an "if". */
  during: Condition[];
  cost: Effect[];
  effects: Effect[];
}

export interface Act extends Heading {
  kind: 'act';
  cost: Effect[];
  effects: Effect[];
}

export interface Cont extends Heading {
  kind: 'cont';
  conditions: Condition[];
  grants: { subject: Subject; grant: Grant }[];
}

/** Text that the grammar does not cover. Where its timing could be read, the owner is reminded. */
export interface Manual {
  kind: 'manual';
  text: string;
  reminder?: Auto;
}

export type Compiled = Auto | Act | Cont;
export type Ability = Compiled | Manual;

/** Every effect of a list, the nested ones too. */
export function flatten(effects: readonly Effect[], into: Effect[] = []): Effect[] {
  for (const effect of effects) {
    into.push(effect);
    if (effect.kind === 'if') flatten(effect.otherwise, flatten(effect.then, into));
    else if ('effects' in effect) flatten(effect.effects, into);
  }
  return into;
}
