import { seededRandom } from '../../shared/engine/random';

/** A generator whose next d6 faces the test dictates. Running out of faces is a failure; other draws are seeded. */
export function scriptedDice(...faces: number[]) {
  const other = seededRandom('scripted');
  const dice = {
    counter: 0,
    faces,
    script: (...more: number[]) => void faces.push(...more),
    below(range: number) {
      dice.counter++;
      if (range !== 6) return other.below(range);
      const face = faces.shift();
      if (face === undefined) throw new Error('The rules rolled more dice than the test scripted.');
      return face - 1;
    },
  };
  return dice;
}
