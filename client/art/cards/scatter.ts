/** Repeatable variety for the painters: the same name always gets the same stars and hills. */

export function hashText(text: string): number {
  let hash = 2166136261;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  return hash >>> 0;
}

/** Numbers in [0, 1). */
export type Scatter = () => number;

export function scatter(seed: string): Scatter {
  let state = hashText(seed);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) / 2 ** 24;
  };
}
