import { expect, test } from 'vitest';
import { Refusal } from '../../../../../shared/engine/refusal';
import type { Rule } from '../../../../../shared/games/first-blood/special-rules/rule';
import type { Skirmish } from '../skirmish';

interface Ruling {
  says: string;
  /** How the profile writes it, where that is more than its name. */
  written?: string;
  /** `rule` is the written rule, or nothing. Both runs get the same dice. */
  play(rule: string): Skirmish;
  see(fight: Skirmish): unknown;
  with: unknown;
  without: unknown;
  /** False where only the scenario acts on it. */
  logged?: false;
}

/** Plays each scene twice, so that a test cannot pass unless the rule makes the difference. */
export function rulings(rules: Rule[], cases: Record<string, Ruling>) {
  test('every rule has a ruling', () => {
    expect(Object.keys(cases).sort()).toEqual(rules.map(({ name }) => name).sort());
  });
  for (const [name, ruling] of Object.entries(cases)) {
    test(`${name} ${ruling.says}`, () => {
      const fight = ruling.play(ruling.written ?? name);
      expect(ruling.see(fight)).toEqual(ruling.with);
      expect(ruling.see(ruling.play(''))).toEqual(ruling.without);
      expect(ruling.with).not.toEqual(ruling.without);
      if (ruling.logged !== false) expect(fight.rulesAtWork).toContain(name);
    });
  }
}

export const woundsOf = (id: number) => (fight: Skirmish) => fight.warrior(id).wounds;
export const statusOf = (id: number) => (fight: Skirmish) => fight.warrior(id).status;
export const isBroken = (id: number) => (fight: Skirmish) => fight.warrior(id).broken;
export const attackDice = (fight: Skirmish) =>
  fight.all('roll').find(({ purpose }) => purpose === 'attack')?.faces.length ?? 0;

/** Gives an order that may be refused; the scene then stays as it was. */
export function attempt(fight: Skirmish, order: (fight: Skirmish) => unknown) {
  try {
    order(fight);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return fight;
}
