import { describe, expect, test } from 'vitest';
import { seenBy } from '../../../../../shared/engine/play';
import { seededRandom } from '../../../../../shared/engine/random';
import { FACTIONS, QUICK_WARBANDS } from '../../../../../shared/games/first-blood/factions/factions';
import { firstBlood } from '../../../../../shared/games/first-blood/game';
import { attackPlan } from '../../../../../shared/games/first-blood/plans';
import { distance, isEngaged } from '../../../../../shared/games/first-blood/queries';
import { cardSpotProblem } from '../../../../../shared/games/first-blood/scenarios/card-spots';
import type { TacticId } from '../../../../../shared/games/first-blood/scenarios/types';
import { giveTactic } from '../../../../../shared/games/first-blood/scenarios/draft';
import { zonesOf } from '../../../../../shared/games/first-blood/scenarios/territories';
import { musterProblem, planMuster } from '../../../../../shared/games/first-blood/scenarios/warrior-spots';
import {
  type Entry,
  fighters,
  inches,
  pointAt,
  toInches,
  type Warband,
} from '../../../../../shared/games/first-blood/types';
import { scriptedDice } from '../../../../support/dice';
import { Sitting } from '../../../../support/sitting';
import { beginBattle } from '../bots/bot-battle';
import { troop } from '../skirmish';
import { Field } from './field';

const PICKED = { mission: 'seize-ground', territory: 'battleline', encounter: 'first-blood', terrain: 'none' };
const [PATROL, RAIDERS] = QUICK_WARBANDS;
const seatsOf = (lists: Warband[]) => lists.map((list, seat) => ({ name: `Player ${seat}`, list, bot: false }));

/** Side 0 is First Player, in zone A, with cards 0 to 3. Side 1 has cards 4 to 6. */
function deploying(options: Record<string, string> = {}, tactic?: TacticId, lists = [PATROL, RAIDERS]) {
  const state = firstBlood.rules.start({ seats: seatsOf(lists), options: { ...PICKED, ...options } });
  state.stack = [{ kind: 'round' }, { kind: 'choose-zone' }];
  if (tactic) giveTactic(state, 0, tactic);
  const game = new Sitting(firstBlood.rules, state, seededRandom(1));
  game.answer({ kind: 'zone', zone: 'A' });
  const place = (card: number, x: number, y: number) => game.answer({ kind: 'place-card', card, at: pointAt(x, y) });
  const until = (kind: string) => {
    while (game.decision.detail.kind !== kind) game.answer(game.decision.default);
  };
  const seenBySide = (side: number) => firstBlood.rules.view(game.state, side).scenario;
  return { game, place, until, seenBySide };
}

describe('the draft', () => {
  test('the low roller takes a row of one chart, the opponent of another, and a die settles the last', () => {
    const dice = scriptedDice(3, 3, 5, 2, 4, 6, 1);
    const game = Sitting.begin(
      firstBlood.rules,
      { seats: seatsOf([PATROL, RAIDERS]), options: { terrain: 'none' } },
      dice,
    );
    expect(game.decision).toMatchObject({ seat: 1, detail: { row: 4 } });
    game.answer({ kind: 'draft', chart: 'mission' });
    expect(() => game.answer({ kind: 'draft', chart: 'mission' })).toThrow('still open');
    game.answer({ kind: 'draft', chart: 'encounter' });
    expect(game.state.scenario).toMatchObject({
      firstPlayer: 1,
      mission: 'ritual',
      encounter: 'turn-the-tide',
      territory: 'battleline',
    });

    expect(game.decision.options.map(({ label }) => label)).toEqual(['Empower', 'Surprise Attack', 'Desperation']);
    game.answer({ kind: 'tactic', tactic: 'empower' }, 1);
    expect(() => game.answer({ kind: 'tactic', tactic: 'empower' }, 0)).toThrow('has not taken');
    game.answer({ kind: 'tactic', tactic: 'desperation' }, 0);
    game.answer({ kind: 'zone', zone: 'A' }, 1);
    expect(game.state.scenario.zones[1]).toEqual(zonesOf('battleline', inches(48)).A);
  });

  test('a picked scenario goes straight to the Tactics', () => {
    expect(beginBattle([PATROL, RAIDERS], PICKED).decision.detail.kind).toBe('tactic');
  });
});

describe('Territories', () => {
  test.each([
    ['battleline', '0 48 0 12', '0 48 36 48', [null, 0, 1]],
    ['crossroads', '0 24 0 18', '24 48 30 48', [null, 0, 1]],
    ['surrounded', '12 36 18 30', '0 48 0 6, 0 48 42 48', [null, null, null]],
    ['divide-and-conquer', '0 18 0 18, 30 48 30 48', '30 48 0 18, 0 18 30 48', [null, 0, 1]],
    ['confrontation', '12 36 0 21', '12 36 27 48', [null, 0, 1]],
    ['encircle-the-foe', '0 12 0 48', '36 48 0 48', [null, 0, 1]],
  ] as const)('%s has its zones, and gives the sides equal objectives', (territory, zoneA, zoneB, owners) => {
    const { zones, sites } = new Field([troop('', 2, 2)], [troop('', 46, 46)], { territory }).state.scenario;
    const written = zones.map((zone) => zone.map((area) => Object.values(area).map(toInches).join(' ')).join(', '));
    expect(written).toEqual([zoneA, zoneB]);
    expect(sites.map(({ owner }) => owner)).toEqual(owners);
  });

  test('a smaller table scales the places, and not the Sites', () => {
    const { sites, zones } = deploying({ table: '24' }).game.state.scenario;
    expect(sites[1]).toMatchObject({ at: pointAt(6, 6), radius: inches(3) });
    expect(zones[0][0]!.far).toBe(inches(6));
  });
});

