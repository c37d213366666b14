// Short ways to write the shipped cards and heroes.
import type { Ability, Aim, Bonus, Deed, Effect, Keyword, Scope } from '../cards';

export const damage = (amount: number, to: Scope = 'target'): Effect => ({ kind: 'damage', to, amount });
export const physical = (amount: number, to: Scope = 'target'): Effect => ({
  kind: 'damage',
  to,
  amount,
  physical: true,
});
export const heal = (amount: number, to: Scope = 'target'): Effect => ({ kind: 'heal', to, amount });
export const rally = (amount: number, to: Scope = 'target'): Effect => ({ kind: 'rally', to, amount });
export const grow = (attack: number, health: number, to: Scope = 'target'): Effect => ({
  kind: 'grow',
  to,
  attack,
  health,
});
export const draw = (amount: number): Effect => ({ kind: 'draw', amount });
export const armor = (amount: number): Effect => ({ kind: 'armor', amount });
export const summon = (card: string, amount = 1): Effect => ({ kind: 'summon', card, amount });
export const destroy: Effect = { kind: 'destroy' };
export const recall: Effect = { kind: 'recall' };

export const at = (aim: Aim, ...effects: Effect[]): Deed => ({ aim, effects });
export const just = (...effects: Effect[]): Deed => ({ effects });

export const active = (cost: number, deed: Deed): Ability => ({ kind: 'active', cost, deed });
export const arrival = (deed: Deed): Ability => ({ kind: 'arrival', deed });
export const dawn = (...effects: Effect[]): Ability => ({ kind: 'dawn', deed: { effects } });
export const death = (...effects: Effect[]): Ability => ({ kind: 'death', deed: { effects } });
export const bonus = (stat: Bonus, amount: number): Ability => ({ kind: 'bonus', stat, amount });
export const keyword = (word: Keyword): Ability => ({ kind: 'keyword', keyword: word });
