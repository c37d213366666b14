import { describe, expect, test } from 'vitest';
import { manualText } from '../../../../../shared/games/vanguard/library';
import { seenBy } from '../../../../../shared/engine/play';
import { blanks, FOE, position, unit, type Side } from '../position';

const [AXE, DRUM, PAGE] = [unit('Axe', 2), unit('Drum', 1), unit('Page', 0)];
const GUEST = unit('Guest', 1, { clan: 'Fern' });

/** Puts a card with this text on the front left circle. */
function withText(text: string, mine: Side = {}, theirs: Side = {}) {
  const card = unit('Probe', 2, text);
  expect(manualText(card)).toEqual([]);
  return position({ 'front-left': card, ...mine }, theirs);
}

const act = (text: string, mine?: Side, theirs?: Side) => withText(`[ACT](RC):${text}`, mine, theirs).activate('Probe');

describe('costs', () => {
  test('Counter Blast and Soul Blast are paid whole or not at all', () => {
    const text = '[Soul-Blast 1 & Counter-Blast 2] Draw a card.';
    const game = act(text, { damage: blanks(3), soul: [AXE, DRUM] }).pick('Drum');
    expect([game.faceDown, game.pile('damage').length, game.pile('drop'), game.pile('hand').length]).toEqual([
      2,
      3,
      ['Drum'],
      1,
    ]);
    expect(() => game.activate('Probe')).toThrow('whole cost');
    expect(game.pile('soul')).toEqual(['Axe']);
  });

  test('resting this unit and discarding', () => {
    const game = act('[Rest this unit & Choose a card from your hand, and discard it] Draw a card.', {
      hand: [AXE],
    }).pick('Axe');
    expect([game.unit('Probe').rested, game.pile('drop')]).toEqual([true, ['Axe']]);
    expect(() => game.activate('Probe')).toThrow('whole cost');
  });

  test('a Persona Blast needs the named card, and the player is asked either way', () => {
    const text =
      '[AUTO](RC):[Choose a card named "Twin" from your hand, and discard it] When this unit attacks, you may pay the cost. If you do, [Stand] this unit.';
    expect(
      withText(text, { hand: [unit('Twin', 3)] })
        .attack('Probe')
        .pay()
        .pick('Twin')
        .unit('Probe').rested,
    ).toBe(false);
    expect(
      withText(text, { hand: [AXE] })
        .attack('Probe')
        .decision.options.map(({ label }) => label),
    ).toEqual(['Decline']);
    expect(withText(text).attack('Probe').asking).toBe('guard');
  });

  test('several named units go to the soul for a superior ride', () => {
    const text =
      '[Choose a unit named "Drum" and a unit named "Page" from your (RC), and put them into your soul] Search your deck for up to one card named "Axe", ride it, and shuffle your deck.';
    const game = act(text, { vanguard: unit('Chief', 0), 'back-left': DRUM, 'back-right': PAGE, deck: [AXE] }).pick(
      'Axe',
    );
    expect([game.on('vanguard'), game.pile('soul')]).toEqual(['Axe', ['Drum', 'Page', 'Chief']]);
    expect(() => act(text, { 'back-left': DRUM })).toThrow('whole cost');
  });

  test('one unit does not pay two parts, and a resting one cannot rest', () => {
    expect(() => act('[Retire this unit & Choose one of your rear-guards, and retire it] Draw a card.')).toThrow(
      'whole cost',
    );
    const game = act('[Choose another of your rear-guards, and [Rest] it] Draw a card.', { 'back-left': DRUM });
    expect(() => game.activate('Probe')).toThrow('whole cost');
  });

  test('cards from the top of the deck', () => {
    expect(
      act('[Put two cards from the top of your deck into your drop zone] Draw a card.', { deck: [AXE, DRUM] }).pile(
        'drop',
      ),
    ).toEqual(['Axe', 'Drum']);
  });

  test('declining pays nothing and does nothing', () => {
    const game = withText(
      '[AUTO](RC):[Counter-Blast 1] When this unit attacks, you may pay the cost. If you do, draw a card.',
      { damage: blanks(1) },
    );
    expect([game.attack('Probe').press('Decline').faceDown, game.pile('hand')]).toEqual([0, []]);
  });

  test('"if you do" needs the optional part to be possible', () => {
    const text = 'You may discard a card. If you do, [Soul-Charge 1].';
    expect([
      act(text).pile('soul').length,
      act(text, { hand: [AXE] })
        .press('Use')
        .pick('Axe')
        .pile('soul').length,
    ]).toEqual([0, 1]);
  });
});

