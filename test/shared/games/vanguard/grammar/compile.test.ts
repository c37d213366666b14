import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bots } from '../../../../../shared/games/vanguard/bots';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import { compile } from '../../../../../shared/games/vanguard/grammar/compile';
import { hardAt, playGame } from '../bot-game';

const kinds = (text: string) => compile(text, 'Moss').map(({ kind }) => kind);
const behaviour = (text: string) =>
  JSON.stringify(compile(text, 'Moss'), (key, value) => (key === 'text' ? undefined : value));
const SHIPPED = DECKS.flatMap(({ entries }) => entries.flatMap(({ card }) => card.text.split('\n'))).filter(Boolean);

describe('printing', () => {
  const clean =
    '[AUTO](VC/RC):[Counter-Blast 1] At the beginning of your main phase, if you have a <<Moss>> vanguard, you may pay the cost. If you do, [Rest] this unit, and this unit gets [Power] +3000 until end of turn.';

  test.each([
    ['(VC/RC)', '(VC)/(RC)'],
    ['(VC/RC):', ' [V/R] : '],
    ['[AUTO]', '【AUTO】'],
    ['[AUTO]', 'AUTO '],
    ['Counter-Blast 1', 'Counter Blast(1)'],
    ['Counter-Blast 1', '[Counter-Blast1]'],
    ['<<Moss>> ', '<Moss>>'],
    ['<<Moss>>', '«Moss»'],
    [' +3000', '＋3,000'],
    ['[Rest]', '[Rest['],
    ['beginning', 'begininng'],
    ['[AUTO](VC/RC):', '【 AUTO 】【(VC)/(RC)】::'],
    ['(VC/RC):', ':(VC・RC):'],
    ['(VC/RC):', '(VC or RC:'],
    ['(VC/RC):', 'VC/RC)'],
    ['[Counter-Blast 1]', '[[Counter-Blast](1)]:'],
    ['[Counter-Blast 1]', '[COST] (Counter_Blast 1)'],
    ['[Counter-Blast 1]', 'Counter - Blast 1]'],
    ['[Power] +3000 until', '[ Power ] plus 3 000 till'],
    ['turn.', 'turn。'],
    ['unit, and', 'unit; and'],
    ['may pay the cost. If you do', 'can pay the costs. If so'],
    ['cost. If', 'cost\nif'],
  ])('%s may be printed %s', (usual, variant) => {
    expect(kinds(clean)).toEqual(['auto']);
    expect(behaviour(clean.replace(usual, variant))).toBe(behaviour(clean));
  });

  test.each([
    [
      '[CONT](VC):If you have @ in your soul, this unit gets [Power] +1000.',
      'a card named "A", a card named "B", and a card named "C"',
      'cards named "A", "B", and "C"',
    ],
    ['[CONT](VC):If @ in your soul, this unit gets [Power] +1000.', 'you have a card named "A"', 'a card named "A" is'],
    [
      '[CONT](VC):If you have a @, this unit gets [Power] -2000.',
      'non-<<Moss>> rear-guard',
      'rear-guard that is not a <<Moss>>',
    ],
    ['[CONT](VC):This unit gets @.', '[Power] +1000/[Critical] +1', '+1000 [Power], [Critical] +1'],
    [
      '[ACT](VC):@ gets [Power] +1000 until end of turn.',
      'Choose another of your units, and that unit',
      'Another one of your units',
    ],
    [
      '[ACT](VC):Look at two cards from the top of your deck, choose @, and put it into your hand.',
      'a card from among them',
      'one of them',
    ],
    ['[ACT](RC):@.', 'At the end of that turn, retire this unit', 'Retire this unit at the end of that turn'],
    ['[ACT](RC):You may draw a card@ you do, retire this unit.', '. If', ', and if'],
    ['[ACT](RC):@.', 'Choose a face down card from your damage zone, and turn it face up', '[Counter-Charge 1]'],
    ['[AUTO](RC):When @ a vanguard, draw a card.', "this unit's attack hits", 'the attack of this unit hits'],
    ['[AUTO]:When @, draw a card.', 'a <<Moss>> rides this unit', 'this unit is ridden by a <<Moss>>'],
    ['[AUTO](VC)@:When this unit attacks, draw a card.', '[Limit-Break 4]', '(LB4)'],
    ['[AUTO](VC)@:When this unit attacks, draw a card.', '[Limit-Break 4]', '[Limit Break]4'],
    ['[AUTO](VC)@:When this unit attacks, draw a card.', '[1/Turn]', '(Once per turn)'],
    ['[AUTO](VC):When this unit attacks, @ gets [Power] +1000 until end of turn.', 'this unit', 'it'],
    ['[AUTO]:When this unit is @, draw a card.', 'placed on (RC)', 'called to (RC)'],
    ['[AUTO]:When this unit is placed on (VC) or @, draw a card.', '(RC)', 'on (RC)'],
    ['[ACT](RC):Retire one of your @.', "opponent's rear-guards", 'opponent´s rear- guards'],
    ['[ACT](RC):Retire one of your @.', '[Rest] rear-guards', 'rear-guards in [Rest]'],
    ['[ACT](RC):Retire one of your rear-guards named @.', '"A"', '「A」'],
    ['[ACT](VC):This unit loses @ until end of turn.', '"Twin Drive!!"', '[Twin Drive!!]'],
    ['[CONT]@', ':Sentinel', ' [Sentinel]'],
    ['[AUTO]:When this card is @ your soul, draw a card.', 'put into', 'placed in'],
  ])('in %s, "%s" may be worded "%s"', (frame, usual, variant) => {
    const [one, other] = [usual, variant].map((words) => JSON.parse(behaviour(frame.replace('@', words))));
    expect(one[0].kind).not.toBe('manual');
    expect(other).toEqual(one);
  });

  test('abilities part at their headings, and reminders are not abilities', () => {
    const text =
      '(You may only have up to four cards with "[Heal] HEAL" in a deck.)[CONT]:Sentinel (You may only have up to four cards with "[CONT]:Sentinel" in a deck.)[ACT](RC):Draw a card.';
    expect([kinds(text), kinds('-'), kinds('')]).toEqual([['cont', 'act'], [], []]);
  });
});

