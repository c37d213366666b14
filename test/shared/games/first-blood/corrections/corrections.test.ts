import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../../shared/engine/refusal';
import { addTarget } from '../../../../../shared/games/first-blood/muster';
import { inspiration, statOf } from '../../../../../shared/games/first-blood/queries';
import { firstBloodRules } from '../../../../../shared/games/first-blood/rules';
import { type Correction, pointAt } from '../../../../../shared/games/first-blood/types';
import { apart, engaged, HERO, march, Skirmish, troop } from '../skirmish';

const commands = firstBloodRules.commands!;

function correct(fight: Skirmish, correction: Correction, seat = 0) {
  fight.act((battle) => commands.apply(battle, seat, commands.schema.parse(correction)));
  return fight;
}

test.each<[Correction, string]>([
  [{ kind: 'move', warrior: 0, to: pointAt(17, 20) }, 'Move Side 0’s Troop A 3", to stand 7" from Side 1’s Troop B'],
  [{ kind: 'wounds', warrior: 1, wounds: 2 }, 'Change the Wound markers of Side 1’s Troop B from 0 to 2'],
  [{ kind: 'suffer', warrior: 1, harm: 'Hit', count: 2 }, 'Have Side 1’s Troop B suffer 2 Hits'],
  [{ kind: 'slay', warrior: 1 }, 'Slay Side 1’s Troop B'],
  [{ kind: 'status', warrior: 0, status: 'Broken', on: true }, 'Make Side 0’s Troop A Broken'],
  [{ kind: 'stat', warrior: 0, stat: 'clash', amount: -1 }, 'Give Side 0’s Troop A −1 Clash for this Round'],
  [{ kind: 'roll', count: 1 }, 'Roll 1 extra die'],
  [{ kind: 'score', side: 1, amount: 2 }, 'Give Side 1 +2 VP'],
])('the other player is asked about %j', (correction, text) => {
  expect(commands.proposal(apart('', 'W3').state, 0, correction)).toBe(text);
});

test('a standing answer needs no agreement', () => {
  expect(commands.proposal(apart('', '').state, 0, { kind: 'standing', answers: { Flank: 'never' } })).toBeNull();
});

test.each<[Correction, string]>([
  [{ kind: 'move', warrior: 0, to: pointAt(25, 20) }, 'would overlap Troop B'],
  [{ kind: 'move', warrior: 0, to: pointAt(0, 20) }, 'edge of the table'],
  [{ kind: 'slay', warrior: 7 }, 'no such Warrior'],
  [{ kind: 'revive', warrior: 0, to: pointAt(9, 9) }, 'has not been slain'],
  [{ kind: 'wounds', warrior: 1, wounds: 3 }, '2 Wound markers at most'],
  [{ kind: 'status', warrior: 1, status: 'Injured', on: true }, 'Only a Monster'],
  [{ kind: 'status', warrior: 1, status: 'Broken', on: false }, 'change nothing'],
  [{ kind: 'score', side: 0, amount: -1 }, 'below 0'],
])('%j is refused', (correction, reason) => {
  const propose = () => commands.proposal(apart('', 'W3').state, 0, correction);
  expect(propose).toThrow(Refusal);
  expect(propose).toThrow(reason);
});

test('a move ignores reach and Engagement, costs no Action and Breaks nobody', () => {
  const fight = correct(engaged('', ''), { kind: 'move', warrior: 0, to: pointAt(5, 40) });
  expect(fight.warrior(0)).toMatchObject({ at: pointAt(5, 40), broken: false, activated: false });
});

test('markers are set with no test, and suffered Wounds go through Resolve', () => {
  const fight = correct(apart('', 'W3 R2'), { kind: 'wounds', warrior: 1, wounds: 2 });
  expect([fight.warrior(1).wounds, fight.all('resolve')]).toEqual([2, []]);
  correct(fight.rolls(2), { kind: 'suffer', warrior: 1, harm: 'Wound', count: 1 });
  expect(fight.warrior(1)).toMatchObject({ wounds: 2, broken: true });
  expect(correct(fight, { kind: 'wounds', warrior: 1, wounds: 0 }).warrior(1).wounds).toBe(0);
});

