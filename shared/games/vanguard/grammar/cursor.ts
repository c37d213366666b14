// A place in an ability's tokens. A reader that fails returns null, and `attempt` puts the place back.

import type { Compiled, Duration, Side, Subject } from '../ability';
import type { Token } from './tokens';

interface Slot {
  words: string[];
  optional: boolean;
}

/** What the words read so far mean for those to come. */
export interface Scope {
  /** What "it" and "them" point at. */
  it: Subject | null;
  /** What "that unit" points at, which is never this unit. */
  that: Subject | null;
  /** Set by a leading "Until end of turn". */
  until: Duration | null;
  /** Who acts: the opponent after "your opponent chooses". */
  actor: 'you' | 'opponent';
  /** Who "his or her" is: the opponent, but each in turn after "each player". */
  third: 'you' | 'opponent';
  /** Whose the chosen cards are. */
  whose: Side;
  /** Whether the chosen cards are units, so that "that unit" can mean them. */
  fielded: boolean;
  looked: boolean;
  offered: boolean;
}

const patterns = new Map<string, Slot[]>();

function slotsOf(pattern: string): Slot[] {
  let slots = patterns.get(pattern);
  if (!slots) {
    slots = pattern
      .split(' ')
      .map((slot) => ({ words: slot.replace(/\?$/, '').split('|'), optional: slot.endsWith('?') }));
    patterns.set(pattern, slots);
  }
  return slots;
}

export class Cursor {
  at = 0;
  scope: Scope = {
    it: null,
    that: null,
    until: null,
    actor: 'you',
    third: 'opponent',
    whose: 'any',
    fielded: false,
    looked: false,
    offered: false,
  };

  constructor(
    readonly tokens: readonly Token[],
    /** Compiles the ability quoted between two offsets of the text. */
    readonly quote: (from: number, to: number) => Compiled | null,
  ) {}

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  get afterComma(): boolean {
    return this.tokens[this.at]?.afterComma ?? false;
  }

  /** Takes a run of words, all or none. In a pattern, `a|b` is either and `a?` is optional. */
  eat(...alternatives: string[]): boolean {
    return alternatives.some((pattern) => {
      let at = this.at;
      for (const { words, optional } of slotsOf(pattern)) {
        const token = this.tokens[at];
        if (token && (token.type === 'word' || token.type === 'number') && words.includes(token.text)) at++;
        else if (!optional) return false;
      }
      this.at = at;
      return true;
    });
  }

  sees(...alternatives: string[]): boolean {
    const { at } = this;
    const found = this.eat(...alternatives);
    this.at = at;
    return found;
  }

  /** The meaning of the first pattern of a table that comes next. */
  oneOf<T>(table: Record<string, T>): T | null {
    for (const pattern in table) if (this.eat(pattern)) return table[pattern] ?? null;
    return null;
  }

  take(type: 'name' | 'kin' | 'number'): string | null {
    const token = this.tokens[this.at];
    if (token?.type !== type) return null;
    this.at++;
    return token.text;
  }

  number(): number | null {
    const text = this.take('number');
    return text === null ? null : Number(text);
  }

  attempt<T>(read: (cursor: Cursor) => T | null): T | null {
    const { at } = this;
    const scope = { ...this.scope };
    const result = read(this);
    if (result === null) {
      this.at = at;
      this.scope = scope;
    }
    return result;
  }

  /** The result of the first reader that succeeds. */
  first<T>(readers: readonly ((cursor: Cursor) => T | null)[]): T | null {
    for (const read of readers) {
      const result = this.attempt(read);
      if (result !== null) return result;
    }
    return null;
  }
}
