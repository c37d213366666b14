// Seeded random battles in close quarters: any mix of rules, every kind of terrain, any legal answer.
import type { Bot } from '../../../../shared/engine/game';
import { pick, type Random, seededRandom } from '../../../../shared/engine/random';
import { addTarget, muster } from '../../../../shared/games/first-blood/muster';
import { readStatText } from '../../../../shared/games/first-blood/odds/stat-text';
import {
  actionChoices,
  approach,
  candidateMoves,
  clashTargets,
  enemiesOf,
  formatRule,
  nearestFreeSpots,
  nextMoveKind,
  ordersProblem,
  previewMove,
  routeOf,
  SPECIAL_RULES,
} from '../../../../shared/games/first-blood/queries';
import { newScenario } from '../../../../shared/games/first-blood/scenarios/start';
import {
  type Action,
  type Entry,
  type FirstBlood,
  inches,
  pointAt,
  sideOfSeat,
  type State,
  type View,
  type Warrior,
  warriorOf,
} from '../../../../shared/games/first-blood/types';
import { box, circle, piece } from './skirmish';

const TERRAIN = [
  piece('forest', circle(5, 12, 2)),
  piece('ruins', box(16, 3, 19, 6)),
  piece('marsh', circle(12, 20, 1.5)),
  piece('pond', circle(12, 12, 1.5)),
  piece('chasm', box(2, 2, 6, 3)),
  piece('fissure', box(8, 8, 11, 8.5)),
  piece('hill', circle(6, 19, 3), 1),
  piece('crag', circle(12, 4, 1), 3),
  piece('building', box(18, 19, 21, 22), 4),
  piece('barricade', box(8, 15, 14, 15.3), 1),
  piece('vantage', box(16, 10, 21, 15), 2),
  { ...piece('pathway', circle(15.5, 12, 0.5)), farEnd: circle(17, 12, 0.5) },
];

function randomEntry(type: string, count: number, random: Random): Entry {
  const value = (least: number, most: number) => least + random.below(most - least + 1);
  const rules = Array.from({ length: 7 }, () => pick(SPECIAL_RULES, random)).map(({ name, takes }) =>
    formatRule({ name, ...(takes && { x: value(1, 3) }), ...(takes === 'x and range' && { range: 12 }) }),
  );
  const stats = `M${value(4, 8)} V2 C${value(1, 3)} A${value(1, 4)} W${value(1, 4)} R${value(2, 5)} D${value(0, 3)} E${value(0, 2)} CR6`;
  const caster = count === 1 && type === 'Infantry';
  const profile = readStatText(type, [`${stats} ${type}`, ...rules, caster ? 'Spellcaster 3' : ''].join(', '));
  return {
    profile: { ...profile, role: caster ? 'Hero' : 'Mainstay' },
    count,
    leader: count > 2,
    standardBearer: count > 2,
  };
}

export function brawl(seed: number): State {
  const random = seededRandom(`brawl ${seed}`);
  const warbands = ['North', 'South'].map((name) => ({
    name,
    entries: [
      randomEntry('Infantry', 1, random),
      randomEntry('Infantry', 4, random),
      randomEntry(pick(['Brute', 'Cavalry'], random), 2, random),
      randomEntry('Monster', 1, random),
    ],
  }));
  const state: State = {
    ...muster(warbands),
    size: inches(24),
    terrain: TERRAIN.map((each, id) => ({ id, ...structuredClone(each) })),
    scenario: newScenario({ mission: 'seize-ground', territory: 'battleline', encounter: 'first-blood' }),
    standing: [{ 'Order of Effects': 'ask', Regeneration: 'ask' }, {}],
    stack: [{ kind: 'round' }],
  };
  addTarget(state, pointAt(3, 7), null);
  for (const warrior of state.warriors) {
    warrior.at = nearestFreeSpots(state, warrior, pointAt(6 + random.below(14), 6 + random.below(12)))[0]!;
    warrior.status = 'fighting';
  }
  return state;
}

function randomActions(view: View, warrior: Warrior, random: Random): Action[] {
  const actions = actionChoices(view, warrior).flatMap(({ action, problem }) => (problem ? [] : [action, action]));
  const [main, other] = clashTargets(view, warrior);
  if (main && other) actions.push({ kind: 'clash', target: main.id, split: [{ target: other.id, dice: 1 }] });
  const kind = nextMoveKind(view, warrior);
  if (kind) {
    const request = { warrior: warrior.id, kind };
    const near = (value: number) => value + random.below(inches(8)) - inches(4);
    const enemies = enemiesOf(view, warrior);
    const moves = [
      previewMove(view, request, { x: near(warrior.at.x), y: near(warrior.at.y) }),
      enemies.length > 0 ? approach(view, request, pick(enemies, random)) : null,
    ];
    for (const move of moves) if (move?.problem === null) actions.push({ kind, ...routeOf(move) });
  }
  return actions;
}

export const brawler: Bot<FirstBlood> = {
  choose(view, { seat, detail, options }, random) {
    if (detail.kind === 'spot' && random.below(2) === 0) {
      const moves = candidateMoves(view, detail.move);
      if (moves.length > 0) return { kind: 'move', ...routeOf(pick(moves, random)) };
    }
    if (detail.kind !== 'orders') return pick(options, random).answer;
    const warrior = detail.active ?? pick(detail.warriors, random);
    const legal = randomActions(view, warriorOf(view, warrior), random).filter(
      (action) => ordersProblem(view, sideOfSeat(seat), [{ warrior, actions: [action] }]) === null,
    );
    const order = legal.length > 0 ? { warrior, actions: [pick(legal, random)] } : { warrior, actions: [], end: true };
    return { kind: 'orders', orders: [order] };
  },
};
