import { describe, expect, test } from 'vitest';
import {
  areEngaged,
  clashTargets,
  duelTargets,
  inspiration,
  isEngaged,
} from '../../../../../shared/games/first-blood/queries';
import { pointAt, type Step } from '../../../../../shared/games/first-blood/types';
import { box, HERO, march, piece, reposition, type Scene, Skirmish, troop, type Troop } from '../skirmish';

const first: Step[] = [0 as const, 1 as const].map((side) => ({ kind: 'command-abilities', side, delegated: false }));
const hero = (stats: string, x: number, y: number, is = {}) => troop(stats, x, y, { profile: HERO, is });
const commanding = (ours: Troop[], theirs: Troop[] = [troop('', 40, 40)], scene: Scene = {}) =>
  new Skirmish(ours, theirs, { first, ...scene });
const broken = { is: { broken: true } };

describe('Rallying Cry', () => {
  test('Rallies Broken friends in Command Range', () => {
    const fight = commanding([hero('', 20, 20), troop('', 27, 20, broken), troop('', 20, 27.2, broken)]).choose(
      'Rallying Cry',
    );
    expect([fight.warrior(1).broken, fight.warrior(2).broken]).toEqual([false, true]);
  });

  test('lets them re-roll a failed Combat Rally', () => {
    const fight = commanding([hero('', 20, 20), troop('R2', 24, 20)], [troop('', 25.5, 20)]).choose('Rallying Cry');
    fight.warrior(1).broken = true;
    expect(fight.rolls(5, 2).order(1, { kind: 'combatRally' }).last('resolve')?.passed).toBe(true);
  });

  test('from a Leader reaches only its own Regiment', () => {
    const regiment = troop('', 0, 0, {
      at: [
        [20, 20],
        [22, 20],
      ],
      leader: true,
    });
    const arrange = ({ warriors }: Skirmish['state']) => void (warriors[1]!.broken = true);
    const fight = commanding([regiment, troop('', 18, 20, broken)], undefined, { arrange }).choose('Rallying Cry');
    expect([fight.warrior(1).broken, fight.warrior(2).broken]).toEqual([false, true]);
  });

  test('is what "Choose for me" picks near a Broken friend, and Press Forward elsewhere', () => {
    const fight = commanding([hero('', 10, 10), hero('', 20, 20), troop('', 22, 20, broken)]).choose('Choose for me');
    expect(fight.state.abilities.map(({ name }) => name)).toEqual(['Press Forward', 'Rallying Cry']);
  });
});

describe('Press Forward', () => {
  test('gives a full second March to friends that activate in Command Range', () => {
    const fight = commanding([hero('', 20, 20), troop('', 25, 20), troop('', 28, 10)]).choose('Press Forward');
    expect(() => fight.order(2, march([34, 10]), march([40, 10]))).toThrow('only 3"');
    expect(fight.order(1, march([31, 20]), march([37, 20])).warrior(1).at).toEqual(pointAt(37, 20));
  });

  test('ends when its Character Breaks, and a Broken Character is not asked', () => {
    const fight = commanding([hero('', 20, 20)], [troop('', 21.5, 20)]).choose('Press Forward');
    expect(fight.order(0, reposition(18, 20)).state.abilities).toEqual([]);
    expect(commanding([hero('', 20, 20, { broken: true })]).decision.detail.kind).toBe('orders');
  });
});

describe('a Duel', () => {
  const challenge = (rival = '', is = {}) =>
    commanding(
      [hero('', 20, 20), troop('Barrage 1 (20")', 26, 21.5)],
      [hero(rival, 26, 20, is), troop('W9, Bodyguard', 25, 18.8)],
    ).choose('Duel Troop C');
  const begun = (rival = 'W9') => challenge(rival).choose('Accept').place(pointAt(24.5, 20)).choose('No more');

  test('once accepted, Places the challenger Engaged and Inspired', () => {
    const fight = challenge().choose('Accept');
    expect(() => fight.place(pointAt(23, 20))).toThrow('must be Engaged with Troop C');
    fight.choose('nearest spot');
    expect(areEngaged(fight.state, fight.warrior(0), fight.warrior(2))).toBe(true);
    expect(inspiration(fight.state, fight.warrior(0))).toBe('Duel');
  });

  test('shuts out everybody else, Bodyguards included', () => {
    const fight = begun();
    expect(clashTargets(fight.state, fight.warrior(0)).map(({ id }) => id)).toEqual([2]);
    expect(isEngaged(fight.state, fight.warrior(1))).toBe(false);
    expect(() => fight.volley(1, 2)).toThrow('Duellists fight only each other');
    expect(fight.rolls(1, 6).clash(0, 2).warrior(2).wounds).toBe(1);
  });

  test('ends with a death or a separation', () => {
    const won = begun('').rolls(1, 6, 6).clash(0, 2);
    expect([won.state.duels, won.state.scenario.kills[0]?.inDuel]).toEqual([[], true]);
    expect(begun('R3').rolls(1, 6, 1).clash(0, 2).state.duels).toEqual([]);
  });

  test('that is declined Breaks the Character, which cannot Rally in this phase', () => {
    const fight = commanding([hero('', 20, 20)], [hero('', 26, 20), hero('', 30, 20)])
      .choose('Duel Troop B')
      .choose('Decline');
    expect(fight.choose('Troop C: Rallying Cry').warrior(1).broken).toBe(true);
    expect(inspiration(fight.state, fight.warrior(0))).toBe('Duel');
  });

  test('cannot be declined by the Broken or the Dauntless', () => {
    expect(challenge('', { broken: true }).last('duel')?.state).toBe('accepted');
    expect(challenge('Dauntless').last('duel')?.state).toBe('accepted');
  });

  test("needs Command Range, sight, one side of a Vantage Point's edge, and like against like", () => {
    const rivals = (rival: Troop, terrain: Scene['terrain'] = []) => {
      const fight = commanding([hero('', 20, 20)], [rival], { terrain });
      return duelTargets(fight.state, fight.warrior(0)).length;
    };
    expect(rivals(hero('', 27, 20))).toBe(1);
    expect(rivals(hero('', 27.2, 20))).toBe(0);
    expect(rivals(troop('', 26, 20))).toBe(0);
    expect(rivals(hero('Monster', 26, 20))).toBe(0);
    expect(rivals(hero('', 26, 20), [piece('building', box(22, 15, 23, 25), 3)])).toBe(0);
    expect(rivals(hero('', 26, 20), [piece('vantage', box(23, 15, 30, 25), 2)])).toBe(0);
  });
});
