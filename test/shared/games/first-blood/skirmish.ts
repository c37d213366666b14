// A few Warriors on a bare table, with scripted dice, for tests that read like rulings.
import { muster } from '../../../../shared/games/first-blood/muster';
import { readStatText } from '../../../../shared/games/first-blood/odds/stat-text';
import { gapBetween } from '../../../../shared/games/first-blood/queries';
import { firstBloodRules } from '../../../../shared/games/first-blood/rules';
import { newScenario } from '../../../../shared/games/first-blood/scenarios/start';
import {
  type Action,
  type BattleEvent,
  type Entry,
  type FirstBlood,
  inches,
  type Point,
  pointAt,
  type Profile,
  type Shape,
  type State,
  type Step,
  type TerrainKind,
  type TerrainPiece,
  toInches,
  type Warrior,
  warriorOf,
} from '../../../../shared/games/first-blood/types';
import { scriptedDice } from '../../../support/dice';
import { Sitting } from '../../../support/sitting';

/** One card. `at` is in inches: one spot for a lone Warrior, several for a Regiment. */
export interface Troop extends Partial<Omit<Entry, 'profile' | 'count'>> {
  stats: string;
  at: [number, number] | [number, number][];
  profile?: Partial<Profile>;
  is?: Partial<Warrior>;
}

export interface Scene {
  terrain?: Omit<TerrainPiece, 'id'>[];
  /** Runs before the Action Phase. */
  first?: Step[];
  dice?: number[];
  arrange?: (state: State) => void;
}

/** Centre to centre, in inches, for two Infantry bases that touch. */
export const BASE = 27 / 25.4;

export const HERO = { role: 'Hero' } as const;

export const troop = (stats: string, x: number, y: number, more: Partial<Troop> = {}): Troop => ({
  stats,
  at: [x, y],
  ...more,
});

export const circle = (x: number, y: number, radius: number) =>
  ({ kind: 'circle', centre: pointAt(x, y), radius: inches(radius) }) as const;

export const box = (left: number, near: number, right: number, far: number): Shape => ({
  kind: 'polygon',
  corners: [pointAt(left, near), pointAt(right, near), pointAt(right, far), pointAt(left, far)],
});

export const piece = (kind: TerrainKind, shape: Shape, size = 0) => ({ kind, shape, size });

export const march = (...spots: [number, number][]) =>
  ({ kind: 'march', path: spots.map(([x, y]) => pointAt(x, y)) }) satisfies Action;

export const reposition = (x: number, y: number) => ({ kind: 'reposition', path: [pointAt(x, y)] }) satisfies Action;

const spotsOf = ({ at }: Troop) => (Array.isArray(at[0]) ? at : [at]) as [number, number][];

function stateOf(sides: Troop[][], { terrain = [], first = [], arrange }: Scene): State {
  let cards = 0;
  const warbands = sides.map((troops, side) => ({
    name: `Side ${side}`,
    entries: troops.map((each) => {
      const { stats, at, profile, is, ...entry } = each;
      const name = `Troop ${String.fromCharCode(65 + cards++)}`;
      return {
        ...entry,
        profile: { ...readStatText(name, `M6 CR6 ${stats}`), ...profile },
        count: spotsOf(each).length,
      };
    }),
  }));
  const state: State = {
    ...muster(warbands),
    scenario: newScenario({ mission: 'seize-ground', territory: 'battleline', encounter: 'turn-the-tide' }),
    terrain: terrain.map((each, id) => ({ id, ...each })),
    round: 1,
    phase: 'action',
    stack: [{ kind: 'end-battle' }, { kind: 'action-phase' }, ...first.toReversed()],
  };
  const placed = sides.flat().flatMap((each) => spotsOf(each).map(([x, y]) => ({ at: pointAt(x, y), ...each.is })));
  placed.forEach((spot, id) => Object.assign(state.warriors[id]!, { status: 'fighting' }, spot));
  arrange?.(state);
  return state;
}

/** One Action Phase, side 0 first. Warriors are numbered in the order given. */
export class Skirmish extends Sitting<FirstBlood> {
  readonly dice;

  constructor(ours: Troop[], theirs: Troop[], scene: Scene = {}) {
    const dice = scriptedDice(...(scene.dice ?? []));
    super(firstBloodRules, stateOf([ours, theirs], scene), dice);
    this.dice = dice;
  }

  warrior(id: number) {
    return warriorOf(this.state, id);
  }

  /** In inches, to two places. */
  gap(one: number, other: number) {
    return Number(toInches(gapBetween(this.warrior(one), this.warrior(other))).toFixed(2)) + 0;
  }

  /** Scripts the next dice. Too few is a failure; check `unrolled` for too many. */
  rolls(...faces: number[]) {
    this.dice.script(...faces);
    return this;
  }

  get unrolled() {
    return this.dice.faces;
  }

  order(warrior: number, ...actions: Action[]) {
    this.answer({ kind: 'orders', orders: [{ warrior, actions }] });
    return this;
  }

  clash(attacker = 0, target = 1) {
    return this.order(attacker, { kind: 'clash', target });
  }

  volley(attacker = 0, target = 1) {
    return this.order(attacker, { kind: 'volley', target });
  }

  place(to: Point) {
    this.answer({ kind: 'move', path: [to] });
    return this;
  }

  choose(label: string) {
    const option = this.decision.options.find((each) => each.label.includes(label));
    if (!option) throw new Error(`No "${label}" among: ${this.decision.options.map((each) => each.label).join('; ')}`);
    this.answer(option.answer);
    return this;
  }

  all<Kind extends BattleEvent['kind']>(kind: Kind) {
    return this.events.filter((event): event is Extract<BattleEvent, { kind: Kind }> => event.kind === kind);
  }

  last<Kind extends BattleEvent['kind']>(kind: Kind) {
    return this.all(kind).at(-1);
  }

  /** The rules that the events say have changed something. */
  get rulesAtWork() {
    return [...new Set(this.events.flatMap(({ rules = [] }) => rules))];
  }
}

function pair(attacker: string, defender: string, gap: number, scene: Scene, is?: Partial<Warrior>) {
  const arrange = (state: State) => {
    const [one, other] = [warriorOf(state, 0), warriorOf(state, 1)];
    other.at = { x: one.at.x + one.radius + inches(gap) + other.radius, y: one.at.y };
    scene.arrange?.(state);
  };
  return new Skirmish([troop(attacker, 20, 20)], [troop(defender, 0, 0, { is })], { ...scene, arrange });
}

/** Warrior 0 at (20, 20), and Warrior 1 half an inch to its east. */
export const engaged = (attacker: string, defender: string, is?: Partial<Warrior>, scene: Scene = {}) =>
  pair(attacker, defender, 0.5, scene, is);

/** The same, four inches apart. */
export const apart = (attacker: string, defender: string, scene: Scene = {}) => pair(attacker, defender, 4, scene);
