// Noun phrases: "up to two of your opponent's grade 1 or less rear-guards".

import type { Area, Group, Pick, Side, Subject } from '../ability';
import type { Cursor } from './cursor';
import { owner, place, range } from './places';

const DECK_SIZE = 50;

type Detail = (cursor: Cursor) => Partial<Group> | null;

/** One name, or several as alternatives: "A", "B", or "C". */
function list(cursor: Cursor, type: 'name' | 'kin'): string[] | null {
  const first = cursor.take(type);
  if (first === null) return null;
  const items = [first];
  const alternative = (): string[] | null => {
    const run: string[] = [];
    while (cursor.afterComma && cursor.tokens[cursor.at]?.type === type) run.push(cursor.take(type) ?? '');
    const last = cursor.eat('or a? card|unit named', 'or') ? cursor.take(type) : null;
    return last === null ? null : [...run, last];
  };
  for (let more = cursor.attempt(alternative); more; more = cursor.attempt(alternative)) items.push(...more);
  return items;
}

const ADJECTIVES: Detail[] = [
  (cursor) => (!cursor.sees('other than') && cursor.eat('other') ? { other: true } : null),
  (cursor) =>
    cursor.oneOf<Partial<Group>>({
      'face up': { faceDown: false },
      'face down': { faceDown: true },
      'rest|rested|resting': { rested: true },
      'stand|standing': { rested: false },
      attacking: { role: 'attacker' },
      trigger: { trigger: true },
      normal: { trigger: false },
      'front row': { row: 'front' },
      'back row': { row: 'back' },
    }),
  (cursor) => {
    const grade = cursor.eat('grade') ? range(cursor) : null;
    const next =
      grade?.min === grade?.max && grade?.max !== undefined && cursor.eat(`or grade? ${Math.min(grade.max, 5) + 1}`);
    return grade && { grade: next ? { min: grade.min, max: (grade.max ?? 0) + 1 } : grade };
  },
  (cursor) => {
    const notKin = cursor.eat('non-') ? cursor.take('kin') : null;
    return notKin ? { notKin } : null;
  },
  (cursor) => {
    const kin = list(cursor, 'kin');
    const alsoKin = kin?.length === 1 && !cursor.afterComma ? cursor.take('kin') : null;
    return kin && (alsoKin ? { kin, alsoKin } : { kin });
  },
];

const QUALIFIERS: Detail[] = [
  (cursor) => {
    const names = cursor.eat('named') ? list(cursor, 'name') : null;
    return names && { names };
  },
  (cursor) => {
    const notKin = cursor.eat('that is|are not a?', 'other than a?') ? cursor.take('kin') : null;
    return notKin ? { notKin } : null;
  },
  (cursor) => {
    const notNamed = cursor.eat('not named', 'other than a? card|unit? named?') ? cursor.take('name') : null;
    return notNamed ? { notNamed } : null;
  },
  (cursor) => {
    const nameHas = cursor.eat('with') ? cursor.take('name') : null;
    return nameHas && cursor.eat('in its|their|the card? name') ? { nameHas } : null;
  },
  (cursor) => {
    const sameNameAs = cursor.eat('with the same card? name as') ? subject(cursor) : null;
    return sameNameAs && { sameNameAs };
  },
  (cursor) => {
    const limitBreak = cursor.eat('with limit-break', 'that has limit-break') ? cursor.number() : null;
    return limitBreak ? { limitBreak } : null;
  },
  (cursor) => {
    const power = cursor.eat('with power') ? range(cursor) : null;
    return power && { power };
  },
  (cursor) =>
    cursor.oneOf<Partial<Group>>({
      'in|of the same column as this unit': { sameColumn: true },
      'that is|are being attacked': { role: 'target' },
      'that is attacking': { role: 'attacker' },
      'in|at rest': { rested: true },
      'in|at stand': { rested: false },
      'other than this unit|card': { other: true },
      'you have': { side: 'you' },
      'your opponent has': { side: 'opponent' },
    }),
  (cursor) => {
    if (!cursor.eat('in|from|on')) return null;
    const side = owner(cursor);
    const row = cursor.oneOf({ 'the? front row': 'front', 'the? back row': 'back' } as const);
    return row && (side ? { row, side } : { row });
  },
];

function head(cursor: Cursor, plural: boolean): Area | null {
  if (cursor.eat('vanguard or|and/or a? rear-guard', 'rear-guard or|and/or vanguard')) return 'unit';
  if (plural && cursor.eat('vanguard and rear-guard')) return 'unit';
  return cursor.oneOf<Area>({
    "vanguard|vanguard's": 'vanguard',
    "rear-guard|rear-guard's": 'rear-guard',
    guardian: 'guardian',
    "unit|unit's": 'unit',
    card: 'anywhere',
  });
}

/** Refuses to say one thing twice, which would drop the first. */
function add(group: Group, detail: Partial<Group>): boolean {
  const clashes = Object.keys(detail).some((key) =>
    key === 'side' ? group.side !== 'any' && group.side !== detail.side : key in group,
  );
  Object.assign(group, detail);
  return !clashes;
}

function location(cursor: Cursor): { side: Side; area: Area } | null {
  if (cursor.scope.looked && cursor.eat('from among? them', 'among them')) return { side: 'you', area: 'looked' };
  return cursor.eat('from|in|on') ? place(cursor) : null;
}

