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
