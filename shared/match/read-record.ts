// Where a file becomes a record. Only its frame is checked: states and events are the game's, and are only shown.
import { z } from 'zod';
import { Unreadable } from '../engine/list-rules';
import { Refusal } from '../engine/refusal';
import { isRecord } from '../lists/json';
import { parseJson } from './json';
import { BadPatch, patched } from './patch';
import { type MatchRecord, RECORD_FORMAT } from './record';
import { causeSchema, checked } from './requests';

export const MOST_RECORD_BYTES = 64 * 1024 * 1024;
const MOST_NESTING = 64;

const count = z
  .int()
  .min(0)
  .lt(2 ** 32);
const seat = z.int().min(0).max(7);
const kinded = z.object({ kind: z.string() });
const result = z.object({ winners: z.array(seat), reason: z.string() }).nullable();
const path = z
  .array(z.union([z.string(), count]))
  .min(1)
  .max(MOST_NESTING);
const roll = z.object({ seat, sides: count.min(1).max(1000), faces: z.array(count), counter: count });
const event = kinded.extend({
  text: z.string().optional(),
  notes: z.array(z.string()).optional(),
  rolls: z.array(roll).optional(),
});

const move = z.object({
  cause: causeSchema,
  patch: z.array(z.tuple([path], z.unknown())),
  told: z.array(z.object({ event, seats: z.array(seat).optional(), others: event.optional() })),
  draws: z.object({ counter: count, ranges: z.array(count.min(1)), values: z.array(count) }).optional(),
});

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.string(),
  options: z.record(z.string(), z.string()),
  seats: z
    .array(z.object({ name: z.string(), bot: z.string().nullable(), list: z.string() }))
    .min(1)
    .max(8),
  lists: z.array(z.object({ name: z.string() })).optional(),
  start: z.object({ fixed: z.object({}), stack: z.array(kinded), result }),
  moves: z.array(move).min(1),
  seals: z.array(
    z.object({
      counter: count,
      commitment: z.string(),
      contributions: z.array(z.string()),
      secret: z.string().nullable(),
    }),
  ),
  result,
  digest: z.string(),
});

/** Throws `Unreadable`, with the cause. */
export function readRecord(text: string): MatchRecord {
  if (text.length > MOST_RECORD_BYTES) {
    throw new Unreadable(`This file is over ${MOST_RECORD_BYTES / 1024 / 1024} MB, the most that a record may be.`);
  }
  try {
    const value = parseJson(text.replace(/^\ufeff/, ''), MOST_NESTING);
    if (!isRecord(value) || value.musterhall !== 'record' || typeof value.format !== 'number') {
      throw new Unreadable('This is not a Musterhall record.');
    }
    if (value.format > RECORD_FORMAT) {
      throw new Unreadable(
        `This record is in format ${value.format}, newer than this program. Update Musterhall to open it.`,
      );
    }
    checked(recordSchema, value, 'It is damaged');
    const record = value as unknown as MatchRecord;
    record.moves.reduce((state, { patch }) => patched(state, patch), record.start);
    return record;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof BadPatch)) throw error;
    throw new Unreadable(`This file cannot be read as a record. ${error.message}`);
  }
}
