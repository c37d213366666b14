// Changes to a Warrior that no rule can refuse, so that the rules' own records may use them.
import { equal } from '../../../engine/value';
import { tell } from '../narrate/tell';
import type { Battle, Board, Effect, Warrior } from '../types';

export function hasEffect(board: Board, warrior: Warrior, source: string): boolean {
  return board.effects.some((effect) => effect.warrior === warrior.id && effect.source === source);
}

/** Nothing stacks with itself. Returns whether the effect is new. */
export function addEffect({ effects }: Board, effect: Effect): boolean {
  const { warrior, source } = effect;
  if (effects.some((held) => held.warrior === warrior && held.source === source && equal(held.grant, effect.grant))) {
    return false;
  }
  effects.push(effect);
  return true;
}

export function grant(battle: Battle, effect: Effect, rules?: string[]): void {
  const { warrior, source } = effect;
  if (addEffect(battle.state, effect)) tell(battle, { kind: 'gained', warrior, source, grant: effect.grant, rules });
}

export function expire(board: Board, ...spans: Effect['lasts'][]): void {
  if (board.effects.length > 0) board.effects = board.effects.filter(({ lasts }) => !spans.includes(lasts));
}

export function heal(battle: Battle, warrior: Warrior, count: number, rules?: string[]): void {
  const wounds = Math.min(count, warrior.wounds);
  if (wounds === 0) return;
  warrior.wounds -= wounds;
  tell(battle, { kind: 'healed', warrior: warrior.id, wounds, rules });
}

export function canRally(board: Board, warrior: Warrior): boolean {
  return warrior.broken && !board.declined.includes(warrior.id);
}

export function rally(battle: Battle, warrior: Warrior, rules?: string[]): void {
  if (!canRally(battle.state, warrior)) return;
  warrior.broken = false;
  tell(battle, { kind: 'rallied', warrior: warrior.id, rules });
}

export function endAbilities(board: Board, commander: Warrior): void {
  board.abilities = board.abilities.filter(({ warrior }) => warrior !== commander.id);
  board.effects = board.effects.filter((effect) => effect.commander !== commander.id);
}
