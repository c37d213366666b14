// What an ability is worth, read from its compiled effects, so that any card's is used with purpose.

import { equal, sum } from '../../../../engine/value';
import type { Ability, Destination, Effect, Grant, Pick } from '../../ability';
import { REAR_CIRCLES } from '../../circles';
import { abilitiesOf } from '../../library';
import { canPay } from '../../rules/costs';
import { holds, inArea, members, subjects, type Standpoint } from '../../rules/select';
import { counted, standpointOf } from '../../rules/values';
import { cardOf, isCircle, playerAt, unitOn, type Piece } from '../../state';
import type { Zone } from '../../types';
import { blowWorth, criticalGain, marginOf, powerGain, strikerOf } from './columns';
import { damageWorth, handWorth, powerOf, unitWorth, type Stance } from './stance';
import { WORTH } from './weights';

type OnCards = Extract<Effect, { subject: unknown }>;

/** One pass through an ability. A choice stays open until the effect that says what it is for. */
interface Reading {
  stance: Stance;
  from: Standpoint;
  cost: readonly Effect[];
  /** Whether its optional parts are taken. */
  taken: boolean;
  picks: Pick[];
  /** Null stands for a card that the seat cannot see. */
  chosen: (Piece | null)[];
}

/** Below this, every card taken from the deck brings a loss nearer. */
const THIN_DECK = 8;
const DECISIVE = 100;

function isDeckThin({ state, seat }: Stance): boolean {
  return playerAt(state, seat).piles.deck.length <= THIN_DECK;
}

/** What a card is worth to its owner in a zone. */
function worthIn(stance: Stance, piece: Piece | null, zone: Zone | Destination): number {
  const card = piece && cardOf(stance.state, piece);
  const own = piece?.seat === stance.seat;
  if (zone === 'hand') return card && own ? handWorth(stance, card, piece.zone === 'hand') : WORTH.unseenCard;
  if (zone === 'soul') return WORTH.soul;
  if (zone === 'damage') return -damageWorth(own || !piece ? stance.damage : stance.foeDamage, 1);
  if (zone === 'deck' || zone === 'deck-top' || zone === 'deck-bottom')
    return isDeckThin(stance) ? WORTH.unseenCard * 2 : 0;
  return card && isCircle(zone) ? unitWorth(card) + WORTH.smallShield / 2 : 0;
}

function grantWorth({ stance, from }: Reading, unit: Piece, printed: Grant): number {
  const grant = counted(from, printed);
  const own = unit.seat === stance.seat;
  if (grant.kind === 'stat') {
    if (!own || grant.stat === 'shield') return grant.amount / 2000;
    return grant.stat === 'power' ? powerGain(stance, unit, grant.amount) : criticalGain(stance, unit) * grant.amount;
  }
  if (grant.kind === 'power-of') return powerGain(stance, unit, 5000);
  if (stance.force.some((each) => each.id === unit.id && equal(each.grant, grant))) return 0;
  if (!own) return -WORTH.smallShield / 2;
  if (grant.kind === 'has' && grant.trait === 'cannot-be-hit') return DECISIVE;
  if (grant.kind === 'loses' && grant.trait === 'twin-drive') return unit.zone === 'vanguard' ? -WORTH.unseenCard : 0;
  if (grant.kind === 'has' && grant.trait.startsWith('cannot')) return -WORTH.smallShield / 2;
  return strikerOf(stance, unit) ? WORTH.smallShield : 0;
}

function restWorth(stance: Stance, unit: Piece): number {
  const front = strikerOf(stance, unit);
  if (!front) return unit.seat === stance.seat ? 0 : -1;
  if (front !== unit) return powerGain(stance, unit, -powerOf(stance, unit));
  return unit === stance.vanguard ? -DECISIVE : -blowWorth(marginOf(stance, unit), false);
}

