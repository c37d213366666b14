// When an AUTO ability is set off.

import type { Area, Group, Match, Moment, Timing } from '../ability';
import { battleRoles, object, phaseName } from './conditions';
import type { Cursor } from './cursor';
import { oneCard } from './groups';
import { owner, place } from './places';

const CIRCLES: Area[] = ['vanguard', 'rear-guard', 'guardian'];

function places(cursor: Cursor): { areas: Area[]; side: Group['side'] } | null {
  const first = place(cursor);
  if (!first) return null;
  const areas = [first.area];
  for (;;) {
    const next = cursor.attempt(() => (cursor.eat('or on|in|into|from?') ? place(cursor) : null));
    if (!next) return { areas, side: first.side };
    areas.push(next.area);
  }
}

function arrival(cursor: Cursor, who: Match): Timing | null {
  if (cursor.eat('is discarded from your? hand', 'is discarded'))
    return { on: 'put', who, to: ['drop'], from: ['hand'] };
  const retired = cursor.eat('is retired');
  // An intercept places a unit without calling it, so the two words agree only for a rear-guard.
  const called = cursor.eat('is called');
  if (!retired && !called && !cursor.eat('is placed|put|returned', 'appears')) return null;
  const early = cursor.eat('from') ? places(cursor) : undefined;
  const to = retired
    ? { areas: ['drop' as const], side: 'any' as const }
    : cursor.eat('on|in|into|to|onto')
      ? places(cursor)
      : null;
  const from = early === undefined && cursor.eat('from') ? places(cursor) : early;
  if (!to || from === null || (called && to.areas.some((area) => area !== 'rear-guard'))) return null;
  const onCircles = to.areas.filter((area) => CIRCLES.includes(area)).length;
  if (onCircles > 0 && onCircles < to.areas.length) return null;
  const on = onCircles > 0 ? 'placed' : 'put';
  // "A card is put into your damage zone" is your card.
  const side = [to.side, from?.side].find((each) => each && each !== 'any');
  const owned = who !== 'self' && who.side === 'any' && side ? { ...who, side } : who;
  // The circles named say where the unit is, and a guardian is a unit too.
  const anyCircle = owned !== 'self' && owned.area === 'unit' && (from !== undefined || on === 'placed');
  return {
    on,
    who: anyCircle ? { ...owned, area: 'anywhere' } : owned,
    to: to.areas,
    from: from?.areas ?? (retired ? ['rear-guard', 'guardian'] : undefined),
  };
}

function outcome(cursor: Cursor): Timing | null {
  const on = cursor.oneOf<Moment>({ 'attack? hits|hit': 'hits', 'attack does|did not hit': 'misses' });
  return on && { on, other: object(cursor) ?? undefined };
}

function deed(cursor: Cursor, who: Match): Timing | null {
  cursor.eat("' s");
  const result = outcome(cursor);
  if (result) return { ...result, who };

  const check = cursor.oneOf<Moment>({ 'drive check reveals': 'drive-check', 'damage check reveals': 'damage-check' });
  if (check) {
    const card = oneCard(cursor);
    return card && { on: check, who, other: { ...card, area: 'anywhere' } };
  }
  if (cursor.eat('rides on? this unit|card')) return { on: 'ridden', who: 'self', other: who };
  if (cursor.eat('rides on?')) {
    const ridden = oneCard(cursor);
    return ridden && { on: 'ridden', who: ridden, other: who };
  }
  const passive = cursor.oneOf<Moment>({ 'is boosted': 'boosts', 'is attacked': 'attacks', 'is ridden': 'ridden' });
  if (passive) {
    const by = cursor.eat('by') ? oneCard(cursor) : undefined;
    if (by === null) return null;
    return passive === 'ridden' ? { on: passive, who, other: by } : { on: passive, who: by, other: who };
  }
  const active = cursor.oneOf<Moment>({ attacks: 'attacks', boosts: 'boosts' });
  if (active) {
    const self = who !== 'self' && !cursor.afterComma && cursor.eat('this unit');
    return { on: active, who, other: self ? 'self' : (object(cursor) ?? undefined) };
  }
  const on = cursor.oneOf<Moment>({
    intercepts: 'intercepts',
    'becomes? stand|stands s? from rest': 'stands',
    'becomes? stand|stands s?': 'stands',
    'becomes? rest|rests s?': 'rests',
  });
  return on ? { on, who } : arrival(cursor, who);
}

function when(cursor: Cursor): Timing | null {
  if (!cursor.eat('when')) return null;
  const battle = cursor.attempt(() => {
    const result = cursor.eat('a|the') ? outcome(cursor) : null;
    const roles = result && cursor.eat('during') ? battleRoles(cursor) : null;
    return result && roles && !(result.other && roles.other)
      ? { ...result, ...roles, other: roles.other ?? result.other }
      : null;
  });
  if (battle) return battle;
  const vanguard: Group = { side: 'you', area: 'vanguard' };
  if (cursor.sees('your drive|damage check') && cursor.eat('your')) return deed(cursor, vanguard);
  if (cursor.eat('you ride')) {
    const rider = oneCard(cursor);
    return rider && { on: 'ridden', other: { ...rider, side: 'you' } };
  }
  const indirect = cursor.eat('a|the attack of|by');
  const who = cursor.eat("this unit|card|unit's|card's") ? 'self' : oneCard(cursor);
  const found = who && deed(cursor, who);
  return indirect && found?.on !== 'hits' ? null : found;
}

function at(cursor: Cursor): Timing | null {
  const step = cursor.oneOf<Moment>({
    'at the end of': 'close-step',
    'at the beginning of the close step of?': 'close-step',
    'at the beginning of the guard step of?': 'guard-step',
  });
  if (step) {
    if (step === 'close-step' && cursor.eat('your turn')) return { on: 'end-phase', side: 'you' };
    if (step === 'close-step' && cursor.eat('each turn')) return { on: 'end-phase', side: 'any' };
    const roles = battleRoles(cursor, true);
    return roles && { on: step, ...roles };
  }
  if (!cursor.eat('at the beginning|start of')) return null;
  const side = owner(cursor) ?? (cursor.eat('each|the') ? 'any' : null);
  if (!side) return null;
  if (cursor.eat('attack step')) return { on: 'attack-step', side };
  const phase = phaseName(cursor);
  return phase && { on: `${phase}-phase`, side };
}

export function timing(cursor: Cursor): Timing | null {
  return cursor.first([when, at]);
}
