import { describe, expect, test } from 'vitest';
import { combatOutcome, withBlocks } from '../../../../shared/games/firmament/outcome';
import { table } from './table';

describe('the worked examples', () => {
  test.each([
    ['Block 2', 19],
    ['Block 4', 20],
  ])('power 3 against "%s" leaves the hero on %i', (card, hp) => {
    const game = table({ warriors: ['P3'] }, { hand: [card], resources: 'M' });
    game.attack('P3');
    game.defend(card, 'P3');
    expect(game.side(1).hp).toBe(hp);
    expect(game.names(game.side(1).discard)).toEqual([card]);
  });

  test('a power 2 blocker dies to power 3, and nothing spills over', () => {
    const game = table({ warriors: ['P3'] }, { warriors: ['P2'] });
    game.attack('P3');
    game.block(['P2', 'P3']);
    expect([game.side(1).hp, game.names(game.side(1).discard), game.names(game.side(0).warriors)]).toEqual([
      20,
      ['P2'],
      ['P3'],
    ]);
  });

  test.each([
    ['P3', [], []],
    ['P4', [], ['P4']],
  ])('power 3 blocked by %s', (blocker, attackers, blockers) => {
    const game = table({ warriors: ['P3'] }, { warriors: [blocker] });
    game.attack('P3');
    game.block([blocker, 'P3']);
    expect([0, 1].map((seat) => game.names(game.side(seat).warriors))).toEqual([attackers, blockers]);
  });

  test('Fireball costs 4 mana and deals 5, and Arcane Barrier costs 2 and blocks 4', () => {
    const game = table({ hand: ['Fireball'], resources: 'MMMM' }, { hand: ['Arcane Barrier'], resources: 'MM' });
    game.attack();
    game.play('Fireball');
    expect(game.side(0).resources.every(({ tapped }) => tapped)).toBe(true);
    game.defend('Arcane Barrier', 'Fireball');
    expect(game.side(1).hp).toBe(19);
  });
});

describe('Attack cards', () => {
  test('are played only in step 2', () => {
    const game = table({ hand: ['Fireball'], resources: 'MMMM' });
    expect(() => game.play('Fireball')).toThrow(/after you declare attackers/);
  });

  test('join warriors in heading for the hero', () => {
    const game = table({ hand: ['Fireball'], resources: 'MMMM', warriors: ['P2'] });
    game.attack('P2');
    game.play('Fireball');
    expect(game.side(1).hp).toBe(13);
  });

  test('reach a warrior when their text says so', () => {
    const game = table({ hand: ['Arc Lightning'], resources: 'MMM' }, { warriors: ['P3'] });
    game.attack();
    expect(() => game.play('Arc Lightning')).toThrow(/an enemy warrior/);
    game.play('Arc Lightning', game.warrior(1, 'P3').handle);
    game.block();
    expect([game.side(1).hp, game.side(1).warriors]).toEqual([20, []]);
  });

  test('deal damage in step 5, and have further effects in step 6', () => {
    const game = table({ hand: ['Eruption'], resources: 'SSSSS', hp: 2 }, { hp: 4 });
    game.attack();
    game.play('Eruption');
    expect(game.state.result?.winners).toEqual([0]);
  });

  test('can be blocked by a warrior, which takes the damage and deals none, and nothing spills over', () => {
    const game = table({ hand: ['Fireball'], resources: 'MMMM' }, { warriors: ['P1'] });
    game.attack();
    game.play('Fireball');
    game.block(['P1', 'Fireball']);
    expect([game.side(0).hp, game.side(1).hp, game.side(1).warriors]).toEqual([20, 20, []]);
  });

  test('with a condition wait for it', () => {
    const [early, late] = [9, 8].map((hp) => table({ hand: ['Last Ember'], resources: 'SS', hp }));
    for (const game of [early!, late!]) game.attack();
    expect(() => early!.play('Last Ember')).toThrow(/8 HP or less/);
    late!.play('Last Ember');
    expect(late!.side(1).hp).toBe(14);
  });
});

