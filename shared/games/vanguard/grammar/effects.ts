// Sentences: actions in order, under "if", "you may" and "at the beginning of".

import { flatten, type Condition, type Effect, type Later } from '../ability';
import { action } from './actions';
import { condition } from './conditions';
import type { Cursor } from './cursor';
import { duration } from './grants';

const MAX_DEPTH = 6;
const OTHERWISE = ['and? if it|they is|are not', 'and? if not', 'and? otherwise'];

function guarded(test: Condition, then: Effect[], otherwise: Effect[] = []): Effect[] {
  return [{ kind: 'if', condition: test, then, otherwise }];
}

function endsSentence(cursor: Cursor): boolean {
  return (
    cursor.done ||
    cursor.sees('.|!') ||
    (cursor.scope.offered && cursor.sees('and? if you do') && !cursor.sees('and? if you do not'))
  );
}

function otherwiseFollows(cursor: Cursor): boolean {
  const found = cursor.attempt(() => {
    cursor.eat('.');
    return cursor.eat(...OTHERWISE) && (cursor.afterComma || !cursor.sees('a|grade')) ? true : null;
  });
  return found ?? false;
}

function conditional(cursor: Cursor, depth: number): Effect[] | null {
  const test = condition(cursor);
  const then = test && clauses(cursor, depth + 1, true);
  if (!test || !then) return null;
  const otherwise = otherwiseFollows(cursor) ? clauses(cursor, depth + 1) : [];
  return otherwise && guarded(test, then, otherwise);
}

function delayed(cursor: Cursor): Later | null {
  return cursor.oneOf({
    'at the beginning of the close step of that battle': 'close-step',
    'at the end of that|this|the battle': 'close-step',
    'at the beginning of the end phase of that|this turn': 'end-phase',
    'at the beginning of the end phase': 'end-phase',
    'at the beginning of your end phase': 'your-end-phase',
    'at the? end of that|this|the? turn': 'end-phase',
  } as const);
}

function clause(cursor: Cursor, depth: number): Effect[] | null {
  cursor.scope.until = duration(cursor) ?? cursor.scope.until;
  if (cursor.eat('if')) return conditional(cursor, depth);
  const at = delayed(cursor);
  if (at) {
    const effects = clauses(cursor, depth + 1);
    return effects && [{ kind: 'later', at, effects }];
  }
  if (cursor.eat('you may|can pay the|this? cost')) {
    cursor.scope.offered = true;
    return [{ kind: 'pay' }];
  }
  if (cursor.eat('you may|can')) {
    cursor.scope.offered = true;
    const effects = clauses(cursor, depth + 1);
    return effects && [{ kind: 'may', effects }];
  }
  const effects = action(cursor);
  // "Retire it at the end of that turn." With more after it, how much is put off would be a guess.
  const after =
    effects?.length === 1 && !cursor.afterComma
      ? cursor.attempt(() => {
          const when = delayed(cursor);
          return endsSentence(cursor) ? when : null;
        })
      : null;
  return effects && after ? [{ kind: 'later', at: after, effects }] : effects;
}

/** Clauses to the end of the sentence, or, within an "if", up to its "and if it is not". */
function clauses(cursor: Cursor, depth: number, withinIf = false): Effect[] | null {
  if (depth > MAX_DEPTH) return null;
  const effects: Effect[] = [];
  for (;;) {
    const next = clause(cursor, depth);
    if (!next) return null;
    effects.push(...next);
    if (endsSentence(cursor) || (withinIf && cursor.sees(...OTHERWISE))) return effects;
    // Whether a second "if" stands inside the first or beside it is not written down.
    if (withinIf && cursor.sees('and if')) return null;
    cursor.eat('and? then?');
  }
}

/** What hangs on an offer waits with it, where the offer is put off: "at the end of that battle, you may ...". */
function followOffer(effects: Effect[], outcome: Effect[]): void {
  const all = flatten(effects);
  const offer = all.filter(({ kind }) => kind === 'pay' || kind === 'may').at(-1);
  const later = all
    .filter((each) => each.kind === 'later')
    .find((each) => offer && flatten(each.effects).includes(offer));
  (later?.effects ?? effects).push(...outcome);
}

