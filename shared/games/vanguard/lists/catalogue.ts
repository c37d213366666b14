// Every card that a deck list can name, with its differing printings side by side.

import { Unreadable, type Problem, type Source } from '../../../engine/list-rules';
import { nameKey } from '../../../lists/names';
import { poolNotes } from '../../../lists/sheet';
import type { Card } from '../card';
import { DECKS } from '../decks';
import { abilitiesOf } from '../library';
import { readRows, type Printing } from './rows';

/** Printings of one name that play alike. */
export interface Version extends Printing {
  numbers: string[];
  /** Each wording met, the card's own first. */
  wordings: string[];
}

export type Catalogue = Map<string, Version[]>;

/** Equal for two printings that differ only in spelling. */
function behaviourOf(card: Card): string {
  const abilities = abilitiesOf(card).map((ability) => (ability.kind === 'manual' ? nameKey(ability.text) : ability));
  return JSON.stringify(
    [nameKey(card.clan), card.grade, card.power, card.shield, card.critical, abilities],
    (key, value: unknown) => (key === 'text' ? undefined : value),
  );
}

function knownTrigger({ trigger }: Card): string | null {
  return trigger === 'unknown' ? null : trigger;
}

export function catalogueOf(printings: Iterable<Printing>): Catalogue {
  const catalogue: Catalogue = new Map();
  const byBehaviour = new Map<string, Version>();
  for (const { card, typed } of printings) {
    const name = nameKey(card.name);
    const plain = `${name} ${behaviourOf(card)}`;
    const [first, second] = [byBehaviour.get(plain)?.card, card].map((each) => each && knownTrigger(each));
    const key = first && second && first !== second ? `${plain} ${second}` : plain;
    const twin = byBehaviour.get(key);
    if (twin) {
      // One pool may know the race or trigger kind that another lacks.
      twin.card = {
        ...twin.card,
        race: twin.card.race ?? card.race,
        trigger: second ? card.trigger : (twin.card.trigger ?? card.trigger),
      };
      twin.typed ||= typed;
      if (card.number) twin.numbers.push(card.number);
      if (twin.wordings.length < 5 && !twin.wordings.includes(card.text)) twin.wordings.push(card.text);
    } else {
      const version = { card, typed, numbers: card.number ? [card.number] : [], wordings: [card.text] };
      byBehaviour.set(key, version);
      if (!catalogue.get(name)?.push(version)) catalogue.set(name, [version]);
    }
  }
  return catalogue;
}

/** The player's pools, over the cards that ship. */
export function lookUpIn(pools: Source[]): { catalogue: Catalogue; notes: Problem[] } {
  let notes: Problem[] = [];
  const loaded = pools.flatMap((pool) => {
    const { rows = [], problems = [] } = readRows(pool) ?? {};
    const printings = rows.flatMap(({ printing }) => printing ?? []);
    notes = notes.concat(poolNotes(pool, problems));
    if (printings.length === 0)
      throw new Unreadable(
        `${pool.name} is not a Vanguard card pool: it needs each card's name, clan, grade, power and shield.`,
      );
    return printings;
  });
  const shipped = DECKS.flatMap(({ entries }) => entries.map(({ card }) => ({ card, typed: true })));
  return { catalogue: new Map([...catalogueOf(shipped), ...catalogueOf(loaded)]), notes };
}

/** "BT01-001" and "BT01/001EN" are one number. */
export function numberKey(number: string): string {
  return nameKey(number).replace(/en$/, '');
}

export function describe({ card, numbers }: Version): string {
  const values = `grade ${card.grade}, ${card.power} power${knownTrigger(card) ? `, ${card.trigger} trigger` : ''}`;
  return `${numbers[0] ?? 'No number'} (${values}): ${card.text.replace(/\n/g, ' ') || 'no abilities'}`;
}
