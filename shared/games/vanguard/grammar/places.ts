// Whose, where and how many: the small words that the other parts share.

import type { Area, Range, Side } from '../ability';
import type { Cursor } from './cursor';

const AREAS: Record<string, Area> = {
  'hand|(hand)': 'hand',
  'soul|(soul)': 'soul',
  'deck|(deck)': 'deck',
  'drop zone': 'drop',
  '(drop)': 'drop',
  'damage zone': 'damage',
  '(damage)': 'damage',
  'bind zone': 'bind',
  '(bind)': 'bind',
  '(vc)': 'vanguard',
  '(rc)': 'rear-guard',
  '(gc)': 'guardian',
  'vanguard circle': 'vanguard',
  'rear-guard circle': 'rear-guard',
  'guardian circle': 'guardian',
  field: 'unit',
};

export function area(cursor: Cursor): Area | null {
  return cursor.oneOf(AREAS);
}

export function owner(cursor: Cursor): Side | null {
  if (cursor.eat("your|a|the? opponent's")) return 'opponent';
  if (cursor.eat('his or her', 'his / her', 'his|her|their')) return cursor.scope.third;
  return cursor.eat('your') ? 'you' : null;
}

/** "your soul", "the drop zone", "a (RC)". */
export function place(cursor: Cursor): { side: Side; area: Area } | null {
  const side = owner(cursor) ?? 'any';
  if (side === 'any') cursor.eat("its owner's", 'the|a');
  const found = area(cursor);
  return found && { side, area: found };
}

/** What follows a number: "or less", "or more", or nothing for exactly. */
export function bound(cursor: Cursor, value: number): Range {
  if (cursor.eat('or less|lower|fewer')) return { max: value };
  return cursor.eat('or greater|more|higher') ? { min: value } : { min: value, max: value };
}

export function range(cursor: Cursor): Range | null {
  const limit = cursor.oneOf({
    'at least': 'min',
    'greater|more than or equal to': 'min',
    'at most': 'max',
    'less than or equal to': 'max',
  });
  if (limit) {
    const value = cursor.number();
    return value === null ? null : { [limit]: value };
  }
  const open = cursor.oneOf({ 'greater|more than': 1, 'less|fewer than': -1 });
  const value = cursor.number();
  if (value === null) return null;
  if (open === null) return bound(cursor, value);
  return open > 0 ? { min: value + 1 } : { max: value - 1 };
}