describe('the deck', () => {
  test('a search offers only what fits, shows what is taken, and may fail', () => {
    const search = () =>
      act(
        'Search your deck for up to one grade 2 or less <<Moss>>, reveal it to your opponent, put it into your hand, and shuffle your deck.',
        { deck: [AXE, GUEST, unit('Big', 3)] },
      );
    expect(search().offered).toEqual(['Axe', 'Blank']);
    expect(seenBy(search().pick('Axe').told, FOE).map(({ text }) => text)).toContain('Ann reveals Axe.');
    expect([search().pick('Axe').pile('hand'), search().pick().pile('hand')]).toEqual([['Axe'], []]);
  });

  test('looking at several, calling some to separate circles, and ordering the rest', () => {
    const text =
      'Look at up to four cards from the top of your deck, search for up to two <<Moss>> from among them, call them to separate open (RC), and put the rest on the bottom of your deck in any order.';
    const game = act(text, { deck: [AXE, GUEST, DRUM, PAGE] }).pick('Axe', 'Drum');
    expect(() => game.circle('front-left')).toThrow();
    expect(() => game.circle('back-left').circle('back-left')).toThrow();
    game.circle('back-right').pick('Page', 'Guest');
    expect([game.on('back-left'), game.on('back-right'), game.pile('deck').slice(-2)]).toEqual([
      'Axe',
      'Drum',
      ['Page', 'Guest'],
    ]);
    expect(JSON.stringify(seenBy(game.told, FOE))).not.toMatch(/Guest|Page/);
  });

  test('top or bottom', () => {
    const look = () =>
      act('Look at the top card of your deck, and put that card on the top or the bottom of your deck.', {
        deck: [AXE],
      });
    expect([look().press('Leave').pile('deck')[0], look().press('Put').pile('deck').at(-1)]).toEqual(['Axe', 'Axe']);
  });

  test('a revealed card decides between two outcomes', () => {
    const text =
      'Reveal the top card of your deck. If the revealed card is a <<Moss>>, put it into your hand, and if it is not, put it into your drop zone.';
    expect([act(text, { deck: [AXE] }).pile('hand'), act(text, { deck: [GUEST] }).pile('drop')]).toEqual([
      ['Axe'],
      ['Guest'],
    ]);
  });

  test('a ride chain replaces the normal ride only if it rode', () => {
    const text =
      '[AUTO](VC):At the beginning of your ride phase, look at two cards from the top of your deck, search for up to one card named "Axe" from among them, ride it, and put the rest on the bottom of your deck. If you rode, you cannot normal ride during that ride phase.';
    const start = () => position({ vanguard: unit('Chief', 1, text), deck: [AXE] }, {}, 'ride');
    expect([start().pick('Axe').asking, start().pick().asking]).toEqual(['main', 'ride']);
  });

  test('drawing, up to a number, and for each player', () => {
    expect(
      act('Draw two cards, choose a card from your hand, and put it into your soul.', { deck: [AXE, DRUM] })
        .pick('Axe')
        .pile('hand'),
    ).toEqual(['Drum']);
    expect(act('Draw up to three cards.').press('Draw 2').pile('hand')).toHaveLength(2);
    expect(act('Each player may draw a card.').press('Draw 0').press('Draw 1').pile('hand', FOE)).toHaveLength(1);
  });

  test('a card in hand returns itself to search', () => {
    const card = unit(
      'Seeker',
      3,
      '[ACT](Hand):[Reveal this card to your opponent, and put it on top of your deck] Search your deck for up to one card named "Axe", put it into your hand, and shuffle your deck.',
    );
    const game = position({ hand: [card], deck: [AXE] })
      .activate('Seeker')
      .pick('Axe');
    expect([game.pile('hand'), game.pile('deck').includes('Seeker')]).toEqual([['Axe'], true]);
  });
});

