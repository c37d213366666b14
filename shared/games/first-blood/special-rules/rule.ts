// A Special Rule, a Tactic or a scenario's rule is one record of typed hooks. The attack and
// movement code reads the hooks and names no rule.
import type { AttackKind, Battle, Board, Grant, RuleRef, StatName, Strike, Topic, Warrior } from '../types';

/** The Warrior that has the rule, and the rule's X. */
export interface Holder {
  board: Board;
  self: Warrior;
  x: number;
}

export interface AttackFacts extends Holder {
  attacker: Warrior;
  target: Warrior;
  outnumbered: boolean;
}

export interface Trigger extends Holder {
  battle: Battle;
}

export type DerivedStat = StatName | 'barrage' | 'attunement';

export type Permission =
  | 'staysUnbroken'
  | 'testsWhileBroken'
  | 'commandsWhileBroken'
  | 'ralliesOnActivation'
  | 'ignoresOverkill'
  | 'takesWounds'
  | 'isInspired'
  | 'mustAcceptDuels'
  /** The other is the challenged Character. */
  | 'compelsDuel'
  | 'refusesDrivenBack'
  | 'deniesCharge'
  | 'holdsEngagement'
  | 'slipsAway'
  | 'marchesFreely'
  | 'repositionsFully'
  | 'flies'
  | 'neverOutnumbered'
  | 'assistsWhileEngaged'
  | 'assistsFromBehind'
  | 'borrowsEngagement'
  | 'ignoresCover'
  | 'ignoresObjectives'
  | 'redeploys';

/** What a rule does to one roll of dice. A die face in a hook is the face that sets it off. */
export interface RollHooks {
  rerolls?: number;
  addsDieOn?: number;
  rerollsChosenDie?: true;
}

export interface AttackHooks {
  /** Absent where it holds for a Clash and a Volley alike. */
  only?: AttackKind;
  when?(facts: AttackFacts): boolean;
  attackRoll?: RollHooks;
  blockRoll?: RollHooks;
}

export interface AttackingHooks extends AttackHooks {
  /** One more die an Action, against a target for which `when` holds. */
  addsDie?: true;
  /** Added to the cap on Hits, if `when` holds for any target. */
  addsToCap?: number;
  /** Each Hit of X or less takes 1 from the target's Defense. */
  piercesUpToX?: true;
  deniesEvasion?: true;
  /** A Block must be lower than the Hit, not merely equal. */
  needsLowerBlocks?: true;
  /** An unblocked 1 is two Wounds. */
  doublesOnes?: true;
  rerollsPassedResolve?: true;
}

export interface DrawEvent {
  topic: Topic;
  question: string;
  /** Whether it would do anything. `mayClash` is false where the Warrior's order rules out a Clash. */
  offered(holder: Holder, mayClash: boolean): boolean;
  run(trigger: Trigger): void;
}

export interface Rule {
  name: string;
  /** What follows the name on a profile. */
  takes?: 'x' | 'x and range';
  /** Our own words. Without a value it reads "X". */
  reminder(ref: Pick<RuleRef, 'x' | 'range'>): string;
  /** How we settle what the glossary leaves open. */
  ruling?: string;

  stats?: Partial<Record<DerivedStat, (holder: Holder) => number>>;
  permits?: Partial<Record<Permission, true | ((holder: Holder, other?: Warrior) => boolean)>>;
  /** The rules whose `engagedEnemies` hooks do nothing to this Warrior. */
  ignores?: string[];
  engagedEnemies?: { resolve?: number; neverInspired?: true; rerollPassedCombatRally?: true };
  attacking?: AttackingHooks;
  /** Its `blockRoll` also holds for Hits that are no Clash or Volley, unless it has `only`. */
  defending?: AttackHooks;
  supremacy?: { wins?(board: Board): boolean; rerolls?: number };

  drawEvent?: DrawEvent;
  combatAction?(trigger: Trigger): void;
  /** What the enemies that it Charges have for the rest of its Activation. */
  chargedEnemies?: Grant;
  /** Hooks of one Charge run in the order of `stage`. */
  charged?: { stage: number; run(trigger: Trigger): void };
  activationEnds?(trigger: Trigger): void;
  /** Before the Slain Warrior leaves the table. */
  slain?(trigger: Trigger): void;
  attacked?(trigger: Trigger, strike: Strike): void;
  defended?(trigger: Trigger, strike: Strike): void;
  droveBack?(trigger: Trigger, enemies: Warrior[]): void;
  /** Once for each Engaged enemy that it slew. */
  slewEngaged?(trigger: Trigger): void;
}
