// Pointing at an enemy: the best two Actions against it, the other ways, and the exact odds.
import { equal } from '../../../../shared/engine/value';
import { attackPlan } from '../../../../shared/games/first-blood/plans';
import {
  actionChoices,
  actionProblem,
  attackOdds,
  boardAfter,
  gapBetween,
  isEngaged,
  ordersProblem,
  spellNamed,
  spellOdds,
  splitOdds,
  volleyRange,
  type Odds,
} from '../../../../shared/games/first-blood/queries';
import {
  ACTION_NAMES,
  warriorOf,
  type Action,
  type Answer,
  type Board,
  type Order,
  type Share,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import { INKS } from '../scene/inks';
import { overHead } from '../scene/places';
import { circle, engagementRing, route, sighting, strike } from './drawing';
import { percent, refusal, type Callout, type Intent } from './intent';
import { tenths } from './move-intent';

type Attack = Action & { kind: 'clash' | 'volley' | 'breach' };

export function isAttack(action: Action): action is Attack {
  return action.kind === 'clash' || action.kind === 'volley' || action.kind === 'breach';
}

function hasTarget({ actions }: Order): boolean {
  return actions.some((action) => 'target' in action);
}

/** The best plan first, then each single Action that can be aimed at the enemy. */
function waysToAttack(board: Board, warrior: Warrior, enemy: Warrior): Order[] {
  const proposed = attackPlan(board, warrior, enemy)?.order;
  const singles = actionChoices(board, warrior)
    .filter(({ action, problem }) => !problem && 'target' in action && action.target === enemy.id)
    .map(({ action }) => ({ warrior: warrior.id, actions: [action] }))
    .filter(({ actions }) => !equal(actions, proposed?.actions));
  if (!proposed) return singles;
  // A Spell that reaches is a better attack than a March that does not.
  return hasTarget(proposed) ? [proposed, ...singles] : [...singles, proposed];
}

function nameOf(board: Board, order: Order): string {
  const charges = boardAfter(board, [{ warrior: order.warrior, actions: order.actions.slice(0, 1) }]).activation
    ?.charged;
  const names = order.actions.map((action, place) => {
    if (action.kind === 'cast') return `Cast ${action.spell}`;
    if (action.kind === 'aim') return 'Aim';
    return action.kind === 'march' && place === 0 && charges ? 'Charge' : ACTION_NAMES[action.kind];
  });
  return names[0] === names[1] ? `${names[0]} twice` : names.join(' and ');
}

export interface Sketch extends Pick<Intent, 'ghosts' | 'marks' | 'odds' | 'others'> {
  words: string[];
  target?: Warrior;
}

function spellSketch(board: Board, earlier: Order[], { warrior, actions }: Order): Partial<Sketch> {
  const place = actions.findIndex(({ kind }) => kind === 'cast');
  const cast = actions[place];
  if (cast?.kind !== 'cast') return {};
  const then = boardAfter(board, [...earlier, { warrior, actions: actions.slice(0, place) }]);
  const [caster, target] = [warriorOf(then, warrior), warriorOf(then, cast.target)];
  const spell = spellNamed(then, caster, cast.spell);
  const odds = spell && spellOdds(then, caster, target, spell);
  return { words: spell ? [`${spell.cost} of ${caster.essence} Essence`] : [], ...(odds && { target, odds }) };
}

/** Draws one order, after some earlier ones, with the odds of its attack as the table will then stand. */
function sketch(board: Board, earlier: Order[], order: Order): Sketch {
  const warrior = warriorOf(board, order.warrior);
  const attack = order.actions.find(isAttack);
  const leadUp = attack ? order.actions.slice(0, order.actions.indexOf(attack)) : order.actions;
  const path = order.actions.flatMap((action) => ('path' in action ? action.path : []));
  const end = path.at(-1);
  const ghosts = end ? [{ warrior: warrior.id, at: end }] : [];
  if (!attack) {
    const spell = spellSketch(board, earlier, order);
    const marks = [
      ...(end ? route(warrior.at, path, INKS.legal) : []),
      ...(spell.target ? strike({ ...warrior, at: end ?? warrior.at }, spell.target) : []),
    ];
    return { ghosts, marks, words: [], ...spell };
  }

  const then = boardAfter(board, [...earlier, { warrior: warrior.id, actions: leadUp }]);
  const [attacker, target] = [warriorOf(then, warrior.id), warriorOf(then, attack.target)];
  const volley = attack.kind === 'volley';
  const blow = volley ? sighting(then, attacker, target) : { marks: strike(attacker, target), words: [] };
  const split = (attack.kind === 'clash' && attack.split) || [];
  const [odds, ...rest] =
    split.length > 0
      ? splitOdds(then, attacker, target, split)
      : [attackOdds(then, attacker, target, volley ? 'volley' : 'clash')];
  const others = split.flatMap(({ target: id }, place) =>
    rest[place] ? { target: warriorOf(then, id), odds: rest[place] } : [],
  );
  return {
    ghosts,
    target,
    marks: [
      ...(end ? route(warrior.at, path, INKS.charge) : []),
      ...blow.marks,
      ...split.flatMap((share) => strike(attacker, warriorOf(then, share.target))),
    ],
    words: volley ? [`Range ${tenths(gapBetween(attacker, target))}`, ...blow.words] : [],
    odds,
    others,
  };
}

export function oddsLine({ wounded, slain }: Odds): string {
  return `Wound ${percent(wounded)} · Slay ${percent(slain)}`;
}

/** Why there is no attack, with the range and sight lines of a Warrior that shoots. */
function outOfReach(board: Board, warrior: Warrior, enemy: Warrior): Intent {
  const range = volleyRange(board, warrior);
  const shoots = range > 0 && !isEngaged(board, warrior);
  const gap = tenths(gapBetween(warrior, enemy));
  const ruling = actionProblem(board, warrior, { kind: shoots ? 'volley' : 'clash', target: enemy.id });
  const freeToMarch = !shoots && !isEngaged(board, warrior) && !warrior.broken;
  const problem = freeToMarch || !ruling ? `It is ${gap} away: ${warrior.name} cannot reach it and attack.` : ruling;
  const intent = refusal('No attack', problem, overHead(board, enemy));
  if (!shoots) return intent;
  const reach = circle(warrior.at, warrior.radius + range, { colour: INKS.volley, dashed: true });
  return { ...intent, marks: [reach, ...sighting(board, warrior, enemy).marks] };
}

export function attackIntent(board: Board, warrior: Warrior, enemy: Warrior, way: number, split: Share[]): Intent {
  const ways = waysToAttack(board, warrior, enemy);
  const chosen = ways[way];
  if (!chosen) return outOfReach(board, warrior, enemy);
  const names = ways.map((order) => nameOf(board, order));
  if (!hasTarget(chosen)) {
    const unreached = outOfReach(board, warrior, enemy);
    const { ghosts, marks } = sketch(board, [], chosen);
    const answer: Answer = { kind: 'orders', orders: [chosen] };
    const title = nameOf(board, chosen);
    const callouts = unreached.callouts.map((callout): Callout => ({
      ...callout,
      title: `${title}, no attack`,
      tone: 'plain',
    }));
    return { ...unreached, title, answer, ghosts, callouts, ways: names, marks: [...unreached.marks, ...marks] };
  }
  const actions = chosen.actions.map((action) =>
    action.kind === 'clash' && split.length > 0 ? { ...action, split } : action,
  );
  const order = { ...chosen, actions };
  const orders = [order];
  const problem = ordersProblem(board, warrior.side, orders);
  const { ghosts, marks, odds, words, others = [] } = sketch(board, [], problem ? chosen : order);
  const title = nameOf(board, chosen);
  // Above both, so that it hides neither of them, nor the sight lines between.
  const over = [
    overHead(board, warrior, ghosts[0]?.at),
    ...[enemy, ...others.map(({ target }) => target)].map((one) => overHead(board, one)),
  ];
  const lines = problem
    ? [problem]
    : [
        ...(odds ? [others.length > 0 ? `${enemy.name}: ${oddsLine(odds)}` : oddsLine(odds)] : []),
        ...others.map((other) => `${other.target.name}: ${oddsLine(other.odds)}`),
        ...words,
      ];
  return {
    title,
    problem,
    answer: problem ? null : { kind: 'orders', orders },
    ghosts,
    marks: [...(ghosts.length > 0 ? [engagementRing(enemy, true)] : []), ...marks],
    callouts: [{ over, title, lines, tone: problem ? 'illegal' : 'charge' }],
    odds,
    others,
    ways: names,
  };
}

/** A Spell that deals Hits, as an Action or as a Command Ability. */
export function spellIntent(board: Board, caster: Warrior, enemy: Warrior, spell: string): Intent {
  const order: Order = { warrior: caster.id, actions: [{ kind: 'cast', spell, target: enemy.id }] };
  const { marks, odds, words } = sketch(board, [], order);
  const title = `Cast ${spell}`;
  const over = [overHead(board, enemy), overHead(board, caster)];
  return {
    title,
    problem: null,
    answer:
      board.phase === 'command'
        ? { kind: 'spell', warrior: caster.id, spell, target: enemy.id }
        : { kind: 'orders', orders: [order] },
    ghosts: [],
    marks,
    callouts: [{ over, title, lines: [...(odds ? [oddsLine(odds)] : []), ...words], tone: 'charge' }],
    odds,
  };
}

/** Several Warriors' orders at once. Over each enemy stands the chance that each attack on it slays. */
export function batchIntent(board: Board, title: string, orders: Order[]): Intent {
  const sketches = orders.map((order, place) => sketch(board, orders.slice(0, place), order));
  const targets = new Set(sketches.flatMap(({ target }) => target?.id ?? []));
  const callouts = [...targets].map((id): Callout => {
    const enemy = warriorOf(board, id);
    const chances = sketches.flatMap(({ target, odds }) => (odds && target?.id === id ? percent(odds.slain) : []));
    return {
      over: [overHead(board, enemy)],
      title: '',
      lines: [`Slay ${chances.join(', ')}`],
      tone: 'charge',
    };
  });
  return {
    title,
    problem: null,
    answer: { kind: 'orders', orders },
    ghosts: sketches.flatMap(({ ghosts }) => ghosts),
    marks: sketches.flatMap(({ marks }) => marks),
    callouts,
  };
}
