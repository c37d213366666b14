// Shorthand for writing a clan's cards. Shields follow the grade, as they do in print.

import type { Card, DeckEntry, TriggerKind } from '../card';

interface Look {
  name: string;
  race: string;
  icon: string;
}

interface ClanWriter {
  unit(count: number, grade: number, power: number, look: Look, ...abilities: string[]): DeckEntry;
  trigger(kind: TriggerKind, look: Look, ...abilities: string[]): DeckEntry;
  sentinel(count: number, look: Look): DeckEntry;
}

export const FORERUNNER =
  '[AUTO]:Forerunner (When a unit of the same clan rides this unit, you may call this card to (RC).)';

export function clanWriter(clan: string): ClanWriter {
  const entry = (
    count: number,
    look: Look,
    values: Pick<Card, 'grade' | 'power' | 'shield' | 'trigger'>,
    abilities: string[],
  ): DeckEntry => ({
    count,
    card: { ...look, clan, critical: 1, ...values, text: abilities.join('\n') },
  });
  return {
    unit: (count, grade, power, look, ...abilities) =>
      entry(count, look, { grade, power, shield: [10000, 5000, 5000][grade] ?? null, trigger: null }, abilities),
    trigger: (kind, look, ...abilities) =>
      entry(
        4,
        look,
        { grade: 0, power: abilities.length > 0 ? 4000 : 5000, shield: kind === 'draw' ? 5000 : 10000, trigger: kind },
        abilities,
      ),
    sentinel: (count, look) =>
      entry(count, look, { grade: 1, power: 6000, shield: 0, trigger: null }, [
        '[CONT]:Sentinel',
        `[AUTO]:[Choose a <<${clan}>> from your hand, and discard it] When this unit is placed on (GC), you may pay the cost. If you do, choose one of your <<${clan}>> that is being attacked, and that unit cannot be hit until end of that battle.`,
      ]),
  };
}
