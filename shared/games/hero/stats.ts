// Attributes, derived from the board each time, with where each point comes from.
import type { Handle } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { must, sum } from '../../engine/value';
import { abilitiesOf, defOf, isCompanion, levelOf, type Placed, playerOf } from './board';
import type { Bonus, Keyword } from './cards';
import type { Board, Companion } from './types';

export interface Part {
  source: string;
  amount: number;
}

export interface Derived {
  total: number;
  parts: Part[];
}

const STARTING = { attack: 1, armor: 0, mana: 2 };

function derived(all: Part[]): Derived {
  const parts = all.filter(({ amount }) => amount !== 0);
  return { total: sum(parts, ({ amount }) => amount), parts };
}

export function bonusParts(board: Board, seat: Seat, stat: Bonus): Part[] {
  return abilitiesOf(board, seat).flatMap(({ name, ability }) =>
    ability.kind === 'bonus' && ability.stat === stat ? { source: name, amount: ability.amount } : [],
  );
}

/** The most that a hero has of an attribute. */
export function heroStat(board: Board, seat: Seat, stat: keyof typeof STARTING): Derived {
  const gains = must(board.heroes[seat]).gains.slice(0, Math.floor((levelOf(board) - 1) / 2));
  const levels = gains.filter((gain) => stat === 'mana' || gain === stat).length;
  return derived([
    { source: 'Starting', amount: STARTING[stat] },
    { source: 'Levels', amount: levels },
    ...bonusParts(board, seat, stat),
  ]);
}

export function manaOf(board: Board, seat: Seat): number {
  return Math.max(0, heroStat(board, seat, 'mana').total - playerOf(board, seat).manaSpent);
}

export function armorOf(board: Board, seat: Seat): number {
  return Math.max(0, heroStat(board, seat, 'armor').total - playerOf(board, seat).armorSpent);
}

/** The levels of companions and equipment that the seat may still play this turn. */
export function budgetOf(board: Board, seat: Seat): number {
  return levelOf(board) - playerOf(board, seat).levelsSpent;
}

function printedParts(board: Board, companion: Companion, stat: 'attack' | 'health'): Part[] {
  return [companion, ...companion.buffs].flatMap((card) => {
    const def = defOf(board, card);
    return def.type === 'companion' || def.type === 'buff' ? { source: def.name, amount: def[stat] } : [];
  });
}

export function attackOf(board: Board, { seat, unit }: Placed): Derived {
  const boosts = unit.boosts.map(({ source, attack }) => ({ source, amount: attack }));
  if (!isCompanion(unit)) return derived([...heroStat(board, seat, 'attack').parts, ...boosts]);
  return derived([...printedParts(board, unit, 'attack'), ...bonusParts(board, seat, 'companionAttack'), ...boosts]);
}

export function fullHealthOf(board: Board, { seat, unit }: Placed): Derived {
  const boosts = unit.boosts.map(({ source, health }) => ({ source, amount: health }));
  if (!isCompanion(unit)) return derived([{ source: 'Starting', amount: must(board.heroes[seat]).health }, ...boosts]);
  return derived([...printedParts(board, unit, 'health'), ...boosts]);
}

export function healthOf(board: Board, placed: Placed): number {
  return fullHealthOf(board, placed).total - placed.unit.damage;
}

export function hasKeyword(board: Board, { seat, unit }: Placed, keyword: Keyword): boolean {
  const buffs = isCompanion(unit) ? unit.buffs.map((card) => defOf(board, card)) : [];
  if (buffs.some((buff) => buff.type === 'buff' && buff.keyword === keyword)) return true;
  return abilitiesOf(board, seat).some(
    ({ self, ability }) => self === unit.handle && ability.kind === 'keyword' && ability.keyword === keyword,
  );
}

/** The current health of each companion that defends a unit. */
export function shieldOf(board: Board, seat: Seat, ward: Handle): Derived {
  const defenders = playerOf(board, seat).companions.filter((companion) => companion.ward === ward);
  return derived(
    defenders.map((unit) => ({ source: defOf(board, unit).name, amount: healthOf(board, { seat, unit }) })),
  );
}

/** What an attack would do now: defenders take their share first, then armor, then health. */
export interface Blow {
  attack: Derived;
  shield: Derived;
  armor: number;
  damage: number;
}

export function armorAgainst(board: Board, target: Placed, amount: number): number {
  return isCompanion(target.unit) ? 0 : Math.min(amount, armorOf(board, target.seat));
}

export function blowOf(board: Board, attacker: Placed, target: Placed): Blow {
  const attack = attackOf(board, attacker);
  const shield = hasKeyword(board, attacker, 'piercing')
    ? derived([])
    : shieldOf(board, target.seat, target.unit.handle);
  const through = Math.max(0, attack.total - shield.total);
  const armor = hasKeyword(board, attacker, 'arcane') ? 0 : armorAgainst(board, target, through);
  return { attack, shield, armor, damage: through - armor };
}
