// Step 5 of combat as a pure function, so that a preview and the real thing cannot differ.
import type { Handle } from '../../cards/piles';
import { must, sum } from '../../engine/value';
import { defOf, enemyOf, findWarrior, powerOf, sideOf } from './board';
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

/** `health` is what each defending warrior has left, in their order, and is used up attack by attack. */
function attackOutcome(board: Board, attack: Attack, health: number[]): AttackOutcome {
  const defender = enemyOf(board.active);
  const warrior = findWarrior(board, board.active, attack.handle);
  const power = powerOf(board, board.active, warrior ?? attack);
  const blocked = Math.min(
    power,
    sum(attack.defenses, (card) => powerOf(board, defender, card)),
  );
  const outcome: AttackOutcome = { attack: attack.handle, power, blocked, toHero: 0, toWarriors: [], slainBy: null };
  const victims = attack.blockers.length > 0 ? attack.blockers : attack.target === null ? [] : [attack.target];
  let left = power - blocked;
  for (const victim of victims) {
    const place = sideOf(board, defender).warriors.findIndex(({ handle }) => handle === victim);
    const had = place < 0 ? 0 : must(health[place]);
    const amount = Math.min(left, had);
    if (amount <= 0) continue;
    outcome.toWarriors.push({ warrior: victim, amount });
    health[place] = had - amount;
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
  const { warriors } = sideOf(board, defender);
  const health = warriors.map((warrior) => powerOf(board, defender, warrior) - warrior.damage);
  const combat: CombatOutcome = { attacks: [], toHero: 0, destroyed: [] };
  for (const attack of attacks) {
    const outcome = attackOutcome(board, attack, health);
    combat.attacks.push(outcome);
    combat.toHero += outcome.toHero;
    if (outcome.slainBy !== null) combat.destroyed.push(attack.handle);
  }
  warriors.forEach(({ handle }, place) => health[place] === 0 && combat.destroyed.push(handle));
  return combat;
}

/** The attacks as they would stand with these blocks. */
export function withBlocks(attacks: readonly Attack[], blocks: readonly Block[]): Attack[] {
  return attacks.map(({ handle, def, target, defenses }) => ({
    handle,
    def,
    target,
    blockers: blocks.filter(({ attack }) => attack === handle).map(({ blocker }) => blocker),
    defenses,
  }));
}