/** A description without its number. With `plural`, "vanguard and rear-guards" is one group. */
export function description(cursor: Cursor, plural = false): Group | null {
  const group: Group = { side: owner(cursor) ?? 'any', area: 'anywhere' };
  const start = cursor.at;
  for (let detail = cursor.first(ADJECTIVES); detail; detail = cursor.afterComma ? null : cursor.first(ADJECTIVES)) {
    if (!add(group, detail)) return null;
  }
  const names = cursor.at === start ? list(cursor, 'name') : null;
  if (names) group.names = names;
  const noun = names || (cursor.at > start && cursor.afterComma) ? null : head(cursor, plural);
  if (!noun && !names && !group.kin && !group.notKin && !group.grade) return null;
  group.area = noun ?? 'anywhere';

  let located = false;
  while (!cursor.afterComma) {
    const detail = cursor.first(QUALIFIERS);
    if (detail && !add(group, detail)) return null;
    if (detail) continue;
    const where = located ? null : cursor.attempt(location);
    if (!where) break;
    if (!['anywhere', 'unit', where.area].includes(group.area)) return null;
    if (where.side !== 'any' && !add(group, { side: where.side })) return null;
    group.area = where.area;
    located = true;
  }
  // "One of your <<Clan>>" is a unit.
  if (group.area === 'anywhere' && (group.side !== 'any' || group.row)) group.area = 'unit';
  return group;
}

/** A number and a description. */
export function pick(cursor: Cursor): Pick | null {
  const upTo = cursor.eat('up to');
  const other = cursor.eat('another 1?', '1 other of');
  const any = !other && cursor.eat('any number');
  const bare = cursor.tokens[cursor.at]?.type === 'name';
  const count = other || bare || cursor.eat('a') ? 1 : any ? DECK_SIZE : cursor.number();
  if (count === null) return null;
  const seen = cursor.scope.looked && cursor.eat('of them');
  if (!seen) cursor.eat('of');
  const group: Group | null = seen ? { side: 'you', area: 'looked' } : description(cursor, count > 1);
  if (!group) return null;
  if (other) group.other = true;
  return { group, min: upTo || any ? 0 : count, max: count };
}

/** "A, B, and C from your soul": the place named last is that of all. */
export function picks(cursor: Cursor): Pick[] | null {
  const first = pick(cursor);
  if (!first) return null;
  const more = cursor.attempt(() => {
    const items: Pick[] = [];
    while (items.length < 6) {
      const last = cursor.eat('and');
      const next = last || cursor.afterComma ? pick(cursor) : null;
      if (!next) return null;
      items.push(next);
      if (last) return items;
    }
    return null;
  });
  const all = [first, ...(more ?? [])];
  const { side, area: shared } = (all.at(-1) ?? first).group;
  for (const { group } of all) {
    if (group.side === 'any' && ['anywhere', 'unit'].includes(group.area)) Object.assign(group, { side, area: shared });
  }
  return all;
}

/** One card of a kind, as an event names it: "a vanguard", "your <<Clan>> vanguard". */
export function oneCard(cursor: Cursor): Group | null {
  const counted = cursor.attempt(pick);
  if (counted) return counted.min === 1 && counted.max === 1 ? counted.group : null;
  const definite =
    cursor.sees("your|opponent's", "the opponent's") || (cursor.sees('the vanguard') && cursor.eat('the'));
  return definite ? description(cursor) : null;
}

/** Words that point at cards already known. */
export function reference(cursor: Cursor): Subject | null {
  if (cursor.eat("this unit|card|unit's|card's")) return { kind: 'self' };
  if (
    cursor.scope.that?.kind === 'chosen' &&
    !cursor.scope.fielded &&
    cursor.sees("that|those|these unit|unit's|rear-guard")
  )
    return null;
  if (cursor.eat('it|them|they')) return cursor.scope.it;
  if (
    cursor.eat(
      "that|those|these unit|card|unit's|card's|rear-guard",
      'the chosen|revealed|called unit|card',
      'the unit|card called with|by this effect',
    )
  ) {
    return cursor.scope.that;
  }
  if (
    cursor.scope.looked &&
    cursor.eat('the rest of the card', 'the rest', 'the remaining|other card', 'the other|others')
  )
    return { kind: 'remainder' };
  return cursor.oneOf<Subject>({
    "the boosted|attacking unit|unit's": { kind: 'attacker' },
    "the attacked unit|unit's": { kind: 'target' },
    'the unit being attacked': { kind: 'target' },
    "the boosting unit|unit's": { kind: 'booster' },
    "the|its battle opponent|opponent's": { kind: 'battle-opponent' },
  });
}

export function topCards(cursor: Cursor): Extract<Subject, { kind: 'top' }> | null {
  const leading = cursor.eat('the top');
  const count = cursor.number() ?? (leading || cursor.eat('a') ? 1 : null);
  if (count === null || !cursor.eat(leading ? 'card of|from' : 'card from|on the? top of')) return null;
  const side = owner(cursor);
  return side && side !== 'any' && cursor.eat('deck') ? { kind: 'top', side, count } : null;
}

function everyCard(cursor: Cursor): Subject | null {
  const all = cursor.eat('all of? the?', 'each of');
  const group = all || cursor.sees('your') ? description(cursor, true) : null;
  // The cards of a hand or deck are never acted on unseen, except all of them at once.
  if (!group || ['anywhere', 'deck'].includes(group.area)) return null;
  return { kind: 'all', group };
}

/** What an effect acts on, with nothing to choose. */
export function subject(cursor: Cursor): Subject | null {
  return cursor.first<Subject>([reference, topCards, everyCard]);
}
