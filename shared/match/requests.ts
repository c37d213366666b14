// Where unchecked input becomes a request. Answers, commands and lists go on to their game's own schemas.
import { z, type ZodType } from 'zod';
import { refuse } from '../engine/refusal';
import { parseJson } from './json';
import {
  type Action,
  type Cause,
  type JoinOptions,
  MOST_CHAT_LETTERS,
  MOST_NAME_LETTERS,
  type NewTable,
  type PlayOn,
} from './protocol';

const MOST_SEATS = 8;
/** Far above any real match. */
const MOST_SCRIPTED_MOVES = 10_000;

/** One line of text, without control characters or those that reverse what follows them. */
function line(what: string, most: number): ZodType<string> {
  return z
    .string()
    .max(most, `${what} can have at most ${most} letters`)
    .transform((text) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim())
    .pipe(z.string().min(1, `${what} cannot be empty`));
}

const word = z.string().max(80);
const name = line('A name', MOST_NAME_LETTERS);
const seat = z.int().min(0).lt(MOST_SEATS);
const hex = z.string().regex(/^[0-9a-f]{32,64}$/, 'It must be 32 to 64 hex digits');
const options = z.record(word, word);
const kinded = z.looseObject({ kind: word });
const wholeList = z.looseObject({ name: z.string() });
const list = z.union([z.string().max(200), wholeList]);
const clock = z
  .object({ minutes: z.number().min(1).max(600), incrementSeconds: z.number().min(0).max(600) })
  .nullable();

const actionSchema: ZodType<Action> = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('answer'), decision: word, answer: kinded }),
    z.object({ kind: z.literal('command'), command: kinded }),
    z.object({ kind: z.literal('sit'), name, seat: seat.optional() }),
    z.object({ kind: z.literal('rename'), seat, name }),
    z.object({ kind: z.literal('list'), seat, list }),
    z.object({ kind: z.literal('bot'), seat, level: word }),
    z.object({
      kind: z.literal('terms'),
      seats: z.int().optional(),
      options: options.optional(),
      clock: clock.optional(),
      listed: z.boolean().optional(),
    }),
    z.object({ kind: z.literal('ready'), entropy: hex }),
    z.object({ kind: z.literal('consent'), proposal: z.int(), accept: z.boolean(), always: z.boolean().optional() }),
    z.object({ kind: z.literal('claim'), seat, remedy: z.enum(['win', 'bot']) }),
    z.object({ kind: z.literal('chat'), text: line('A message', MOST_CHAT_LETTERS) }),
    z.object({ kind: z.literal('signal'), signal: z.unknown() }),
    z.object({ kind: z.literal('stand'), seat }),
    z.object({ kind: z.literal('look'), seat }),
    z.object({ kind: z.enum(['unready', 'undo', 'concede', 'hint', 'rematch', 'reseal', 'transfer', 'heartbeat']) }),
  ],
  'There is no such request',
);

export const tokenSchema = hex;

export const joinSchema: ZodType<JoinOptions> = z.object({
  token: hex,
  name: name.optional().catch(undefined),
  transfer: word.optional(),
});

export const newTableSchema: ZodType<NewTable> = z.object({
  game: word,
  name,
  quick: z.boolean().optional(),
  seats: z
    .array(z.object({ holder: z.enum(['me', 'open', 'bot']), level: word.optional(), list: list.optional() }))
    .max(MOST_SEATS)
    .optional(),
  options: options.optional(),
  clock: clock.optional(),
  listed: z.boolean().optional(),
});

export const causeSchema: ZodType<Cause> = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['start', 'notice']) }),
  z.object({ kind: z.literal('answer'), seat, answer: kinded }),
  z.object({ kind: z.literal('command'), seat, command: kinded, agreed: z.literal(true).optional() }),
  z.object({ kind: z.literal('concede'), seat }),
  z.object({ kind: z.literal('join'), seat, name: z.string() }),
  z.object({ kind: z.literal('undo'), seat, from: z.int().min(0) }),
]);

const script = z.object({
  game: word,
  options,
  // A table adds a number to a name that is taken.
  seats: z.array(z.object({ name: line('A name', MOST_NAME_LETTERS + 2), bot: z.boolean(), list: wholeList })),
  secret: hex,
  contributions: z.array(hex).max(MOST_SEATS),
  causes: z.array(causeSchema).max(MOST_SCRIPTED_MOVES),
  position: hex,
});

export const playOnSchema: ZodType<PlayOn> = z.object({
  from: z.union([z.object({ table: word, move: z.int().min(0) }), z.object({ script })]),
  seat,
  level: word.optional(),
});

/** Refuses a value that does not fit, naming the first place where it does not. */
export function checked<Value>(schema: ZodType<Value>, value: unknown, complaint: string): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const [issue] = error.issues;
  const place = issue?.path.length ? ` (at ${issue.path.join('.').slice(0, 100)})` : '';
  return refuse(`${complaint}. ${issue?.message.slice(0, 200).replace(/\.$/, '')}${place}.`);
}

const compiledSchemas = new WeakMap<ZodType, ZodType>();

/** The same schema, several times as quick. It is for the server alone: a browser's Content-Security-Policy forbids it. */
export function compiled<Value>(schema: ZodType<Value>): ZodType<Value> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as ZodType<Value>;
}

/** The id comes out first, so that even a malformed request's reply can name it. */
export function readRequest(text: string, nesting: number): { id: number | null; action(): Action } {
  const value = parseJson(text, nesting);
  const id = typeof value === 'object' && value !== null && 'id' in value ? value.id : null;
  return {
    id: typeof id === 'number' ? id : null,
    action: () => checked(compiled(actionSchema), value, 'That request is malformed'),
  };
}
