// What things are worth to the normal bot, in points that are roughly a point of attack on the table.
import type { Card } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import { sum } from '../../../engine/value';
import { defOf, findEquipment, findUnit, isCompanion, type Placed, playerOf, seatsFrom, unitsIn } from '../board';
import type { Ability, CardDef, Deed, Effect } from '../cards';
import { armorAgainst, attackPoints, bonusPoints, healthOf, hitOf } from '../stats';
import type { Board, Doing, Waiting } from '../types';

type Actor = Omit<Doing, 'name'>;

const KILLING_A_HERO = 100;
const A_CARD = 2.6;

export function companionWorth(board: Board, placed: Placed): number {
  const def = isCompanion(placed.unit) ? defOf(board, placed.unit) : undefined;
  const lasting =
    def?.type === 'companion' ? def.abilities.filter(({ kind }) => kind !== 'arrival' && kind !== 'death').length : 0;
  return 1 + 1.5 * attackPoints(board, placed) + 0.5 * healthOf(board, placed) + lasting;
}

/** What its own player loses when a unit takes damage. */
function lossFrom(board: Board, placed: Placed, damage: number): number {
  const health = healthOf(board, placed);
  if (isCompanion(placed.unit))
    return companionWorth(board, placed) * (damage >= health ? 1 : (0.55 * damage) / health);
  return damage >= health ? KILLING_A_HERO : damage * (0.45 + 4 / health);
}

/** How much a loss to `owner` helps `seat`. With several rivals, each one's loss matters less. */
function stake(board: Board, seat: Seat, owner: Seat): number {
  return owner === seat ? -1 : 1 / Math.sqrt(seatsFrom(board, 0).length - 1);
}

function lossTo(board: Board, doing: Actor, effect: Effect, placed: Placed): number {
  const { seat, unit } = placed;
  switch (effect.kind) {
    case 'damage': {
      const amount = effect.amount + (doing.spell ? bonusPoints(board, doing.seat, 'spellDamage') : 0);
      return lossFrom(board, placed, amount - (effect.physical ? armorAgainst(board, placed, amount) : 0));
    }
    case 'heal':
      return -Math.min(effect.amount, unit.damage) * (isCompanion(unit) ? 0.5 : 0.35 + 4 / healthOf(board, placed));
    case 'rally':
      return seat === board.active && !unit.attacked && board.waiting.length === 0 ? -0.9 * effect.amount : 0;
    case 'grow':
      return -1.5 * effect.attack - 0.5 * effect.health;
    default:
      return 0;
  }
}

function removalWorth(board: Board, seat: Seat, { target }: Actor, share: number): number {
  const [placed, equipment] = [findUnit(board, target), findEquipment(board, target)];
  if (placed) return share * stake(board, seat, placed.seat) * companionWorth(board, placed);
  if (equipment) return stake(board, seat, equipment.seat) * cardWorth(defOf(board, equipment.card));
  const action = board.waiting.find(({ id }) => id === target);
  // An action that is already being answered is not worth a second card.
  const answered = board.waiting.some((other) => other.seat === seat && other.target === target);
  return action && !answered ? -waitingWorth(board, seat, action) : 0;
}

/** The armor that the waiting attack on a seat's hero would use up. */
function armorWorth(board: Board, seat: Seat, amount: number): number {
  const top = board.waiting.at(-1);
  const [attacker, hero] = [findUnit(board, top?.source), findUnit(board, seat)];
  if (top?.kind !== 'attack' || top.target !== seat || !attacker || !hero) return 0;
  const { damage } = hitOf(board, attacker, hero);
  return lossFrom(board, hero, damage) - lossFrom(board, hero, Math.max(0, damage - amount));
}

/** To `seat`, whoever does it. */
export function deedWorth(board: Board, seat: Seat, doing: Actor, { effects }: Deed): number {
  const own = -stake(board, seat, doing.seat);
  return sum(effects, (effect) => {
    if ('to' in effect)
      return sum(
        unitsIn(board, effect.to, doing),
        (placed) => stake(board, seat, placed.seat) * lossTo(board, doing, effect, placed),
      );
    if (effect.kind === 'draw') return own * A_CARD * effect.amount;
    if (effect.kind === 'armor') return own * armorWorth(board, doing.seat, effect.amount);
    if (effect.kind !== 'summon') return removalWorth(board, seat, doing, effect.kind === 'recall' ? 0.6 : 1);
    const defs = board.sideDeck.map((card) => defOf(board, card)).filter(({ name }) => name === effect.card);
    return own * sum(defs.slice(0, effect.amount), cardWorth);
  });
}

/** Which of a Quest's deeds suits a seat best. */
export function bestPart(board: Board, seat: Seat, quest: Card): number {
  const def = defOf(board, quest);
  const worths =
    def.type === 'quest' ? def.deeds.map((deed) => deedWorth(board, seat, { seat, source: seat }, deed)) : [];
  return worths.indexOf(Math.max(...worths));
}

export function attackWorth(board: Board, seat: Seat, attacker: Placed, target: Placed): number {
  const { damage, armor } = hitOf(board, attacker, target);
  return stake(board, seat, target.seat) * (lossFrom(board, target, damage) + 0.1 * armor);
}

export function waitingWorth(board: Board, seat: Seat, action: Waiting): number {
  const [attacker, target] = [findUnit(board, action.source), findUnit(board, action.target)];
  if (action.kind === 'attack') return attacker && target ? attackWorth(board, seat, attacker, target) : 0;
  if (action.deed) return deedWorth(board, seat, { ...action, spell: action.kind === 'spell' }, action.deed);
  return action.card ? -stake(board, seat, action.seat) * cardWorth(defOf(board, action.card)) : 0;
}

/** What a card adds by staying on the table. */
export function cardWorth(def: CardDef): number {
  if (def.type === 'companion') return 1 + 1.5 * def.attack + 0.5 * def.health + def.abilities.length / 2;
  if (def.type === 'buff') return 1.5 * def.attack + 0.5 * def.health + (def.keyword ? 1 : 0);
  return def.type === 'equipment' ? 1 + 1.5 * def.level : 0;
}

/** What an ability card would be worth each round, if it were used once a round on today's board. */
export function talentWorth(board: Board, seat: Seat, ability: Ability, bestUse: (deed: Deed) => number): number {
  if (ability.kind === 'keyword') return 0.6 * attackPoints(board, { seat, unit: playerOf(board, seat).hero });
  if (ability.kind !== 'bonus')
    return Math.max(1, bestUse(ability.deed)) - (ability.kind === 'active' ? 0.4 * ability.cost : 0);
  return (
    ability.amount * (ability.stat === 'companionAttack' ? Math.max(1, playerOf(board, seat).companions.length) : 0.8)
  );
}
