import type { Figure } from './figure';

/** Inches from the table to the top of its head, weapons aside: for picking, and for hanging badges. */
export function figureHeight({ look }: Pick<Figure, 'look'>): number {
  if ('monster' in look) return look.monster === 'great-wolf' ? 1.5 : 3.6;
  if (look.mount) return 2.2;
  return { short: 1.15, normal: 1.4, brute: 2.15, giant: 3.7 }[look.stature ?? 'normal'];
}
