// A list on its way in: what the player has supplied so far, and what the game makes of it.
import type { Game, GameTypes } from '../../../shared/engine/game';
import { Unreadable, type Question, type Reading, type Source } from '../../../shared/engine/list-rules';
import { MOST_FILE_BYTES, decodeSource } from '../../../shared/lists/decode';

export type List = GameTypes['list'];

export interface Draft {
  source: Source | null;
  pools: Source[];
  /** Kept with their questions, so that a reply can be changed after its question has gone. */
  replies: { question: Question; value: string }[];
}

export interface Outcome {
  reading?: Reading<List>;
  error?: string;
}

export function readDraft(game: Game, { source, pools, replies }: Draft): Outcome {
  if (!source) return {};
  try {
    const values = Object.fromEntries(replies.map(({ question, value }) => [question.key, value]));
    return { reading: game.lists.read(source, pools, values) };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.message };
    throw error;
  }
}

/** A file is a pool or the list itself, whichever the game takes it for. */
export function withSource(game: Game, draft: Draft, source: Source): Draft {
  if (game.lists.read(source, draft.pools, {}).kind === 'list') return { ...draft, source };
  return { ...draft, pools: [...draft.pools.filter(({ name }) => name !== source.name), source] };
}

export function withReply(draft: Draft, question: Question, value: string): Draft {
  const others = draft.replies.filter((reply) => reply.question.key !== question.key);
  return { ...draft, replies: value === '' ? others : [...others, { question, value }] };
}

/** Open and answered questions together, in an order that answering does not change. */
export function questionsOf(draft: Draft, reading: Reading<List>): Question[] {
  const all = [...reading.questions, ...draft.replies.map(({ question }) => question)];
  const distinct = [...new Map(all.map((question) => [question.key, question])).values()];
  return distinct.sort((one, other) => (one.line ?? 0) - (other.line ?? 0) || one.key.localeCompare(other.key));
}

export async function sourceOf(file: File): Promise<Source> {
  // One byte over the limit is enough to refuse a huge file without reading it.
  const head = await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer();
  return decodeSource(file.name, new Uint8Array(head));
}