describe('units and piles', () => {
  const theirs = { 'front-right': AXE, 'back-right': DRUM, 'back-left': PAGE };

  test.each([
    ["Retire all of your opponent's grade 1 or less rear-guards.", ['Page', 'Drum']],
    ["Retire all of your opponent's rear-guards in the same column as this unit.", ['Axe', 'Drum']],
    ["Choose one of your opponent's rear-guards in the front row, and retire it.", ['Axe']],
  ])('%s', (text, retired) => {
    expect(act(text, {}, theirs).pile('drop', FOE)).toEqual(retired);
  });

  test('the opponent chooses', () => {
    const game = act('Your opponent chooses one of his or her rear-guards, and retires it.', {}, theirs);
    expect([game.decision.seat, game.pick('Drum').pile('drop', FOE)]).toEqual([FOE, ['Drum']]);
    expect(
      act('Your opponent chooses a card from his or her hand, and discards it.', {}, { hand: [AXE, DRUM] })
        .pick('Axe')
        .pile('hand', FOE),
    ).toEqual(['Drum']);
  });

  test('a random card is bound face down, and comes back at the end of the turn', () => {
    const text =
      "Choose one card at random from your opponent's hand, bind that card face down, and at the end of that turn, your opponent puts that card into his or her hand.";
    const game = act(text, {}, { hand: [AXE] });
    expect([game.pile('bind', FOE), game.rules.view(game.state, 0).players[FOE]!.bind[0]!.face]).toEqual([
      ['Axe'],
      null,
    ]);
    expect(game.endTurn().pile('hand', FOE)).toContain('Axe');
  });

  test('a superior call ignores grade, and may be resting or bound to a column', () => {
    const game = act(
      'Choose a card from your drop zone, and call it to an open (RC) in the same column as this unit as [Rest].',
      { vanguard: PAGE, drop: [AXE] },
    );
    expect([game.on('back-left'), game.unit('Axe').rested]).toEqual(['Axe', true]);
  });

  test('a card calls itself from the drop zone', () => {
    const game = position({
      drop: [unit('Ghost', 1, '[ACT](Drop zone):[Counter-Blast 1] Call this card to (RC).')],
      damage: blanks(1),
    });
    expect(game.activate('Ghost').circle('back-left').on('back-left')).toBe('Ghost');
    expect(() => game.activate('Ghost')).toThrow('from where the card is');
  });

  test('damage is turned face up, or swapped for the top card', () => {
    expect(
      act('[Counter-Blast 2] Choose a card from your damage zone, and turn it face up.', { damage: blanks(2) })
        .faceDown,
    ).toBe(1);
    expect(act('[Counter-Blast 2] Turn all cards in your damage zone face up.', { damage: blanks(2) }).faceDown).toBe(
      0,
    );
    const game = act(
      'Choose a face up card from your damage zone, put it into your hand, and put the top card of your deck into your damage zone face down.',
      { damage: [AXE] },
    );
    expect([game.pile('hand'), game.faceDown]).toEqual([['Axe'], 1]);
  });

  test('two units exchange positions and keep their state', () => {
    const text =
      '[AUTO](RC):At the end of the battle that this unit attacked, choose another of your rear-guards in the same column as this unit, and exchange positions with this unit. (The state of the card does not change.)';
    const game = withText(text, { 'back-left': AXE }).attack('Probe').pass();
    expect([game.on('front-left'), game.unit('Axe').rested, game.unit('Probe').rested]).toEqual(['Axe', false, true]);
  });

  test('a delayed effect follows its unit, but not out of its zone', () => {
    const text =
      'Choose another of your rear-guards, and that unit gets [Power] +4000 until end of turn, and at the beginning of your end phase, return that unit to your hand.';
    const start = () => act(text, { 'back-left': DRUM, hand: [PAGE] });
    expect([start().power('Drum'), start().endTurn().pile('hand')]).toEqual([11000, ['Page', 'Drum']]);
    expect(start().call('Page', 'back-left').endTurn().pile('hand')).toEqual([]);
  });

  test('a unit returns to the deck at the close step', () => {
    const game = withText(
      '[AUTO](RC):When this unit attacks, at the beginning of the close step of that battle, return this unit to your deck, and shuffle your deck.',
    ).attack('Probe');
    expect([game.on('front-left'), game.pass().on('front-left'), game.pile('deck').length]).toEqual([
      'Probe',
      null,
      11,
    ]);
  });
});

