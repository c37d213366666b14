// Wordings that the sample sets lack, played with cards of our own.
import { describe, expect, test } from 'vitest';
import { seenBy } from '../../../../../shared/engine/play';
import { manualText } from '../../../../../shared/games/vanguard/library';
import { blanks, FOE, ME, position, unit, type Side } from '../position';

const [AXE, DRUM] = [unit('Axe', 2), unit('Drum', 1)];
const GUEST = unit('Guest', 1, { clan: 'Fern' });

function withText(text: string, mine: Side = {}, theirs: Side = {}) {
  const card = unit('Probe', 2, text);
  expect(manualText(card)).toEqual([]);
  return position({ 'front-left': card, ...mine }, theirs);
}

const act = (text: string, mine?: Side, theirs?: Side) => withText(`[ACT](RC):${text}`, mine, theirs).activate('Probe');

test('a cost that is put off to the close step still buys its effect', () => {
  const game = withText(
    '[AUTO](RC):[Counter-Blast 1] When this unit attacks, this unit gets [Power] +2000 until end of that battle, and at the end of that battle, you may pay the cost. If you do, draw a card.',
    { damage: blanks(1) },
  );
  game.attack('Probe').pass().pay();
  expect([game.faceDown, game.pile('hand').length]).toEqual([1, 1]);
});

test('"the same name as that card" means the card chosen before', () => {
  const game = act(
    'Choose one of your rear-guards, search your deck for up to one card with the same name as that card, and call it to (RC).',
    { 'back-left': DRUM, deck: [AXE, DRUM] },
  );
  expect(game.pick('Drum').offered).toEqual(['Drum']);
});

test('"the same name as your vanguard"', () => {
  const text = 'Search your deck for up to one card with the same name as your vanguard, and put it into your soul.';
  expect(act(text, { vanguard: AXE, deck: [DRUM, AXE] }).offered).toEqual(['Axe']);
});

test('a Blast in brackets of its own is part of the cost', () => {
  expect(() => act('[Counter-Blast 1][Soul-Blast 1] Draw a card.', { damage: blanks(1) })).toThrow('whole cost');
});

test('a Counter Blast may ask for a clan, and then the player chooses for every other', () => {
  const text = '[Counter-Blast 1-<<Fern>>] Draw a card.';
  expect(() => act(text, { damage: [AXE] })).toThrow('whole cost');
  expect(act(text, { damage: [AXE, GUEST] }).piece('Guest').faceDown).toBe(true);
  const plain = `[Counter-Blast 1] Draw a card.\n[ACT](RC):${text}`;
  expect(act(plain, { damage: [AXE, GUEST] }).offered).toEqual(['Axe', 'Guest']);
});

test('a draw or a Soul Charge is repeated "for each"', () => {
  const field = { 'back-left': DRUM, 'back-right': GUEST };
  expect(act('Draw a card for each of your <<Moss>> rear-guards.', field).pile('hand')).toHaveLength(2);
  expect(act('[Soul-Charge 2] for each of your <<Fern>> rear-guards.', field).pile('soul')).toHaveLength(2);
});

test('each player acts on their own cards, you first', () => {
  const text = 'Each player chooses a card from his or her hand, and discards it.';
  const game = act(text, { hand: [AXE] }, { hand: [DRUM] }).pick('Axe');
  expect(game.decision.seat).toBe(FOE);
  expect([game.pick('Drum').pile('drop'), game.pile('drop', FOE)]).toEqual([['Axe'], ['Drum']]);
});

test('a hand is discarded whole, and a card is shuffled into the deck', () => {
  expect(act('Discard your hand.', { hand: [AXE, DRUM] }).pile('drop')).toEqual(['Axe', 'Drum']);
  const game = act('Shuffle this unit into your deck.');
  expect([game.pile('deck').includes('Probe'), game.events.at(-1)?.kind]).toEqual([true, 'shuffled']);
});

describe('timings', () => {
  test('a card is discarded', () => {
    const spark = unit('Spark', 1, '[AUTO]:When this card is discarded from your hand, [Soul-Charge 1].');
    expect(act('Discard your hand.', { hand: [spark] }).pile('soul')).toHaveLength(1);
  });

  test('a unit returns to the hand', () => {
    const text =
      'Return this unit to your hand.\n[AUTO]:When this unit is returned to your hand from (RC), [Soul-Charge 1].';
    expect(act(text).pile('soul')).toHaveLength(1);
  });

  test('you ride, and the opponent’s ride is not yours', () => {
    const watcher = unit('Watcher', 1, '[AUTO](RC):When you ride a <<Moss>>, draw a card.');
    const game = position({ 'back-left': watcher, hand: [unit('Heir', 3)] }, { 'back-left': watcher }, 'ride').ride(
      'Heir',
    );
    expect([game.pile('hand').length, game.pile('hand', FOE).length]).toEqual([1, 0]);
  });

  test('your drive check, and the end of each turn', () => {
    const text = '[AUTO](RC):When your drive check reveals a <<Fern>>, [Soul-Charge 1].';
    expect(
      withText(text, { deck: [GUEST] })
        .attack('Chief')
        .pass()
        .pile('soul'),
    ).toHaveLength(1);
    expect(
      withText('[AUTO](RC):At the end of each turn, [Soul-Charge 1].').endTurn().endTurn().pile('soul'),
    ).toHaveLength(2);
  });
});

describe('reminders of manual text', () => {
  const reminded = (game: ReturnType<typeof position>, seat: number) =>
    seenBy(game.told, seat).flatMap((event) => (event.kind === 'ability' && event.manual ? event.card.face : []));

  test.each([
    ['Soul', 'soul'],
    ['Drop zone', 'drop'],
    ['Damage zone', 'damage'],
    ['Bind zone', 'bind'],
    ['Hand', 'hand'],
  ])('come from the %s, and from the hand to its owner alone', (heading, pile) => {
    const bard = unit('Bard', 1, `[AUTO](${heading}):When your vanguard attacks, sing.`);
    const game = position({ [pile]: [bard], deck: [bard], 'back-left': bard }).attack('Chief');
    expect([reminded(game, ME), reminded(game, FOE)]).toEqual([['0:Bard'], pile === 'hand' ? [] : ['0:Bard']]);
  });

  test('come for an ACT with its owner’s main phase, and for a CONT when its card is placed', () => {
    const [bard, statue] = [unit('Bard', 1, '[ACT](RC):Sing.'), unit('Statue', 1, '[CONT](RC):It looms.')];
    const game = position({ 'back-left': bard, hand: [statue] }, { 'back-left': bard });
    expect(reminded(game.call('Statue', 'front-left'), ME)).toEqual(['0:Bard', '0:Statue']);
  });
});
