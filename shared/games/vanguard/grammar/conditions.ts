// "If ..." and "During ...".

import type { Condition, Group, Match, Range, Side, Subject } from '../ability';
import type { Phase } from '../types';
import type { Cursor } from './cursor';
import { description, oneCard, pick, picks, reference, subject } from './groups';
import { bound, owner, place, range } from './places';

const ANY: Group = { side: 'any', area: 'anywhere' };

export function phaseName(cursor: Cursor): Phase | null {
  return cursor.oneOf<Phase>({
    'stand phase': 'stand',
    'draw phase': 'draw',
    'ride phase': 'ride',
    'main phase': 'main',
    'battle phase': 'battle',
    'end phase': 'end',
  });
}

function every(conditions: Condition[]): Condition {
  const [only] = conditions;
  return only && conditions.length === 1 ? only : { kind: 'every', conditions };
}

function not(condition: Condition): Condition {
  return { kind: 'not', condition };
}

function is(kind: 'attacker' | 'target' | 'booster', match: Match): Condition {
  return { kind: 'is', subject: { kind }, match };
}

function owned(group: Group, side: Side): Group | null {
  if (group.side !== 'any' && group.side !== side) return null;
  return { ...group, side, area: group.area === 'anywhere' ? 'unit' : group.area };
}

/** "you have a <<Clan>> vanguard", "you have four or more cards in your hand". */
function having(cursor: Cursor): Condition | null {
  const side = cursor.oneOf<Side>({ you: 'you', 'your opponent': 'opponent' });
  const negated = cursor.eat('do|does not');
  if (!side || !cursor.eat('have|has')) return null;

  const counted = cursor.attempt<Condition>(() => {
    const none = cursor.eat('no');
    const amount = none ? { max: 0 } : cursor.eat('any') ? { min: 1 } : range(cursor);
    if (!amount || amount.min === amount.max) return null;
    const found = cursor.eat('damage') ? { side, area: 'damage' as const } : description(cursor, true);
    const group = found && owned(found, side);
    return group && { kind: 'count', group, range: amount };
  });
  if (counted) return negated ? not(counted) : counted;

  cursor.eat('card named');
  const conditions: Condition[] = [];
  for (const each of picks(cursor) ?? []) {
    const group = owned(each.group, side);
    if (!group || each.min === 0) return null;
    conditions.push({ kind: 'count', group, range: { min: each.min } });
  }
  if (conditions.length === 0) return null;
  return negated ? not(every(conditions)) : every(conditions);
}

/** "there are no cards in your soul". */
function existing(cursor: Cursor): Condition | null {
  if (!cursor.eat('there is|are')) return null;
  const amount = cursor.oneOf<Range>({ no: { max: 0 }, a: { min: 1 } }) ?? range(cursor);
  const group = amount && description(cursor, true);
  return group && group.area !== 'anywhere' ? { kind: 'count', group, range: amount } : null;
}

/** 'a card named "A" is in your soul'. */
function lying(cursor: Cursor): Condition | null {
  const card = cursor.sees('a') ? oneCard(cursor) : null;
  const where = card?.area === 'anywhere' && cursor.eat('is in|on') ? place(cursor) : null;
  return card && where && { kind: 'count', group: { ...card, ...where }, range: { min: 1 } };
}

/** "you have more rear-guards than your opponent". */
function outnumbering(cursor: Cursor): Condition | null {
  const way = cursor.oneOf({ 'you have more': 'more', 'you have less|fewer': 'fewer' });
  const found = way ? description(cursor, true) : null;
  const own = found && owned(found, 'you');
  if (!own || !cursor.eat("than your opponent|opponent's does?")) return null;
  const theirs: Group = { ...own, side: 'opponent' };
  return { kind: 'more', group: way === 'more' ? own : theirs, than: way === 'more' ? theirs : own, orEqual: false };
}

function hitting(cursor: Cursor): Condition | null {
  const outcome = cursor.oneOf({ 'the|that attack did|does not hit': 'missed', 'the|that attack hit|hits': 'hit' });
  if (!outcome) return null;
  cursor.eat('during that battle');
  return outcome === 'hit' ? { kind: 'hit' } : not({ kind: 'hit' });
}

/** "the number of cards in your hand is four or greater", "... is less than your opponent's". */
function counting(cursor: Cursor): Condition | null {
  const group = cursor.eat('the number of') ? description(cursor, true) : null;
  if (!group || group.area === 'anywhere' || !cursor.eat('is|are')) return null;
  const amount = cursor.attempt(range);
  if (amount) return { kind: 'count', group, range: amount };

  const comparison = cursor.oneOf({
    'greater|more than or equal to': { more: true, orEqual: true },
    'equal to or greater|more than': { more: true, orEqual: true },
    'less than or equal to': { more: false, orEqual: true },
    'equal to or less than': { more: false, orEqual: true },
    'greater|more than': { more: true, orEqual: false },
    'less|fewer than': { more: false, orEqual: false },
  });
  if (!comparison) return null;
  let than: Group | null = null;
  if (cursor.eat('the number of')) than = description(cursor, true);
  else if (group.side === 'you' && cursor.eat("your opponent's|opponent")) than = { ...group, side: 'opponent' };
  else if (group.side === 'opponent' && cursor.eat('yours')) than = { ...group, side: 'you' };
  if (!than || than.area === 'anywhere') return null;
  const { more, orEqual } = comparison;
  return more ? { kind: 'more', group, than, orEqual } : { kind: 'more', group: than, than: group, orEqual };
}

