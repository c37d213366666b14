import type { ZodType } from 'zod';
import { type Source, Unreadable } from '../engine/list-rules';

/** The value of a source that looks like JSON, or undefined for any other text. */
export function readJson({ name, text }: Source): unknown {
  if (!/^\s*(\{|\[\s*[{\]"[])/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(message)?.[1];
    const place = position ? `, line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new Unreadable(`${name}${place}: this JSON is broken or cut short.`);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads JSON of one exact shape. `what` names it, as in "a Firmament deck". */
export function readJsonAs<Value>(source: Source, schema: ZodType<Value>, what: string): Value {
  const json = readJson(source);
  if (json === undefined) throw new Unreadable(`${source.name} is not ${what}: it is not JSON.`);
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const [issue] = error.issues;
  throw new Unreadable(`${source.name} is not ${what}: at ${issue?.path.join('.') || 'the top'}, ${issue?.message}.`);
}
