// Every coordinate and length on the table is a whole number of hundredths of a millimetre,
// so that both inches and base sizes are exact.

export const MILLIMETRE = 100;
export const INCH = 2540;

/** The one allowance for rounding, 0.05 mm: it decides touching, overlapping and "within". */
export const TOLERANCE = 5;

export interface Point {
  x: number;
  y: number;
}

export function inches(count: number): number {
  return Math.round(count * INCH);
}

export function toInches(length: number): number {
  return length / INCH;
}

/** The point at these coordinates in inches. */
export function pointAt(x: number, y: number): Point {
  return { x: inches(x), y: inches(y) };
}

/** A length as a player reads it, such as `4.5"`. */
export function formatInches(length: number): string {
  return `${Number(toInches(length).toFixed(2))}"`;
}

/** "Within" includes the limit. */
export function within(length: number, limit: number): boolean {
  return length <= limit + TOLERANCE;
}

export function touches(gap: number): boolean {
  return within(gap, 0);
}

export function overlaps(gap: number): boolean {
  return gap < -TOLERANCE;
}