describe('Defense cards', () => {
  test('add up on one attack, and a surplus is lost', () => {
    const game = table({ warriors: ['P3', 'P5'] }, { hand: ['Block 2', 'Block 4'], resources: 'MM' });
    game.attack('P3', 'P5');
    game.defend('Block 2', 'P3');
    game.defend('Block 4', 'P3');
    expect(game.side(1).hp).toBe(15);
  });

  test('lower the damage to a blocker too', () => {
    const game = table({ warriors: ['P3'] }, { warriors: ['P2'], hand: ['Block 2'], resources: 'M' });
    game.attack('P3');
    game.block(['P2', 'P3']);
    game.defend('Block 2', 'P3');
    expect(game.names(game.side(1).warriors)).toEqual(['P2']);
  });

  test('are paid from resources left untapped on one’s own turn', () => {
    const game = table({ hand: ['P1', 'Arcane Barrier'], resources: 'MM' }, { warriors: ['P3'] });
    game.play('P1');
    game.skipTo(4);
    game.attack('P3');
    game.block();
    expect(() => game.defend('Arcane Barrier', 'P3')).toThrow(/costs 2 mana/);
  });

  test('are asked for whatever the hand holds, and nothing else answers an attack', () => {
    const game = table({ warriors: ['P3'] }, { hand: ['P1'], resources: 'M' });
    game.attack('P3');
    expect(game.decision).toMatchObject({ seat: 1, detail: { kind: 'defenseCards' } });
    expect(() => game.play('P1')).toThrow(/Main or End Phase/);
  });

  test('can strike or bind the attacker', () => {
    const game = table({ warriors: ['P2', 'P3'] }, { hand: ['Thorn Hedge', 'Grasping Roots'], resources: 'SSSS' });
    game.attack('P2', 'P3');
    game.defend('Thorn Hedge', 'P2');
    game.defend('Grasping Roots', 'P3');
    game.skipTo(5);
    expect(game.side(0).warriors).toMatchObject([{ handle: game.warrior(0, 'P3').handle, tapped: true }]);
    game.skipTo(7);
    expect(game.warrior(0, 'P3').tapped).toBe(false);
  });
});

describe('blockers', () => {
  test('power 5 against 3 and 3: the first dies, the second takes 2, and the attacker lives', () => {
    const game = table({ warriors: ['P5'] }, { warriors: ['P3', 'Spellsword'] });
    const [second, first] = game.side(1).warriors.map(({ handle }) => handle);
    game.attack('P5');
    game.block(['P3', 'P5'], ['Spellsword', 'P5']);
    expect(game.decision.seat).toBe(0);
    expect(() => game.answer({ kind: 'order', blockers: [first!, first!] })).toThrow(/once/);
    game.answer({ kind: 'order', blockers: [first!, second!] });
    expect([game.names(game.side(1).discard), game.damageTo(second!), game.names(game.side(0).warriors)]).toEqual([
      ['Spellsword'],
      2,
      ['P5'],
    ]);
  });

  test('each blocks one attack, and only untapped', () => {
    const game = table({ warriors: ['P1', 'P2'] }, { warriors: ['P3', 'P4', 'Cinder Imp'] });
    game.warrior(1, 'P4').tapped = true;
    game.attack('P1', 'P2');
    expect(() => game.block(['P3', 'P1'], ['P3', 'P2'])).toThrow(/one attack/);
    expect(() => game.block(['P4', 'P1'])).toThrow(/tapped/);
    expect(() => game.block(['Cinder Imp', 'P1'])).toThrow(/cannot block/);
    game.block(['P3', 'P1']);
    expect(game.warrior(1, 'P3').tapped).toBe(false);
  });

  test('attackers stay tapped until their owner’s next Begin Phase, unless their text differs', () => {
    const game = table({ warriors: ['P1', 'Antlered Sentry', 'Moss-Back Bear'] });
    const tapped = () => game.side(0).warriors.map((warrior) => warrior.tapped);
    game.attack('P1', 'Antlered Sentry', 'Moss-Back Bear');
    game.skipTo(4);
    expect(tapped()).toEqual([true, false, true]);
    game.skipTo(5);
    expect(tapped()).toEqual([false, false, true]);
  });

  test('damage spills over when a card says so, as the preview showed', () => {
    const game = table({ warriors: ['Elder Ironbark'] }, { warriors: ['P2'] });
    game.attack('Elder Ironbark');
    const view = game.rules.view(game.state, 1);
    const blocks = [{ blocker: game.warrior(1, 'P2').handle, attack: view.attacks[0]!.handle }];
    expect(combatOutcome(view, withBlocks(view.attacks, blocks))).toMatchObject({
      toHero: 4,
      destroyed: [blocks[0]!.blocker],
    });
    game.answer({ kind: 'block', blocks });
    expect(game.side(1).hp).toBe(16);
  });

  test('earlier damage counts towards death, but does not weaken', () => {
    const game = table({ warriors: ['P3'], pages: ['Winter’s Ledger'], resources: 'MM' }, { warriors: ['P4'] });
    game.answer({ kind: 'page', card: game.side(0).pages[0]!.handle });
    game.attack('P3');
    game.block(['P4', 'P3']);
    expect(game.state.sides.map(({ warriors }) => warriors)).toEqual([[], []]);
  });
});

test('there is one combat a turn', () => {
  const game = table({ warriors: ['P1', 'P2'], hand: ['M'] });
  game.attack('P1');
  expect(() => game.attack('P2')).toThrow(/one combat/);
});

test('Pages add to warriors, Attack cards and Defense cards', () => {
  const game = table(
    { warriors: ['P2'], hand: ['Fireball'], resources: 'MMMM', pages: ['Song of the Wild', 'Codex of Storms'] },
    { hand: ['Block 1'], resources: 'M', pages: ['Tide Tables'] },
  );
  game.attack('P2');
  game.play('Fireball');
  game.defend('Block 1', 'Fireball');
  expect(game.side(1).hp).toBe(20 - 3 - (6 - 3));
});
