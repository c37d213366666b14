import { refuse } from '../engine/refusal';

function inspect(value: unknown, levelsLeft: number, nesting: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (levelsLeft === 0) refuse(`It is nested more than ${nesting} deep.`);
  if (Object.hasOwn(value, '__proto__')) refuse('It has a field called __proto__.');
  for (const part of Object.values(value)) inspect(part, levelsLeft - 1, nesting);
}

/** Parses JSON from outside, which must be safe to copy and to walk recursively. */
export function parseJson(text: string, nesting: number): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('It is not JSON, or it is cut short.');
  }
  inspect(value, nesting, nesting);
  return value;
}