describe('whole or not at all', () => {
  test.each([
    ['an unknown clause', '[ACT](RC):Draw a card, and whistle.'],
    ['an unknown bracket', '[ACT](RC):Draw a card (unless it is raining).'],
    ['a second line', '[ACT](RC):Draw a card.\nOnly on Tuesdays.'],
    ['a bonus with no duration', '[ACT](RC):This unit gets [Power] +1000.'],
    ['a cost that is never paid', '[AUTO](RC):[Counter-Blast 1] When this unit attacks, draw a card.'],
    ['a payment with no cost', '[AUTO](RC):When this unit attacks, you may pay the cost. If you do, draw a card.'],
    [
      'a payment that buys nothing',
      '[AUTO](RC):[Counter-Blast 1] When this unit attacks, you may pay the cost. Draw a card.',
    ],
    ['"it" with nothing before it', '[ACT](RC):Retire it.'],
    [
      '"that unit" after another choice',
      '[ACT](RC):Choose one of your units, discard a card, and that unit gets [Power] +1000 until end of turn.',
    ],
    ["a choice from the opponent's hand", "[ACT](RC):Choose a card from your opponent's hand, and discard it."],
    [
      'power that depends on power',
      "[CONT](RC):If this unit's [Power] is 9000 or greater, this unit gets [Power] -1000.",
    ],
    ['a compulsory ability in the hand', '[AUTO](Hand):When your vanguard attacks, draw a card.'],
    [
      'a granted ability that is manual',
      '[ACT](RC):Until end of turn, this unit gets "[AUTO](RC):When this unit attacks, whistle."',
    ],
    ['no heading', 'Draw a card.'],
    ['a Limit Break with no number', '[ACT](RC)[Limit-Break]:Draw a card.'],
    ['an "it" that could be either unit', '[AUTO](RC):When this unit attacks a rear-guard, [Stand] it.'],
    [
      "the opponent's card in your soul",
      "[ACT](RC):Choose one of your opponent's rear-guards, and put it into your soul.",
    ],
    ["a call of the opponent's card", "[ACT](RC):Choose a card from your opponent's soul, and call it to (RC)."],
    ["a ride of the opponent's card", "[ACT](RC):Choose a card from your opponent's soul, and ride it."],
    ['a choice repeated "for each"', '[ACT](RC):Discard a card for each of your rear-guards.'],
    [
      'a second "if you do", about something that was no offer',
      '[ACT](RC):You may draw a card. If you do, retire one of your rear-guards. If you do, draw a card.',
    ],
  ])('%s makes it manual, with its text kept', (_, text) => {
    expect(compile(text, 'Moss')).toMatchObject([{ kind: 'manual', text: text.replace('\n', ' ') }]);
  });

  test('a strange word anywhere outside a name or reminder makes an ability manual', () => {
    for (const text of SHIPPED.filter((each) => !/Forerunner|Lord/.test(each))) {
      for (const { index } of text.matchAll(/ (?![^<]*>>)/g)) {
        expect(kinds(`${text.slice(0, index)} xyzzy${text.slice(index)}`), text).toEqual(['manual']);
      }
    }
  });
});