function battles(cursor: Cursor): Condition | null {
  if (cursor.eat('the number of battles in|during|of? that|this turn is')) {
    const amount = range(cursor);
    return amount && { kind: 'battles', range: amount };
  }
  const nth = cursor.eat('it|this is the') ? cursor.number() : null;
  if (nth === null) return null;
  const early = bound(cursor, nth);
  if (!cursor.eat('battle of|in|during that|this|the turn')) return null;
  return { kind: 'battles', range: early.min === early.max ? bound(cursor, nth) : early };
}

/** "this unit's [Power] is 14000 or greater". */
function measuring(cursor: Cursor): Condition | null {
  const prefix = cursor.oneOf({ 'the power of': 'power', 'the grade of': 'grade' } as const);
  const who = subject(cursor);
  const measure = prefix ?? cursor.oneOf({ power: 'power', grade: 'grade' } as const);
  const amount = who && measure && cursor.eat('is') ? range(cursor) : null;
  return who && measure && amount && { kind: 'is', subject: who, match: { ...ANY, [measure]: amount } };
}

function predicate(cursor: Cursor, who: Subject): Condition | null {
  if (who.kind === 'self' && cursor.eat('boosted')) {
    const booster = cursor.eat('by') ? oneCard(cursor) : ANY;
    return booster && every([is('attacker', 'self'), is('booster', booster)]);
  }
  const match =
    cursor.attempt(pick)?.group ??
    cursor.attempt(description) ??
    cursor.oneOf<Group>({
      'at? rest|rested|resting': { ...ANY, rested: true },
      'at? stand|standing': { ...ANY, rested: false },
      'on (vc)': { ...ANY, area: 'vanguard' },
      'on (rc)': { ...ANY, area: 'rear-guard' },
      'in the|your front row': { ...ANY, row: 'front' },
      'in the|your back row': { ...ANY, row: 'back' },
    });
  // "Is a trigger unit" says what the card is, not where it lies.
  return match && { kind: 'is', subject: who, match: match.area === 'unit' ? { ...match, area: 'anywhere' } : match };
}

/** "the revealed card is a <<Clan>>", "all of your opponent's units are [Rest]". */
function being(cursor: Cursor): Condition | null {
  const who = subject(cursor);
  if (!who || who.kind === 'top' || !cursor.eat('is|are')) return null;
  const negated = cursor.eat('not');
  const condition = predicate(cursor, who);
  if (!condition || (negated && who.kind === 'all' && who.group.area !== 'vanguard')) return null;
  return negated ? not(condition) : condition;
}

/** "you rode", "you called a unit": the cards last chosen arrived. */
function arrived(cursor: Cursor): Condition | null {
  const area = cursor.oneOf({
    'you rode|ride a? card|unit?': 'vanguard',
    'you called a? unit|card?': 'rear-guard',
  } as const);
  return area && cursor.scope.that && { kind: 'is', subject: cursor.scope.that, match: { side: 'you', area } };
}

const CONDITIONS = [having, existing, lying, outnumbering, hitting, counting, battles, measuring, being, arrived];

/** One or more conditions, all joined by "and" or all by "or". */
export function condition(cursor: Cursor): Condition | null {
  const first = cursor.first(CONDITIONS);
  if (!first) return null;
  const kind = cursor.sees('or') ? 'some' : 'every';
  const conditions = [first];
  for (;;) {
    const next = cursor.attempt(() =>
      cursor.eat(kind === 'some' ? 'or if?' : 'and if?') ? cursor.first(CONDITIONS) : null,
    );
    if (!next) return conditions.length === 1 ? first : { kind, conditions };
    conditions.push(next);
  }
}

export interface BattleRoles {
  who?: Match;
  other?: Match;
  booster?: Match;
}

/** The object of a verb, unless a comma shows that the next clause has begun. */
export function object(cursor: Cursor): Group | null {
  return cursor.afterComma ? null : cursor.attempt(oneCard);
}

/** "the battle that this unit boosted a vanguard": who plays which part. */
export function battleRoles(cursor: Cursor, bare = false): BattleRoles | null {
  if (!cursor.eat('the|a battle that|when', 'the|a battle in which') && !(bare && cursor.eat('that'))) return null;
  const actor = cursor.sees('this') ? reference(cursor) && 'self' : oneCard(cursor);
  if (!actor) return null;
  if (cursor.eat('is|was being? attacked')) return { other: actor };
  if (cursor.eat('is|was boosted')) {
    const booster = cursor.eat('by') ? oneCard(cursor) : ANY;
    return booster && { who: actor, booster };
  }
  const verb = cursor.oneOf({ 'attacks|attacked': 'attack', 'boosts|boosted': 'boost' });
  if (!verb) return null;
  const second = object(cursor) ?? undefined;
  return verb === 'attack' ? { who: actor, other: second } : { booster: actor, who: second };
}

export function during(cursor: Cursor): Condition | null {
  if (!cursor.eat('during')) return null;
  const foe = cursor.attempt(() => (cursor.eat('a|the battle with|against') ? oneCard(cursor) : null));
  if (foe) return { kind: 'is', subject: { kind: 'battle-opponent' }, match: foe };
  const roles = cursor.attempt(battleRoles);
  if (roles) {
    const parts = [
      roles.who && is('attacker', roles.who),
      roles.other && is('target', roles.other),
      roles.booster && is('booster', roles.booster),
    ];
    return every(parts.filter((part) => part !== undefined));
  }
  const side = owner(cursor) ?? (cursor.eat('the|a') ? 'any' : null);
  if (!side) return null;
  if (cursor.eat('turn')) return { kind: 'during', side };
  const phase = phaseName(cursor);
  return phase && { kind: 'during', side, phase };
}
