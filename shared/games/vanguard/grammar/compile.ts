// Card text to abilities. An ability compiles only if every word of it is read; otherwise it is manual.

import {
  flatten,
  type Ability,
  type Area,
  type Auto,
  type Compiled,
  type Condition,
  type Cont,
  type Effect,
  type Keyword,
  type Timing,
} from '../ability';
import { condition, during } from './conditions';
import { Cursor } from './cursor';
import { cost, effects } from './effects';
import { granting } from './grants';
import { area } from './places';
import { splitAbilities } from './split';
import { timing } from './timings';
import { tokenize } from './tokens';

type Heading = Pick<Compiled, 'text' | 'zones' | 'limitBreak' | 'oncePerTurn'>;

/** Several times the longest printed ability. It bounds the work on each, which keeps the whole linear. */
const LONGEST_ABILITY = 1500;

/** Headings are the most mistyped part, so their brackets and separators count for nothing. */
function heading(cursor: Cursor, text: string): Heading | null {
  const found: Heading = { text, zones: [], limitBreak: 0, oncePerTurn: false };
  for (;;) {
    const zone = area(cursor);
    if (zone) found.zones.push(zone);
    else if (cursor.eat('[|(? limit-break')) found.limitBreak = cursor.number() ?? NaN;
    else if (cursor.eat('1/turn', '[|(? once per|a turn')) found.oncePerTurn = true;
    else if (cursor.sees('[|( (vc)|(rc)|(gc)|(hand)|(soul)|(drop)|(damage)|(bind)')) cursor.at++;
    else if (!cursor.eat('or|/|:|;|)|]')) break;
  }
  return found.zones.includes('deck') || Number.isNaN(found.limitBreak) ? null : found;
}

function readAll<T>(cursor: Cursor, read: (cursor: Cursor) => T | null): T[] {
  const found: T[] = [];
  for (let next = cursor.attempt(read); next; next = cursor.attempt(read)) found.push(next);
  return found;
}

function keyword(cursor: Cursor, head: Heading, clan: string): Compiled | null {
  const word = cursor.oneOf<Keyword | 'forerunner'>({
    sentinel: 'sentinel',
    restraint: 'restraint',
    lord: 'lord',
    forerunner: 'forerunner',
  });
  cursor.eat('.');
  if (!word || !cursor.done) return null;
  const self = { kind: 'self' } as const;
  if (word !== 'forerunner')
    return { kind: 'cont', ...head, conditions: [], grants: [{ subject: self, grant: { kind: 'has', trait: word } }] };
  return {
    kind: 'auto',
    ...head,
    timing: { on: 'ridden', who: 'self', other: { side: 'you', area: 'anywhere', kin: [clan] } },
    during: [],
    cost: [],
    effects: [{ kind: 'may', effects: [{ kind: 'call', subject: self }] }],
  };
}

