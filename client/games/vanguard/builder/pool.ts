import type { Source } from '../../../../shared/engine/list-rules';
import type { Card } from '../../../../shared/games/vanguard/card';
import { catalogueOf } from '../../../../shared/games/vanguard/lists/catalogue';
import { readRows, triggerKind } from '../../../../shared/games/vanguard/lists/rows';
import { nameKey } from '../../../../shared/lists/names';

/** The key under which the deck reader asks for a card's trigger kind. */
export function triggerKey({ name }: Card): string {
  return `trigger:${nameKey(name)}`;
}

/** One card for each printing that plays differently, with the trigger kinds and races that the player has supplied. */
export function poolCards(pool: Source, replies: Record<string, string>): Card[] {
  const printings = readRows(pool)?.rows.flatMap(({ printing }) => printing ?? []) ?? [];
  return [...catalogueOf(printings).values()].flat().map(({ card }) => ({
    ...card,
    race: card.race ?? replies[`race:${nameKey(card.name)}`] ?? null,
    trigger: (card.trigger === 'unknown' && triggerKind(replies[triggerKey(card)] ?? '')) || card.trigger,
  }));
}
