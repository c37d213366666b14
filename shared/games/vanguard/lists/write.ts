// Decks and card pools as files that read back unchanged.

import { capitalised } from '../../../engine/words';
import { writeSheet } from '../../../lists/sheet';
import type { Card, Deck } from '../card';

const HEADINGS = ['Name', 'Clan', 'Race', 'Grade', 'Power', 'Shield', 'Critical', 'Trigger', 'Text', 'Number', 'Icon'];

function cells({
  name,
  clan,
  race,
  grade,
  power,
  shield,
  critical,
  trigger,
  text,
  number,
  icon,
}: Card): (string | number)[] {
  return [name, clan, race, grade, power, shield, critical, trigger && capitalised(trigger), text, number, icon].map(
    (cell) => cell ?? '',
  );
}

export function poolCsv(cards: readonly Card[]): string {
  return writeSheet(HEADINGS, cards.map(cells));
}

export function poolJson(cards: readonly Card[]): string {
  return `${JSON.stringify({ cards }, null, 2)}\n`;
}

export function deckCsv({ name, plan = '', entries, starter }: Deck): string {
  const rows = entries.map(({ card, count }, at) => {
    return [count, ...cells(card), card.name === starter ? 'yes' : '', name, at === 0 ? plan : ''];
  });
  return writeSheet(['Count', ...HEADINGS, 'Starter', 'Deck', 'Plan'], rows);
}

/** Names alone, for a forum. */
export function deckText({ name, entries, starter }: Deck): string {
  const lines = entries.map(({ card, count }) => {
    const kind = card.trigger && card.trigger !== 'unknown' ? ` (${capitalised(card.trigger)})` : '';
    return `${count} ${card.name}${kind}${card.name === starter ? ' (FV)' : ''}`;
  });
  return `${[`Deck name: ${name}`, ...lines].join('\n')}\n`;
}
