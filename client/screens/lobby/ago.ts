const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "just now", "5 minutes ago", "yesterday". */
export function ago(then: number, now: number): string {
  const elapsed = now - then;
  const [unit, length] = UNITS.find(([, length]) => elapsed >= length) ?? [];
  if (!unit || !length) return 'just now';
  return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(elapsed / length), unit);
}
