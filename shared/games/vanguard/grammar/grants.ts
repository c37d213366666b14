// What a unit gets, loses or cannot do, and for how long.

import type { Duration, Grant, Stat, Subject, Trait } from '../ability';
import type { Cursor } from './cursor';
import { description, oneCard, reference, subject } from './groups';

export interface Granted {
  subject: Subject;
  grant: Grant;
  until: Duration | null;
}

const TRAIT_NAMES = new Map<string, Trait>([
  ['twindrive', 'twin-drive'],
  ['boost', 'boost'],
  ['intercept', 'intercept'],
  ['restraint', 'restraint'],
  ['lord', 'lord'],
]);

const STATS: Record<string, Stat> = { power: 'power', critical: 'critical', shield: 'shield' };

export function duration(cursor: Cursor): Duration | null {
  return cursor.oneOf<Duration>({
    'until the? end of that|this|the? turn': 'turn',
    'until the? end of that|this|the? battle': 'battle',
    'during|for that|this battle': 'battle',
    'during|for that|this turn': 'turn',
    'until the? end of that|the? game': 'game',
  });
}

function stats(cursor: Cursor): Grant[] | null {
  const grants: Extract<Grant, { kind: 'stat' }>[] = [];
  do {
    const before = cursor.oneOf(STATS);
    const sign = cursor.oneOf({ '+': 1, '-': -1 });
    const amount = cursor.number();
    const stat = before ?? cursor.oneOf(STATS);
    if (!stat || !sign || amount === null) return null;
    grants.push({ kind: 'stat', stat, amount: sign * amount });
  } while (cursor.sees('/|and|&? power|critical|shield +|-') && cursor.eat('/|and|&?'));
  if (!cursor.eat('for each of?')) return grants;
  const per = description(cursor, true);
  return per && per.area !== 'anywhere' ? grants.map((grant) => ({ ...grant, per })) : null;
}

function trait(cursor: Cursor): Trait | null {
  const quoted = cursor.take('name');
  // The name may be doubled by its icon, as in "Intercept ([Intercept])".
  if (quoted !== null)
    return TRAIT_NAMES.get(quoted.toLowerCase().replace(/\(\[[a-z !]{1,14}\]\)|[^a-z]/g, '')) ?? null;
  return cursor.oneOf<Trait>({ boost: 'boost', intercept: 'intercept', 'twin drive !? !?': 'twin-drive' });
}

function quotedAbility(cursor: Cursor): Grant[] | null {
  const open = cursor.tokens[cursor.at];
  if (!open || !cursor.eat('{')) return null;
  while (!cursor.done && !cursor.sees('}|{')) cursor.at++;
  const close = cursor.tokens[cursor.at];
  const ability = close && cursor.eat('}') ? cursor.quote(open.at + 1, close.at) : null;
  return ability && [{ kind: 'ability', ability }];
}

function gained(cursor: Cursor): Grant[] | null {
  return cursor.first<Grant[]>([
    stats,
    quotedAbility,
    () => {
      const named = trait(cursor);
      return named && [{ kind: 'has', trait: named }];
    },
  ]);
}

function forbidden(cursor: Cursor): Grant | null {
  if (cursor.eat('boost')) {
    const group = cursor.afterComma ? null : (cursor.attempt(oneCard) ?? cursor.attempt(description));
    return { kind: 'cannot-boost', group: group ?? { side: 'any', area: 'anywhere' } };
  }
  const limit = cursor.oneOf<Trait>({
    'attack a? vanguard': 'cannot-attack-vanguard',
    'attack a? rear-guard': 'cannot-attack-rear-guard',
    attack: 'cannot-attack',
    'be attacked': 'cannot-be-attacked',
    'be boosted': 'cannot-be-boosted',
    'be hit': 'cannot-be-hit',
    'be retired by card? effects': 'cannot-be-retired',
    intercept: 'cannot-intercept',
  });
  return limit && { kind: 'has', trait: limit };
}

function predicate(cursor: Cursor): { grants: Grant[]; until: Duration | null } | null {
  if (cursor.eat('cannot|does|do not? stand during')) {
    const grants: Grant[] = [{ kind: 'has', trait: 'cannot-stand' }];
    if (cursor.eat("your opponent's? next stand phase", 'his or her next stand phase', 'the next stand phase')) {
      return { grants, until: 'next-stand-phase' };
    }
    return cursor.eat('your|the stand phase') ? { grants, until: null } : null;
  }
  let grants: Grant[] | null = null;
  if (cursor.eat('get|gets|gain|gains')) {
    grants = gained(cursor);
    const more = grants && cursor.attempt(() => (cursor.eat('and') ? gained(cursor) : null));
    if (more) grants?.push(...more);
  } else if (cursor.eat('lose|loses')) {
    const lost = trait(cursor);
    grants = lost && [{ kind: 'loses', trait: lost }];
  } else if (cursor.eat('cannot')) {
    const grant = forbidden(cursor);
    grants = grant && [grant];
  }
  return grants && { grants, until: duration(cursor) };
}

/** "this unit gets A, gets B, and loses C until end of turn": a duration covers what stands before it. */
export function predicates(cursor: Cursor, who = subject(cursor)): Granted[] | null {
  if (!who || who.kind === 'top') return null;
  const granted: Granted[] = [];
  let waiting: Granted[] = [];
  for (;;) {
    const next = cursor.attempt(() => {
      if (granted.length > 0) cursor.eat('and');
      return predicate(cursor);
    });
    if (!next) return granted.length > 0 ? granted : null;
    const added = next.grants.map((grant): Granted => ({ subject: who, grant, until: null }));
    granted.push(...added);
    waiting.push(...added);
    if (!next.until) continue;
    for (const each of next.until === 'next-stand-phase' ? added : waiting) each.until = next.until;
    waiting = [];
  }
}

const SELF: Subject = { kind: 'self' };

function barredGuard(cursor: Cursor): Granted[] | null {
  if (!cursor.eat('your opponent cannot normal? call')) return null;
  const group = cursor.attempt(oneCard) ?? description(cursor);
  if (!group || !cursor.eat('to (gc)')) return null;
  cursor.eat('from his or her hand', 'from hand');
  return [
    { subject: SELF, grant: { kind: 'bars-guard', group: { ...group, area: 'anywhere' } }, until: duration(cursor) },
  ];
}

function borrowedPower(cursor: Cursor): Granted[] | null {
  const who = cursor.eat('increase') ? reference(cursor) : null;
  const lender =
    who && cursor.eat('power by the original power of', 'power by the sum of the original power of')
      ? reference(cursor)
      : null;
  return who && lender && [{ subject: who, grant: { kind: 'power-of', subject: lender }, until: duration(cursor) }];
}

function aboutThisUnit(cursor: Cursor): Granted[] | null {
  const found = cursor.oneOf<Trait>({
    'your unit cannot boost this unit': 'cannot-be-boosted',
    "if this unit would attack it may instead attack a opponent's unit in the back row of|in the same column as this unit":
      'attacks-back-row',
  });
  return found && [{ subject: SELF, grant: { kind: 'has', trait: found }, until: duration(cursor) }];
}

export function granting(cursor: Cursor): Granted[] | null {
  return cursor.first([aboutThisUnit, barredGuard, borrowedPower, predicates]);
}
