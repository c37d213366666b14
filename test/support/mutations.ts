import fc from 'fast-check';

type Branch = Record<string, unknown>;

const ODD = [
  undefined,
  null,
  -1,
  0,
  0.5,
  1e300,
  2 ** 32,
  '',
  '__proto__',
  'constructor',
  true,
  [],
  {},
  [[]],
  { kind: 'x' },
];

function places(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[...path, key], ...places(part, [...path, key])]);
}

/** The JSON of a good value, with one part replaced or removed, or with a piece of its text cut out. */
export function mutations(good: object) {
  const text = JSON.stringify(good);
  const replaced = fc
    .tuple(fc.constantFrom(...places(good)), fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 2 })))
    .map(([path, odd]) => {
      const value = JSON.parse(text) as Branch;
      path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, value)[path.at(-1)!] = odd;
      return JSON.stringify(value);
    });
  const cut = fc
    .tuple(fc.nat(text.length), fc.nat(12))
    .map(([at, length]) => text.slice(0, at) + text.slice(at + length));
  return fc.oneof({ arbitrary: replaced, weight: 4 }, { arbitrary: cut, weight: 1 });
}
