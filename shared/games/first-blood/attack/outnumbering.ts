import { engagedWarriors, friendsWithin, isEngaged } from '../geometry/engagement';
import { onSameLevel } from '../geometry/ground';
import { permittedBy } from '../special-rules/rulebook';
import { type Board, duelRival, INCH, isTarget, profileOf, type Warrior, type WarriorType } from '../types';

const HELPERS_NEEDED: Record<WarriorType, number> = { Infantry: 1, Cavalry: 2, Brute: 2, Monster: 3 };

export interface Outnumbering {
  outnumbered: boolean;
  /** The rules without which it would be otherwise. */
  rules: string[];
}

/** For each friend that helps: the rule that lets it, or null where it needs none. */
function helpers(board: Board, attacker: Warrior, target: Warrior): (string | null)[] {
  const found: (string | null)[] = [];
  for (const friend of engagedWarriors(board, target)) {
    if (friend.id === attacker.id || friend.broken) continue;
    const busy = engagedWarriors(board, friend).some((enemy) => enemy.id !== target.id && !enemy.broken);
    const rule = busy ? permittedBy(board, friend, 'assistsWhileEngaged') : null;
    if (!busy || rule) found.push(rule);
  }
  if (!permittedBy(board, attacker, 'assistsFromBehind')) return found;
  for (const friend of friendsWithin(board, attacker, INCH)) {
    const rule = permittedBy(board, friend, 'assistsFromBehind');
    if (rule && !friend.broken && onSameLevel(board, attacker, friend) && !isEngaged(board, friend)) found.push(rule);
  }
  return found;
}

export function outnumbering(board: Board, attacker: Warrior, target: Warrior): Outnumbering {
  const even = { outnumbered: false, rules: [] };
  if (isTarget(target) || duelRival(board, target.id) !== undefined) return even;
  const found = helpers(board, attacker, target);
  const needed = HELPERS_NEEDED[profileOf(board, target).type];
  if (found.length < needed) return even;
  const immunity = permittedBy(board, target, 'neverOutnumbered');
  if (immunity) return { outnumbered: false, rules: [immunity] };
  const byRule = found.filter((rule) => rule !== null);
  return { outnumbered: true, rules: found.length - byRule.length < needed ? [...new Set(byRule)] : [] };
}