function continuous(cursor: Cursor, head: Heading): Cont | null {
  cursor.scope.it = { kind: 'self' };
  const preamble = (): Condition | null => cursor.attempt(during) ?? (cursor.eat('if') ? condition(cursor) : null);
  const conditions = readAll(cursor, preamble);
  const granted = readAll(cursor, () => {
    cursor.eat('and');
    return granting(cursor);
  }).flat();
  conditions.push(...readAll(cursor, preamble));
  cursor.eat('.');
  if (!cursor.done || granted.length === 0 || granted.some((each) => each.until || each.grant.kind === 'power-of'))
    return null;
  const grants = granted.map(({ subject, grant }) => ({ subject, grant }));
  // Power that depends on power has no single value, and hidden cards cannot change what everybody sees.
  if (head.zones.includes('hand') || /"power":\{/.test(JSON.stringify([conditions, grants]))) return null;
  if (grants.some(({ grant }) => grant.kind === 'ability' && grant.ability.kind === 'cont')) return null;
  return { kind: 'cont', ...head, conditions, grants };
}

function opening(cursor: Cursor, head: Heading, price: Effect[]): Auto | null {
  const before = readAll(cursor, during);
  const when = timing(cursor);
  if (!when) return null;
  const aboutSelf = [when.who, when.other, when.booster].includes('self');
  if (head.zones.length === 0 && !aboutSelf) return null;
  return {
    kind: 'auto',
    ...head,
    timing: when,
    during: [...before, ...readAll(cursor, during)],
    cost: price,
    effects: [],
  };
}

/** "That unit" is the one card of the event that is not this unit. */
function pointAt(cursor: Cursor, { on, who, other }: Timing): void {
  const described = [who, other].map((match) => match !== undefined && match !== 'self');
  const kind = described[0] === described[1] ? null : described[0] ? 'cause' : 'other';
  cursor.scope.it = cursor.scope.that = kind && { kind };
  // After "this unit attacks a rear-guard", "it" could be either of them.
  if (who === 'self' && !on.endsWith('-check')) cursor.scope.it = other ? null : { kind: 'self' };
}

function isOptional([first, ...rest]: Effect[]): boolean {
  if (first?.kind === 'if' && rest.length === 0) return first.otherwise.length === 0 && isOptional(first.then);
  return (
    (first?.kind === 'may' || first?.kind === 'pay') &&
    rest.every((each) => each.kind === 'if' && each.condition.kind === 'did')
  );
}

function paysOf(body: Effect[]): number {
  return flatten(body).filter((effect) => effect.kind === 'pay').length;
}

/** A cost is paid exactly once, and "if you do" says what it buys. */
function paysFor(body: Effect[], price: Effect[]): boolean {
  if (paysOf(body) !== Math.min(price.length, 1)) return false;
  const all = flatten(body);
  const next = all[all.findIndex(({ kind }) => kind === 'pay') + 1];
  return price.length === 0 || (next?.kind === 'if' && next.condition.kind === 'did');
}

function automatic(cursor: Cursor, head: Heading): Ability | null {
  const price = cursor.attempt(cost);
  if (!price) while (!cursor.done && !cursor.sees('] when|during|at')) cursor.at++;
  if (!price) cursor.eat(']');
  const auto = opening(cursor, head, price ?? []);
  if (!auto) return null;
  pointAt(cursor, auto.timing);
  const body = price && effects(cursor);
  const hidden = head.zones.includes('hand');
  // Nobody can be made to act on a card in hand.
  if (body && paysFor(body, price) && (!hidden || isOptional(body))) return { ...auto, effects: body };
  return { kind: 'manual', text: head.text, reminder: auto };
}

function activated(cursor: Cursor, head: Heading): Compiled | null {
  const price = cost(cursor);
  const body = price && effects(cursor);
  if (!price || !body || paysOf(body) > 0) return null;
  const zones: Area[] = head.zones.length > 0 ? head.zones : ['unit'];
  return { kind: 'act', ...head, zones, cost: price, effects: body };
}

/** A manual ACT comes up with its owner's main phase, and a manual CONT when its card is placed. */
function remindedAt(when: Timing, head: Heading): Ability {
  const zones: Area[] = head.zones.length > 0 ? head.zones : ['unit'];
  return {
    kind: 'manual',
    text: head.text,
    reminder: { kind: 'auto', ...head, zones, timing: when, during: [], cost: [], effects: [] },
  };
}

function compileAbility(text: string, clan: string): Ability {
  const manual: Ability = { kind: 'manual', text };
  if (text.length > LONGEST_ABILITY) return manual;
  const cursor = new Cursor(tokenize(text), (from, to) => {
    // Some lists print a granted [AUTO] as "Own".
    const quoted = compileAbility(text.slice(from, to).trim().replace(/^own/i, '[AUTO]').replace(/,$/, ''), clan);
    return quoted.kind === 'manual' ? null : quoted;
  });
  const kind = cursor.oneOf({ auto: 'auto', act: 'act', cont: 'cont' });
  const head = kind ? heading(cursor, text) : null;
  if (!head) return manual;
  if (kind === 'act') return activated(cursor, head) ?? remindedAt({ on: 'main-phase', side: 'you' }, head);
  const named = cursor.attempt(() => keyword(cursor, head, clan));
  if (named) return named;
  if (kind === 'auto') return automatic(cursor, head) ?? manual;
  return continuous(cursor, head) ?? remindedAt({ on: 'placed', who: 'self' }, head);
}

/** `clan` is the card's own, which Forerunner refers to. */
export function compile(text: string, clan: string): Ability[] {
  return splitAbilities(text).map((part) => compileAbility(part, clan));
}
