// A list on its way in, and what the game makes of it given the player's pools and earlier replies.
import type { Game, GameTypes } from '../../../shared/engine/game';
import { Unreadable, type Question, type Reading, type Source } from '../../../shared/engine/list-rules';
import { MOST_FILE_BYTES, decodeSource } from '../../../shared/lists/decode';

export interface Inquiry {
  reading: Reading<GameTypes['list']>;
  /** Open and answered alike, so that a remembered reply is seen and can be changed. */
  questions: Question[];
}

/** An order that answering does not change. What concerns the whole list comes last. */
export function byLine(one: { line: number | null }, other: { line: number | null }): number {
  return (one.line ?? Number.MAX_SAFE_INTEGER) - (other.line ?? Number.MAX_SAFE_INTEGER);
}

/** A reply can raise a further question, so the remembered ones are given a round at a time, as they are asked for. */
export function inquire(game: Game, source: Source, pools: Source[], remembered: Record<string, string>): Inquiry {
  const asked = new Map<string, Question>();
  const given: Record<string, string> = {};
  for (;;) {
    const reading = game.lists.read(source, pools, given);
    const fresh = reading.questions.filter(({ key }) => !asked.has(key));
    for (const question of fresh) asked.set(question.key, question);
    const answered = Object.entries(remembered).filter(([key]) => fresh.some((question) => question.key === key));
    if (answered.length === 0) return { reading, questions: [...asked.values()].sort(byLine) };
    Object.assign(given, Object.fromEntries(answered));
  }
}

/** The refusal, in place of the value, for what cannot be read at all. */
export function orRefusal<Value>(read: () => Value): Value | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

/** A row whose own stats are faulty is mended in the list, since no pool would be consulted for it. */
export function unknownNames({ entries }: Inquiry['reading']): string[] {
  const unknown = entries.filter(({ name, known, faulty }) => name !== '' && known === false && !faulty);
  return [...new Set(unknown.map(({ name }) => name))];
}

export async function sourceOf(file: File): Promise<Source> {
  // One byte over the limit is enough to refuse a huge file without reading it.
  const head = await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer();
  return decodeSource(file.name, new Uint8Array(head));
}