test('one that is brought back is unhurt, is no longer a kill, and can act', () => {
  const fight = engaged('', '').rolls(1, 6).clash();
  expect(fight.state.scenario.kills).toHaveLength(1);
  correct(fight, { kind: 'revive', warrior: 1, to: pointAt(30, 30) }).answer({ kind: 'card', card: 0, finish: true });
  expect(fight.warrior(1)).toMatchObject({ status: 'fighting', wounds: 0, at: pointAt(30, 30) });
  expect(fight.state.scenario.kills).toEqual([]);
  expect(fight.decision).toMatchObject({ seat: 1, detail: { warriors: [1] } });
});

test('a Neutral Target that is slain by hand counts for the side that proposed it', () => {
  const fight = apart('', '', { arrange: (state) => addTarget(state, pointAt(9, 9), null) });
  expect(correct(fight, { kind: 'slay', warrior: -1 }, 0).state.scenario.kills).toMatchObject([{ victim: -1, by: 0 }]);
});

test('changes to a stat add up, are named, and end with the Round, as Inspired does', () => {
  const fight = apart('A2', '');
  const attacks = () => statOf(fight.state, fight.warrior(0), 'attacks');
  for (const amount of [1, 1]) correct(fight, { kind: 'stat', warrior: 0, stat: 'attacks', amount });
  correct(fight, { kind: 'status', warrior: 0, status: 'Inspired', on: true });
  expect(attacks().parts.slice(1)).toEqual([
    { source: 'Correction', amount: 2 },
    { source: 'Inspired', amount: 1 },
  ]);
  expect(() => correct(fight, { kind: 'stat', warrior: 0, stat: 'attacks', amount: 9 })).toThrow('10 at most');
  fight.rolls(1, 2).act((battle) => battle.next({ kind: 'end-round' }));
  expect([attacks().total, inspiration(fight.state, fight.warrior(0))]).toEqual([2, null]);
});

test('an Activation can be given back after its card’s turn, or taken away before it', () => {
  const fight = new Skirmish([troop('', 10, 10)], [troop('', 40, 40), troop('', 30, 40)]);
  fight.answer({ kind: 'card', card: 0, finish: true });
  correct(fight, { kind: 'status', warrior: 0, status: 'Activated', on: false });
  for (const warrior of [1, 2]) correct(fight, { kind: 'status', warrior, status: 'Activated', on: true });
  expect(fight.decision).toMatchObject({ seat: 0, detail: { warriors: [0] } });
});

test('extra dice are the proposer’s, and VP are listed with their reason', () => {
  const fight = correct(apart('', '').rolls(3, 5), { kind: 'roll', count: 2 }, 1);
  expect(fight.last('roll')).toMatchObject({ side: 1, faces: [3, 5], rolls: [{ seat: 1, faces: [3, 5] }] });
  correct(fight, { kind: 'score', side: 1, amount: 3 });
  expect(fight.state).toMatchObject({ score: [0, 3], scenario: { scores: [{ side: 1, points: 3 }] } });
});

describe('while something waits', () => {
  test('slaying the active Warrior ends its Activation', () => {
    const fight = correct(apart('', '').order(0, march([18, 20])), { kind: 'slay', warrior: 0 });
    expect([fight.state.activation, fight.decision.seat]).toEqual([null, 1]);
  });

  test('a target that is moved out of reach before the dice is not attacked', () => {
    const fight = engaged('', 'Spellcaster 3', { essence: 1 }).clash();
    correct(fight, { kind: 'move', warrior: 1, to: pointAt(40, 40) }).choose('Save');
    expect(fight.all('attack')).toEqual([]);
  });

  test('a target that is slain while it Blocks dies once', () => {
    const fight = engaged('', 'D1, Blessed').rolls(2, 5).clash();
    correct(fight, { kind: 'slay', warrior: 1 }).choose('Keep');
    expect([fight.all('slain').length, fight.state.strikes]).toEqual([1, []]);
  });

  test('a Duel lapses with its challenger, and ends when the two are moved apart', () => {
    const challenge = () =>
      new Skirmish([troop('', 20, 20, { profile: HERO })], [troop('', 24, 20, { profile: HERO })], {
        first: [{ kind: 'command-abilities', side: 0, delegated: false }],
      }).choose('Duel');
    expect(correct(challenge(), { kind: 'slay', warrior: 0 }).decision.detail.kind).toBe('orders');
    expect(correct(challenge().choose('Accept'), { kind: 'slay', warrior: 1 }).decision.detail.kind).toBe('orders');
    const duel = challenge().choose('Accept').choose('nearest');
    expect(duel.state.duels).toHaveLength(1);
    expect(correct(duel, { kind: 'move', warrior: 0, to: pointAt(5, 5) }).state.duels).toEqual([]);
  });
});