describe('placing cards', () => {
  test('a card goes in its own zone, more than 9" from enemy cards', () => {
    const { game, place } = deploying({ territory: 'confrontation' });
    expect(() => place(0, 24, 21.1)).toThrow('your own zone');
    expect(() => place(4, 24, 21)).toThrow('not a card that you have left');
    place(0, 24, 21);
    expect(() => place(4, 24, 30)).toThrow('more than 9"');
    place(4, 24, 30.1);
    expect(game.decision.seat).toBe(0);
  });

  test('in a zone without that much room it goes as far as the zone allows', () => {
    const { state } = deploying({ territory: 'confrontation', table: '24' }).game;
    state.scenario.zones = [
      [{ left: inches(10), right: inches(14), near: inches(7), far: inches(10) }],
      state.scenario.zones[1],
    ];
    state.scenario.placed.push({ marker: 0, side: 1, card: 4, at: pointAt(10, 10), faceUp: false, bound: false });
    expect(cardSpotProblem(state, 0, pointAt(14, 7))).toBeNull();
    expect(cardSpotProblem(state, 0, pointAt(14, 9))).toMatch('more than 4.5"');
  });

  test('a face-down card is in nobody else’s view or events', () => {
    const { game, place, seenBySide } = deploying();
    place(3, 10, 10);
    expect([0, 1].map((side) => seenBySide(side).placed[0]!.card)).toEqual([3, null]);
    expect(firstBlood.rules.view(game.state, 'spectator').scenario.placed[0]!.card).toBeNull();
    expect(JSON.stringify(seenBy(game.told, 1))).not.toMatch(/Dawn Lancers|"card":3/);
  });

  test('Surprise Attack turns the enemy’s cards face up', () => {
    const { place, seenBySide } = deploying({}, 'surprise-attack');
    place(0, 10, 10);
    place(5, 10, 40);
    expect([0, 1].map((side) => seenBySide(side).placed.map(({ card }) => card))).toEqual([
      [0, 5],
      [null, 5],
    ]);
  });

  test('Scouted picks the enemy’s first card, which goes face up', () => {
    const { game, place, seenBySide } = deploying({}, 'scouted');
    game.answer({ kind: 'name-card', card: 6 });
    place(0, 10, 10);
    expect(() => place(5, 10, 40)).toThrow('must place Crag Ogres first');
    place(6, 10, 40);
    place(1, 20, 10);
    place(5, 20, 40);
    expect(seenBySide(0).placed.map(({ card }) => card)).toEqual([0, 6, 1, null]);
  });

  test('Incursion keeps 6" from enemy cards', () => {
    const { place } = deploying({ territory: 'confrontation' }, 'incursion');
    place(0, 24, 2);
    place(4, 24, 27);
    expect(() => place(1, 24, 21)).toThrow('more than 6"');
    expect(() => place(1, 24, 20.9)).not.toThrow();
  });

  test('Forward Deployment lets one card into Neutral ground', () => {
    const { place } = deploying({ territory: 'encircle-the-foe' }, 'forward-deployment');
    expect(() => place(0, 27, 5)).toThrow('more than 9" from the enemy’s');
    place(0, 26.9, 5);
    place(4, 46, 46);
    expect(() => place(1, 20, 5)).toThrow('your own zone');
  });

  test('Enmity sets both first cards by the centre, and keeps their Warriors out of the enemy’s zone', () => {
    const { game, until } = deploying({ territory: 'confrontation' }, 'enmity');
    until('reveal-card');
    expect(game.state.scenario.placed.slice(0, 2).map(({ at }) => at)).toEqual([pointAt(24, 21), pointAt(24, 27)]);
    const muster = { card: 0, at: pointAt(24, 21), radius: inches(7), bound: true, warriors: [0] };
    expect(musterProblem(game.state, muster, [{ warrior: 0, at: pointAt(24, 26.6) }])).toMatch('Enmity');
    until('place-warriors');
    expect(game.decision.detail).toMatchObject({ bound: true });
  });

  test('Fog of War moves one card within the zone before any is revealed', () => {
    const { game, until } = deploying({ territory: 'crossroads' }, 'fog-of-war');
    until('shift-card');
    expect(() => game.answer({ kind: 'shift-card', marker: 1, at: pointAt(2, 2) })).toThrow('not one of your cards');
    expect(() => game.answer({ kind: 'shift-card', marker: 0, at: pointAt(30, 2) })).toThrow('your own zone');
    game.answer({ kind: 'shift-card', marker: 0, at: pointAt(2, 2) });
    expect(game.state.scenario.placed[0]!.at).toEqual(pointAt(2, 2));
    expect(game.decision.detail.kind).toBe('reveal-card');
  });
});