describe('fuzzing', () => {
  test('any text compiles or is kept', () => {
    const words = [
      ...new Set(SHIPPED.flatMap((text) => text.split(' '))),
      '"',
      '[',
      ']',
      '(',
      'constructor',
      '__proto__',
    ];
    const soup = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 4 })), { maxLength: 40 });
    const check = fc.property(soup, (parts) => compile(`[AUTO](VC): ${parts.join(' ')}`, 'Moss').length > 0);
    expect(fc.check(check, { seed: 4, numRuns: 500 }).failed).toBe(false);
  });

  test('long and deeply nested texts end', () => {
    for (const piece of [
      'if you have a vanguard, ',
      'you may ',
      'this unit gets "[ACT](VC):',
      '[',
      '"',
      '(',
      '<',
      'a card and ',
    ]) {
      for (const times of [50, 20_000])
        expect(new Set(kinds(`[ACT](VC):${piece.repeat(times)}`))).toEqual(new Set(['manual']));
    }
  });

  test('whatever compiles from shuffled parts can be played', () => {
    const openings = [
      '[ACT](VC/RC):[Counter-Blast 1]',
      '[AUTO](VC/RC):When this unit attacks,',
      '[AUTO]:When this unit is placed on (RC) or (GC),',
      '[AUTO]:When this unit is put into the drop zone from (RC),',
      '[AUTO](VC):At the beginning of the guard step of the battle that this unit is attacked,',
    ];
    const sources = [
      'choose one of your units,',
      "choose up to two of your opponent's units,",
      'choose a card from your hand,',
      'choose two cards from your soul,',
      'choose a card from your damage zone,',
      'look at three cards from the top of your deck,',
      'search your deck for up to two cards,',
      'reveal this card,',
    ];
    const deeds = [
      'retire it',
      'ride it',
      'call it to (RC)',
      'bind it face down',
      'return it to your hand',
      'put it on the bottom of your deck in any order',
      'put it on the top or the bottom of your deck',
      '[Stand] it',
      'put it into your soul',
      "put it on the bottom of its owner's deck",
      'at the end of that turn, call it to an open (RC)',
    ];
    const text = fc
      .tuple(...[openings, sources, deeds, deeds].map((parts) => fc.constantFrom(...parts)))
      // The opponent's cards are never ridden, called or put into your zones.
      .filter(([, source, ...done]) => !source!.includes('opponent') || !/ride|call|your/.test(done.join()))
      .map(([a, b, c, d]) => `${a} ${b} ${c}, and ${d}.`);
    fc.assert(
      fc.property(fc.array(text, { minLength: 14, maxLength: 14 }), fc.nat(), (texts, seed) => {
        const deck = {
          ...DECKS[0]!,
          entries: DECKS[0]!.entries.map(({ card, count }, index) => ({
            count,
            card: { ...card, text: texts[index]! },
          })),
        };
        expect(texts.flatMap(kinds)).not.toContain('manual');
        const level = [bots.easy, bots.normal, hardAt(0)][seed % 3]!;
        expect(playGame([deck, deck], [bots.random, level], seed).state.result).not.toBeNull();
      }),
      { seed: 7, numRuns: 6, endOnFailure: true },
    );
  });
});
