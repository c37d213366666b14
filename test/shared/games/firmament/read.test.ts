import { expect, test } from 'vitest';
import { FULL_DECKS } from '../../../../shared/games/firmament/content/decks';
import { readDeck } from '../../../../shared/games/firmament/read';

const deck = FULL_DECKS[0]!;
const lines = deck.cards.map(({ card, count }) => `${count}x ${card.name}`);
const read = (text: string, replies = {}, pools: string[] = []) =>
  readDeck(
    { name: 'mine.txt', text },
    pools.map((pool) => ({ name: 'pool.json', text: pool })),
    replies,
  );

test('an exported deck reads back unchanged', () => {
  expect(read(JSON.stringify(deck))).toMatchObject({ legal: true, total: 40, list: deck });
});

test('a list of names reads with its title, hero and headings', () => {
  const reading = read(['Sparks', `Hero: ${deck.hero.name}`, 'Warriors:', ...lines].join('\n').toUpperCase());
  expect(reading).toMatchObject({ legal: true, list: { name: 'SPARKS', hero: deck.hero, cards: deck.cards } });
});

test('a misspelt name and a missing hero are asked about, never guessed', () => {
  const text = lines.join('\n').replace('Fireball', 'Firebal');
  const { questions, list, total } = read(text);
  expect([list, total, questions.map(({ choices }) => choices[0]!.value)]).toEqual([
    null,
    40,
    ['Fireball', deck.hero.name],
  ]);
  expect(
    read(text, Object.fromEntries(questions.map(({ key, choices }) => [key, choices[0]!.value]))).list?.cards,
  ).toEqual(deck.cards);
});

test('a pool adds cards, and an illegal deck can still be played', () => {
  const own = { ...deck.cards[0]!.card, name: 'Tin Soldier' };
  const reading = read(`${deck.hero.name}\n3 Tin Soldier\n2 tin soldier`, {}, [JSON.stringify({ cards: [own] })]);
  expect(reading).toMatchObject({ legal: false, list: { cards: [{ card: own, count: 5 }] } });
});

test.each(['Name,Role\nMilitia,Mainstay', '{"cards":[{"name":"Knight","grade":2}]}'])(
  'another game’s file is refused (%#)',
  (text) => {
    expect(() => read(text)).toThrow(/not a Firmament/);
  },
);