describe('revealing cards', () => {
  test('Warriors stand wholly within 6" of the card, clear of each other', () => {
    const { game, place, until } = deploying();
    place(1, 10, 10);
    until('place-warriors');
    const spots = (...xs: number[]) => ({
      kind: 'place-warriors' as const,
      spots: xs.map((x, index) => ({ warrior: index + 1, at: pointAt(x, 10) })),
    });
    expect(() => game.answer(spots(8, 10, 12))).toThrow('Give each Warrior');
    expect(() => game.answer(spots(8, 10, 12, 15.5))).toThrow('wholly within 6"');
    expect(() => game.answer(spots(8, 10, 12, 12.5))).toThrow('overlap');
    game.answer(spots(8, 10, 12, 15.4));
    expect(fighters(game.state)).toHaveLength(4);
  });

  test('the circle widens for Warriors that cannot fit', () => {
    const riders: Entry = { ...PATROL.entries[3]!, count: 8 };
    const { state } = deploying({}, undefined, [{ ...PATROL, entries: [riders] }, RAIDERS]).game;
    expect(planMuster(state, 0, pointAt(24, 8), false)!.muster.radius).toBe(inches(6));
    expect(planMuster(state, 0, pointAt(0, 0), false)!.muster.radius).toBeGreaterThan(inches(6));
  });

  test('Vanguard moves a revealed card up to 9", out of the zone, and stays over 6" from the enemy', () => {
    const { game, place, until } = deploying({ territory: 'confrontation' }, undefined, [
      FACTIONS[1]!.warbands[500],
      PATROL,
    ]);
    place(2, 24, 20);
    place(4, 24, 30);
    until('shift-card');
    const shift = (x: number, y: number) => game.answer({ kind: 'shift-card', marker: 0, at: pointAt(x, y) });
    expect(() => shift(14.9, 20)).toThrow('9" at most');
    expect(() => shift(24, 24)).toThrow('more than 6"');
    shift(24, 22);
    expect(game.decision.detail).toMatchObject({ kind: 'place-warriors', at: pointAt(24, 22) });
  });

  test('one click a side deploys everything, Unengaged', () => {
    const { game } = deploying({ territory: 'confrontation', table: '24', mission: 'proving-grounds' });
    game.answer({ kind: 'deploy-all' }, 0);
    game.answer({ kind: 'deploy-all' }, 1);
    expect(game.state.round).toBe(1);
    expect(
      game.state.warriors.filter((warrior) => warrior.status !== 'fighting' || isEngaged(game.state, warrior)),
    ).toEqual([]);
    const carriers = game.state.scenario.artefacts.slice(1).map(({ carrier }) => game.state.warriors[carrier!]!.side);
    expect(carriers).toEqual([0, 1]);
  });
});

describe('Relief Force', () => {
  function waiting() {
    const table = deploying({ encounter: 'last-stand' }, 'relief-force');
    table.game.answer({ kind: 'name-card', card: 3 });
    table.until('call-relief');
    return table;
  }

  test('is secret, and comes in at a Friendly or Neutral edge', () => {
    const { game, seenBySide } = waiting();
    expect([0, 1].map((side) => seenBySide(side).relief)).toEqual([
      [{ card: 3 }, null],
      [{ card: null }, null],
    ]);
    expect(() => game.answer({ kind: 'call-relief', at: pointAt(0, 40) })).toThrow('enemy’s zone');
    game.answer({ kind: 'call-relief', at: pointAt(1, 24) });
    game.answer(game.decision.default);
    const lancer = game.state.warriors[9]!;
    expect(lancer.status).toBe('fighting');
    expect(distance(lancer.at, pointAt(0, 24)) + lancer.radius).toBeLessThanOrEqual(inches(6));
  });

  test('may wait, without being discarded, but not beyond Round 6', () => {
    const { game, until } = waiting();
    for (let round = 1; round < 6; round++) {
      game.answer({ kind: 'leave-be' });
      until('call-relief');
    }
    expect(game.state.discardedCards).toEqual([]);
    expect(() => game.answer({ kind: 'leave-be' })).toThrow('by Round 6');
  });
});

test('the quick battle opens on the newcomer’s turn, with an attack for every Warrior', () => {
  const game = beginBattle(firstBlood.quick.lists, firstBlood.quick.options);
  expect(game.decision).toMatchObject({ seat: 0, detail: { kind: 'orders' } });
  const idle = fighters(game.state, 0).filter(
    (warrior) => !fighters(game.state, 1).some((enemy) => attackPlan(game.state, warrior, enemy)?.odds),
  );
  expect(idle.map(({ name }) => name)).toEqual([]);
});