function sentences(cursor: Cursor, depth: number): Effect[] | null {
  if (depth > MAX_DEPTH) return null;
  const effects: Effect[] = [];
  while (!cursor.done) {
    cursor.scope.until = null;
    const offered = cursor.scope.offered && !cursor.sees('if you do not have');
    if (offered && cursor.eat('if you do not')) {
      const rest = clauses(cursor, depth + 1);
      if (!rest) return null;
      followOffer(effects, guarded({ kind: 'did' }, [], rest));
    } else if (offered && cursor.eat('and? if you do so?', 'if you did', 'if so')) {
      // The offer is answered: a second "if you do" would be about something else.
      cursor.scope.offered = false;
      const rest = cursor.done ? null : sentences(cursor, depth + 1);
      // An "if you do not" in there could be about either of two offers.
      if (!rest || rest.some((effect) => effect.kind === 'if' && effect.then.length === 0)) return null;
      followOffer(effects, guarded({ kind: 'did' }, rest));
      return effects;
    } else {
      cursor.eat('then');
      const next = clauses(cursor, depth);
      if (!next) return null;
      effects.push(...next);
    }
    cursor.eat('. .?', '!');
  }
  return effects;
}

function dependsOnWhatCameBefore(effect: Effect): boolean {
  if (effect.kind !== 'if') return true;
  const test = effect.condition;
  return test.kind === 'did' || (test.kind === 'is' && test.subject.kind === 'chosen');
}

/** All that is left of an ability. A leading "if" governs the whole of it. */
export function effects(cursor: Cursor): Effect[] | null {
  const all = sentences(cursor, 0);
  const [first, ...rest] = all ?? [];
  if (!all || !first) return null;
  if (first.kind !== 'if' || first.otherwise.length > 0 || !rest.every(dependsOnWhatCameBefore)) return all;
  return guarded(first.condition, [...first.then, ...rest]);
}

const PAYABLE: Effect['kind'][] = ['choose', 'move', 'retire', 'reveal', 'turn', 'flip', 'shuffle'];

/** A cost takes only what can pay it: a standing unit to rest, and no unit for two parts at once. */
function narrow(parts: Effect[]): void {
  const usesSelf = parts.some((part) => 'subject' in part && part.subject.kind === 'self');
  parts.forEach((part, index) => {
    const next = parts[index + 1];
    for (const { group } of part.kind === 'choose' ? part.picks : []) {
      if (next?.kind === 'turn') group.rested = !next.rested;
      if (next?.kind === 'flip') group.faceDown = !next.faceDown;
      if (next?.kind === 'retire' && group.area === 'unit') group.area = 'rear-guard';
      if (usesSelf) group.other = true;
    }
  });
}

/** The cost, if there is one. Its parts may share brackets or have their own, and a Blast needs none. */
export function cost(cursor: Cursor): Effect[] | null {
  const parts: Effect[] = [];
  cursor.eat('cost');
  for (let open = 0; open > 0 || cursor.sees('&? [', '&? (? counter-blast|soul-blast');) {
    cursor.eat('&|and');
    while (cursor.eat('[|(')) open++;
    const next = action(cursor);
    if (!next) return null;
    parts.push(...next);
    while (cursor.eat(']|)')) open = Math.max(0, open - 1);
    if (cursor.sees('when')) open = 0;
  }
  cursor.eat(':');
  narrow(parts);
  // Two unnamed picks from one place could each be payable and not both, so they are left to the players.
  const chosen = parts.flatMap((part) => (part.kind === 'choose' ? part.picks : []));
  const overlap =
    chosen.length > 8 ||
    chosen.some((a) =>
      chosen.some((b) => a !== b && a.group.area === b.group.area && !(a.group.names && b.group.names)),
    );
  return !overlap && flatten(parts).every((part) => PAYABLE.includes(part.kind)) ? parts : null;
}
