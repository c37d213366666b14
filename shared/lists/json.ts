// JSON as people edit it by hand: comments and trailing commas pass, and each object remembers its line.
import { stripComments, visit } from 'jsonc-parser';
import { type Source, Unreadable } from '../engine/list-rules';

type Container = unknown[] | Record<string, unknown>;

const DEEPEST = 40;
const lines = new WeakMap<object, number>();

/** The value of a source that looks like JSON, or undefined for any other text. */
export function readJson({ name, text }: Source): unknown {
  if (!/^\s*(\{|\[\s*[{\]"“[])/.test(stripComments(text.slice(0, 4000)))) return undefined;
  const whole: unknown[] = [];
  const open: Container[] = [whole];
  let key = '';
  const refuse = (line: number, cause: string): never => {
    throw new Unreadable(`${name}, line ${line + 1}: this JSON is ${cause}.`);
  };
  function add(value: unknown): void {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent && key !== '__proto__') parent[key] = value;
  }
  function begin(container: Container, line: number): void {
    add(container);
    lines.set(container, line + 1);
    if (open.push(container) > DEEPEST) refuse(line, 'nested too deeply');
  }
  visit(
    // A word processor curls every quote.
    text.includes('"') ? text : text.replace(/[“”]/g, '"'),
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (property) => void (key = property),
      onLiteralValue: add,
      onError: (_code, _offset, _length, line) => refuse(line, 'broken or cut short'),
    },
    { allowTrailingComma: true },
  );
  return whole[0];
}

/** The line on which an object of `readJson`'s begins. */
export function lineOf(value: unknown): number | null {
  return (isRecord(value) && lines.get(value)) || null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
