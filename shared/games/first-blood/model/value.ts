// A number that can explain itself: "3 dice: 2 Attacks, +1 Inspired".

export interface Contribution {
  /** A stat, status, terrain trait, Spell, Upgrade or Special Rule, by name. */
  source: string;
  /** 0 where the source acts by preventing something. */
  amount: number;
  /** What it prevents, such as "ignores Terrifying". */
  note?: string;
}

export interface Value {
  total: number;
  parts: Contribution[];
}

/** No value drops below 0. */
export function sumOf(parts: Contribution[]): Value {
  let total = 0;
  for (const part of parts) total += part.amount;
  return { total: Math.max(0, total), parts };
}

export function explain({ parts }: Value): string {
  return parts
    .map(({ source, amount, note }, index) => {
      if (note !== undefined && amount === 0) return `${source} ${note}`;
      const sign = amount < 0 ? '−' : index > 0 ? '+' : '';
      return `${sign}${Math.abs(amount)} ${source}`;
    })
    .join(', ');
}
