// The part of a builder that is the same for every game whose lists are a hero and some cards.
import { isCard, type HeroDeckFiles, type Typed } from '../../../shared/lists/hero-deck';
import type { Builder, Named } from '../builder';
import { sameName } from '../definitions';
import { replaced, stepped, type Bounds } from './counts';

type Common = 'lines' | 'step' | 'replace' | 'shipped' | 'readPool' | 'kinds' | 'listFormats' | 'poolFormats';

export function heroDeckBuilder<Card extends Typed, Hero extends Named, List extends Named>(
  files: HeroDeckFiles<Card, Hero, List>,
  { bounds, card: blankCard, hero: blankHero }: { bounds: Bounds; card: Card; hero: Hero },
): Pick<Builder<List, Card | Hero>, Common> {
  const { format } = files;
  return {
    lines(list) {
      const { hero, cards } = format.fromList(list);
      return [
        { definition: hero, count: 1, fixed: true },
        ...cards.map(({ card, count }) => ({ definition: card, count })),
      ];
    },
    step(list, definition, by) {
      const deck = format.fromList(list);
      const change = isCard<Card>(definition)
        ? { cards: stepped(deck.cards, definition, by, bounds) }
        : { hero: definition };
      return format.toList({ ...deck, ...change });
    },
    replace(list, name, definition) {
      const deck = format.fromList(list);
      if (!definition || isCard<Card>(definition))
        return format.toList({ ...deck, cards: replaced(deck.cards, name, definition) });
      return sameName(deck.hero, { name }) ? format.toList({ ...deck, hero: definition }) : list;
    },
    shipped: format.shipped,
    readPool: (pool) => files.readPool(pool),
    kinds: [
      { noun: 'card', schema: format.card, blank: blankCard, has: isCard },
      { noun: 'hero', schema: format.hero, blank: blankHero, has: (definition) => !isCard(definition) },
    ],
    listFormats: [
      { extension: 'json', write: (list) => `${JSON.stringify(list, null, 2)}\n` },
      { extension: 'csv', write: (list) => files.listCsv(list) },
    ],
    poolFormats: [
      { extension: 'json', write: (definitions) => files.poolJson(definitions) },
      { extension: 'csv', write: (definitions) => files.poolCsv(definitions) },
    ],
  };
}
