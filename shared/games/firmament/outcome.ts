// Step 5 of combat as a pure function, so that a preview and the real thing cannot differ.
import type { Handle } from '../../cards/piles';
import { sum } from '../../engine/value';
import { defOf, enemyOf, findWarrior, powerOf, strengthOf } from './board';
import { hasTrait } from './cards';
import type { Attack, Block, Board } from './types';

export interface AttackOutcome {
  attack: Handle;
  power: number;
  /** By Defense cards; a surplus is lost. */
  blocked: number;
  toHero: number;
  toWarriors: { warrior: Handle; amount: number }[];
  /** The blocker that is strong enough to destroy an attacking warrior. */
  slainBy: Handle | null;
}

export interface CombatOutcome {
  attacks: AttackOutcome[];
  toHero: number;
  /** Warriors of both sides. */
  destroyed: Handle[];
}

/** `health` is what each defending warrior has left, and is used up attack by attack. */
function attackOutcome(board: Board, attack: Attack, health: Map<Handle, number>): AttackOutcome {
  const defender = enemyOf(board.active);
  const warrior = findWarrior(board, board.active, attack.handle);
  const power = strengthOf(board, board.active, warrior ?? attack).total;
  const blocked = Math.min(
    power,
    sum(attack.defenses, (card) => strengthOf(board, defender, card).total),
  );
  const outcome: AttackOutcome = { attack: attack.handle, power, blocked, toHero: 0, toWarriors: [], slainBy: null };
  const victims = attack.blockers.length > 0 ? attack.blockers : attack.target === null ? [] : [attack.target];
  let left = power - blocked;
  for (const victim of victims) {
    const amount = Math.min(left, health.get(victim) ?? 0);
    if (amount > 0) outcome.toWarriors.push({ warrior: victim, amount });
    health.set(victim, (health.get(victim) ?? 0) - amount);
    left -= amount;
  }
  const spills = attack.blockers.length > 0 && hasTrait(defOf(board, attack), 'overrun');
  if (victims.length === 0 || spills) outcome.toHero = left;
  for (const handle of warrior ? attack.blockers : []) {
    const blocker = findWarrior(board, defender, handle);
    if (blocker && powerOf(board, defender, blocker) >= power) outcome.slainBy ??= handle;
  }
  return outcome;
}

export function combatOutcome(board: Board, attacks: readonly Attack[] = board.attacks): CombatOutcome {
  const defender = enemyOf(board.active);
  const warriors = board.sides[defender]?.warriors ?? [];
  const health = new Map(
    warriors.map((warrior) => [warrior.handle, powerOf(board, defender, warrior) - warrior.damage]),
  );
  const outcomes = attacks.map((attack) => attackOutcome(board, attack, health));
  return {
    attacks: outcomes,
    toHero: sum(outcomes, ({ toHero }) => toHero),
    destroyed: [
      ...outcomes.filter(({ slainBy }) => slainBy !== null).map(({ attack }) => attack),
      ...warriors.map(({ handle }) => handle).filter((handle) => health.get(handle) === 0),
    ],
  };
}

/** The attacks as they would stand with these blocks. */
export function withBlocks(attacks: readonly Attack[], blocks: readonly Block[]): Attack[] {
  return attacks.map((attack) => ({
    ...attack,
    blockers: blocks.filter((block) => block.attack === attack.handle).map(({ blocker }) => blocker),
  }));
}
