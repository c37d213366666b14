// Firmament's decks and card pools as files.
import { HeroDeckFiles } from '../../lists/hero-deck';
import { type CardDef, cardSchema, type Deck, deckSchema, type HeroDef, heroSchema } from './cards';
import { CARDS } from './content/cards';
import { HEROES } from './content/decks';
import { deckProblems } from './deck-rules';
import { cardText } from './text';

export const files = new HeroDeckFiles<CardDef, HeroDef, Deck>({
  title: 'Firmament',
  card: cardSchema,
  hero: heroSchema,
  list: deckSchema,
  shipped: [...CARDS, ...HEROES],
  heading: /^(?:hero(?:es)?|warriors?|attacks?|defen[cs]es?|(?:grimoire )?pages?|grimoire)(?: cards)?$/i,
  toList: (deck) => deck,
  fromList: (deck) => deck,
  problems: (cards) => deckProblems({ cards }, {}),
  text: cardText,
});

export const readDeck = files.read.bind(files);
