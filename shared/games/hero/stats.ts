// Attributes, derived from the board each time. A sum that is given `parts` also notes there where each point comes from.
import type { Card, Handle } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { must } from '../../engine/value';
import { defOf, isCompanion, levelOf, type Placed, playerOf, talentOf } from './board';
import type { Ability, Bonus, Keyword } from './cards';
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

type HeroStat = keyof typeof STARTING;

function noted(parts: Part[] | undefined, source: string, amount: number): number {
  if (amount !== 0) parts?.push({ source, amount });
  return amount;
}

export function derived(points: (parts: Part[]) => number): Derived {
  const parts: Part[] = [];
  return { total: points(parts), parts };
}

function bonusIn(ability: Ability, stat: Bonus): number {
  return ability.kind === 'bonus' && ability.stat === stat ? ability.amount : 0;
}

function cardBonus(board: Board, card: Card, stat: Bonus, parts?: Part[]): number {
  const def = defOf(board, card);
  if (def.type !== 'companion' && def.type !== 'equipment') return 0;
  const { name, abilities } = def;
  let total = 0;
  for (let at = 0; at < abilities.length; at++) total += noted(parts, name, bonusIn(abilities[at] as Ability, stat));
  return total;
}

export function bonusPoints(board: Board, seat: Seat, stat: Bonus, parts?: Part[]): number {
  const { sides, equipment, companions, out } = playerOf(board, seat);
  if (out) return 0;
  let total = 0;
  for (let index = 0; index < sides.length; index++) {
    const { name, ability } = talentOf(board, seat, index);
    total += noted(parts, name, bonusIn(ability, stat));
  }
  for (const card of equipment) total += cardBonus(board, card, stat, parts);
  for (const card of companions) total += cardBonus(board, card, stat, parts);
  return total;
}

/** The most that a hero has of an attribute. */
export function heroPoints(board: Board, seat: Seat, stat: HeroStat, parts?: Part[]): number {
  const { gains } = must(board.heroes[seat]);
  let levels = 0;
  for (let gain = 0; 2 * gain + 3 <= levelOf(board); gain++) if (stat === 'mana' || gains[gain] === stat) levels++;
  return (
    noted(parts, 'Starting', STARTING[stat]) + noted(parts, 'Levels', levels) + bonusPoints(board, seat, stat, parts)
  );
}

export function heroStat(board: Board, seat: Seat, stat: HeroStat): Derived {
  return derived((parts) => heroPoints(board, seat, stat, parts));
}

export function manaOf(board: Board, seat: Seat): number {
  return Math.max(0, heroPoints(board, seat, 'mana') - playerOf(board, seat).manaSpent);
}

export function armorOf(board: Board, seat: Seat): number {
  return Math.max(0, heroPoints(board, seat, 'armor') - playerOf(board, seat).armorSpent);
}

/** The levels of companions and equipment that the seat may still play this turn. */
export function budgetOf(board: Board, seat: Seat): number {
  return levelOf(board) - playerOf(board, seat).levelsSpent;
}

function printedOn(board: Board, card: Card, stat: 'attack' | 'health', parts?: Part[]): number {
  const def = defOf(board, card);
  if (def.type !== 'companion' && def.type !== 'buff') return 0;
  return noted(parts, def.name, stat === 'attack' ? def.attack : def.health);
}

function printedPoints(board: Board, companion: Companion, stat: 'attack' | 'health', parts?: Part[]): number {
  let total = printedOn(board, companion, stat, parts);
  for (const buff of companion.buffs) total += printedOn(board, buff, stat, parts);
  return total;
}

export function attackPoints(board: Board, { seat, unit }: Placed, parts?: Part[]): number {
  let total = isCompanion(unit)
    ? printedPoints(board, unit, 'attack', parts) + bonusPoints(board, seat, 'companionAttack', parts)
    : heroPoints(board, seat, 'attack', parts);
  for (const { source, attack } of unit.boosts) total += noted(parts, source, attack);
  return total;
}

export function attackOf(board: Board, placed: Placed): Derived {
  return derived((parts) => attackPoints(board, placed, parts));
}

function healthPoints(board: Board, { seat, unit }: Placed, parts?: Part[]): number {
  let total = isCompanion(unit)
    ? printedPoints(board, unit, 'health', parts)
    : noted(parts, 'Starting', must(board.heroes[seat]).health);
  for (const { source, health } of unit.boosts) total += noted(parts, source, health);
  return total;
}

export function fullHealthOf(board: Board, placed: Placed): Derived {
  return derived((parts) => healthPoints(board, placed, parts));
}

export function healthOf(board: Board, placed: Placed): number {
  return healthPoints(board, placed) - placed.unit.damage;
}

function isKeyword(ability: Ability, keyword: Keyword): boolean {
  return ability.kind === 'keyword' && ability.keyword === keyword;
}

function grants(board: Board, card: Card, keyword: Keyword): boolean {
  const def = defOf(board, card);
  if (def.type === 'buff') return def.keyword === keyword;
  if (def.type !== 'companion' && def.type !== 'equipment') return false;
  const { abilities } = def;
  for (let at = 0; at < abilities.length; at++) if (isKeyword(abilities[at] as Ability, keyword)) return true;
  return false;
}

export function hasKeyword(board: Board, { seat, unit }: Placed, keyword: Keyword): boolean {
  if (isCompanion(unit)) return grants(board, unit, keyword) || unit.buffs.some((buff) => grants(board, buff, keyword));
  const { sides, equipment } = playerOf(board, seat);
  return (
    sides.some((_, index) => isKeyword(talentOf(board, seat, index).ability, keyword)) ||
    equipment.some((card) => grants(board, card, keyword))
  );
}

function shieldPoints(board: Board, seat: Seat, ward: Handle, parts?: Part[]): number {
  let total = 0;
  for (const unit of playerOf(board, seat).companions)
    if (unit.ward === ward) total += noted(parts, defOf(board, unit).name, healthOf(board, { seat, unit }));
  return total;
}

/** The current health of each companion that defends a unit. */
export function shieldOf(board: Board, seat: Seat, ward: Handle): Derived {
  return derived((parts) => shieldPoints(board, seat, ward, parts));
}

function shieldAgainst(board: Board, attacker: Placed, { seat, unit }: Placed, parts?: Part[]): number {
  return hasKeyword(board, attacker, 'piercing') ? 0 : shieldPoints(board, seat, unit.handle, parts);
}

export function armorAgainst(board: Board, target: Placed, amount: number): number {
  return isCompanion(target.unit) ? 0 : Math.min(amount, armorOf(board, target.seat));
}

/** What an attack would do now: defenders take their share first, then armor, then health. */
export interface Hit {
  armor: number;
  damage: number;
}

export function hitOf(board: Board, attacker: Placed, target: Placed): Hit {
  const through = Math.max(0, attackPoints(board, attacker) - shieldAgainst(board, attacker, target));
  const armored = through > 0 && !isCompanion(target.unit) && !hasKeyword(board, attacker, 'arcane');
  const armor = armored ? armorAgainst(board, target, through) : 0;
  return { armor, damage: through - armor };
}

/** A hit, with the reasons for it. */
export function blowOf(board: Board, attacker: Placed, target: Placed): Hit & { attack: Derived; shield: Derived } {
  const { armor, damage } = hitOf(board, attacker, target);
  const shield = derived((parts) => shieldAgainst(board, attacker, target, parts));
  return { attack: attackOf(board, attacker), shield, armor, damage };
}