/** To the card's owner. */
function changeWorth(reading: Reading, effect: OnCards, piece: Piece | null): number {
  const { stance } = reading;
  const { state, seat, grade } = stance;
  const before = worthIn(stance, piece, piece?.zone ?? 'deck');
  switch (effect.kind) {
    case 'move':
      return worthIn(stance, piece, effect.to) - before;
    case 'retire':
      return -before;
    case 'call': {
      const open = REAR_CIRCLES.some((circle) => !unitOn(state, seat, circle));
      return (open ? WORTH.unseenCard + (piece ? unitWorth(cardOf(state, piece)) / 2 : 1) : 0) - before;
    }
    case 'ride':
      return piece && cardOf(state, piece).grade <= grade ? -before : WORTH.onlyRide;
    case 'flip':
      return piece?.faceDown === effect.faceDown ? 0 : WORTH.counterBlast * (effect.faceDown ? -1 : 1);
    case 'turn':
      if (!piece || piece.rested === effect.rested) return 0;
      return effect.rested ? restWorth(stance, piece) : WORTH.stand;
    case 'grant':
      return piece ? grantWorth(reading, piece, effect.grant) : 0;
    default:
      return effect.kind === 'top-or-bottom' ? 1 : 0;
  }
}

function cardsWorth(reading: Reading, effect: OnCards): number {
  const { stance, from } = reading;
  const worthOf = (piece: Piece | null): number =>
    changeWorth(reading, effect, piece) * (piece?.seat === stance.foe ? -1 : 1);
  const { subject } = effect;
  if (effect.kind === 'reveal') return 0;
  if (subject.kind === 'top') return subject.count * worthOf(null) * (subject.side === 'you' ? 1 : -1);
  if (subject.kind !== 'chosen') return sum(subjects(from, subject), worthOf);

  let total = sum(reading.chosen, worthOf);
  for (const { group, min, max } of reading.picks.splice(0)) {
    if (group.side !== 'you' && group.area === 'hand') total += WORTH.unseenCard * min;
    else {
      const eligible = effect.kind === 'flip' ? { ...group, faceDown: !effect.faceDown } : group;
      const cards = group.area === 'looked' ? [null] : members(from, eligible);
      const ranked = cards
        .map((piece) => ({ piece, worth: worthOf(piece) }))
        .sort((one, other) => other.worth - one.worth);
      const taken = ranked.filter(({ worth }, at) => at < min || (at < max && worth > 0));
      total += sum(taken, ({ worth }) => worth);
      reading.chosen.push(...taken.map(({ piece }) => piece));
    }
  }
  return total;
}

function effectWorth(reading: Reading, effect: Effect): number {
  const { stance, from, taken } = reading;
  const all = (effects: readonly Effect[]): number => sum(effects, (each) => effectWorth(reading, each));
  switch (effect.kind) {
    case 'choose':
      [reading.picks, reading.chosen] = [[...effect.picks], []];
      return 0;
    case 'if': {
      const { condition } = effect;
      // The card that a condition asks about is not known yet, so it is taken to fit.
      const met = condition.kind === 'did' ? taken : condition.kind === 'is' || holds(from, condition);
      return all(met ? effect.then : effect.otherwise);
    }
    case 'pay':
      return taken ? all(reading.cost) : 0;
    case 'may':
      return taken ? all(effect.effects) : 0;
    case 'later':
      return all(effect.effects);
    case 'repeat':
      return members(from, effect.per).length * all(effect.effects);
    case 'draw':
      if (effect.side === 'opponent') return -effect.count * WORTH.unseenCard;
      return effect.count * (WORTH.unseenCard - worthIn(stance, null, 'deck'));
    default:
      return 'subject' in effect ? cardsWorth(reading, effect) : 0;
  }
}

/** With its cost paid and its optional parts taken, or else with neither. */
export function abilityWorth(stance: Stance, self: Piece, ability: Ability, taken = true): number {
  if (ability.kind !== 'auto' && ability.kind !== 'act') return 0;
  const { cost, effects } = ability;
  const reading: Reading = { stance, from: standpointOf(stance.state, self), cost, taken, picks: [], chosen: [] };
  return sum(ability.kind === 'act' ? [...cost, ...effects] : effects, (effect) => effectWorth(reading, effect));
}

/** What a card's abilities would do as it is placed on a circle of this sort. */
export function arrivalWorth(stance: Stance, piece: Piece, zone: Zone): number {
  return sum(abilitiesOf(cardOf(stance.state, piece)), (ability) => {
    if (ability.kind !== 'auto' || ability.timing.on !== 'placed' || ability.timing.who !== 'self') return 0;
    if (ability.timing.to?.some((area) => inArea(zone, area)) === false) return 0;
    return canPay(standpointOf(stance.state, piece), ability.cost)
      ? Math.max(0, abilityWorth(stance, piece, ability))
      : 0;
  });
}