describe('bonuses and bans', () => {
  test('a bonus lasts for the battle or the turn', () => {
    const text =
      '[AUTO](RC):When this unit attacks, this unit gets [Power] +1000/[Critical] +1 until end of that battle, and gets [Power] +2000 until end of turn.';
    const game = withText(text).attack('Probe');
    expect([
      game.power('Probe'),
      game.unit('Probe').critical.total,
      game.pass().power('Probe'),
      game.endTurn().power('Probe'),
    ]).toEqual([12000, 2, 11000, 9000]);
  });

  test('a CONT is derived: it counts afresh, and only during your turn', () => {
    const game = withText(
      '[CONT](RC):During your turn, this unit gets [Power] +1000 for each of your <<Moss>> rear-guards.',
      { hand: [DRUM, GUEST] },
    );
    const powers = [
      game.power('Probe'),
      game.call('Drum', 'back-left').power('Probe'),
      game.call('Guest', 'back-left').power('Probe'),
      game.endTurn().power('Probe'),
    ];
    expect(powers).toEqual([10000, 11000, 10000, 9000]);
  });

  test('a CONT for a group names its source', () => {
    const game = withText('[CONT](RC):All of your units in your front row get [Power] +3000.', { 'back-left': DRUM });
    expect([game.unit('Chief').power.parts[1], game.power('Drum')]).toEqual([{ amount: 3000, reason: 'Probe' }, 7000]);
  });

  test('a unit gains an ability and loses Twin Drive', () => {
    const text =
      '[ACT](VC):Until end of turn, this unit gets [Power] +5000, gets "[AUTO](VC):When this unit\'s attack hits a unit named "Axe", [Stand] this unit," and loses "Twin Drive!!".';
    const game = position({ vanguard: unit('Chief', 3, text) }, { 'front-left': AXE })
      .activate('Chief')
      .attack('Chief', 'Axe')
      .pass();
    expect([game.power('Chief'), game.unit('Chief').rested, game.pile('hand').length]).toEqual([15000, false, 1]);
  });

  test('a unit borrows the original power of one that it calls', () => {
    const text =
      "Choose a card from your soul, call it to (RC), and increase this unit's [Power] by the original [Power] of the unit called with this effect until end of turn.";
    expect(
      act(text, { soul: [DRUM] })
        .circle('back-left')
        .power('Probe'),
    ).toBe(16000);
  });

  test('"cannot stand" skips one Stand Phase', () => {
    const game = act(
      "Choose one of your opponent's rear-guards, [Rest] it, and that unit cannot [Stand] during your opponent's next stand phase.",
      {},
      { 'front-left': AXE },
    );
    expect([game.endTurn().unit('Axe').rested, game.endTurn().endTurn().unit('Axe').rested]).toEqual([true, false]);
  });

  test('Restraint bars attacks until it is lost', () => {
    const start = () =>
      withText(
        '[CONT](RC):Restraint (This unit cannot attack.)[ACT](RC):Until end of turn, this unit loses "Restraint".',
      );
    expect(() => start().attack('Probe')).toThrow('Restraint');
    expect(start().activate('Probe', 1).attack('Probe').asking).toBe('guard');
  });

  test('a Lord attacks only among its own clan', () => {
    expect(() => withText('[CONT](RC):Lord', { 'back-right': GUEST }).attack('Probe')).toThrow('another clan');
    expect(withText('[CONT](RC):Lord', { 'back-right': DRUM }).attack('Probe').asking).toBe('guard');
  });

  test('limits on attacking and boosting', () => {
    expect(() =>
      withText('[CONT](RC):This unit cannot attack a rear-guard.', {}, { 'front-left': AXE }).attack('Probe', 'Axe'),
    ).toThrow('cannot attack a rear-guard');
    expect(() =>
      withText('[CONT](RC):Your units cannot boost this unit.', { 'back-left': DRUM }).attack('Probe', 'Rival', 'Drum'),
    ).toThrow('cannot boost');
    const proud = unit('Proud', 1, '[CONT](RC):This unit cannot boost grade 2 or less units.');
    expect(() => position({ 'front-left': AXE, 'back-left': proud }).attack('Axe', 'Rival', 'Proud')).toThrow(
      'cannot boost',
    );
    expect(position({ 'back-center': proud }).attack('Chief', 'Rival', 'Proud').power('Chief')).toBe(17000);
  });

  test('attacking the back row of the facing column', () => {
    const text =
      "[CONT](RC):If this unit would attack, it may instead attack an opponent's unit in the back row of the same column as this unit.";
    const game = withText(text, {}, { 'back-left': PAGE, 'back-right': DRUM });
    expect(() => game.attack('Probe', 'Page')).toThrow('front row');
    expect(game.attack('Probe', 'Drum').pass().pile('drop', FOE)).toEqual(['Drum']);
  });

  test('limits on guarding and intercepting', () => {
    const theirs = { hand: [PAGE, DRUM], 'front-left': AXE };
    const barring = () =>
      withText(
        '[CONT](RC):During the battle that this unit attacks, your opponent cannot normal call grade 0 units to (GC).',
        {},
        theirs,
      );
    expect(() => barring().attack('Probe').guard('Page')).toThrow('stops Page');
    expect(
      [barring().attack('Probe').guard('Drum'), barring().attack('Chief').guard('Page')].map(
        (game) => game.view.battle!.shield,
      ),
    ).toEqual([5000, 10000]);
    expect(() =>
      withText("[CONT](RC):During your turn, your opponent's units cannot intercept.", {}, theirs)
        .attack('Chief')
        .intercept('Axe'),
    ).toThrow('cannot intercept');
  });
});
