// The hard bot's order for one Warrior. The forecast ranks the places where it could go; the best of them are
// then rehearsed by the real rules, with the exact odds of each attack from there, and forecast again.
import { best, must } from '../../../../engine/value';
import { rallied } from '../../plans/attack-plan';
import { type Course, extend, marchOnce, moveAction, spareActions, startCourse } from '../../plans/marching';
import {
  actionChoices,
  actionProblem,
  actsBroken,
  around,
  attackOdds,
  clashTargets,
  cowedBy,
  distance,
  inspiration,
  endOf,
  engagedWarriors,
  gapBetween,
  isEngaged,
  moveToward,
  nextMoveKind,
  permittedBy,
  reachOf,
  spellNamed,
  spellOdds,
  vantageAt,
  volleyTargets,
} from '../../queries';
import { groundAlong } from '../../movement/check-move';
import { ARTEFACT_RADIUS } from '../../scenarios/objectives';
import type { Artefact } from '../../scenarios/types';
import {
  type Action,
  type Board,
  INCH,
  inches,
  type Order,
  type Point,
  touches,
  type Warrior,
  warriorOf,
} from '../../types';
import { orderFor as normalOrder, shove } from '../activation';
import { spellWorth } from '../spells';
import type { Blow, BlowTable } from './blows';
import { worthOfPoint } from './figures';
import { type Deed, Forecast } from './forecast';
import { isInReach, spotsFor } from './spots';

/** How widely it looks. */
export interface Breadth {
  /** Round each ring of spots. */
  directions: number;
  /** The spots that are rehearsed. */
  rehearsed: number;
}

interface Idea extends Pick<Deed, 'blows' | 'takes'> {
  course: Course;
  /** What the forecast does not see, in Victory Points. */
  extra: number;
}

/** About what one Hit does. */
const DANGER: Blow = { wounds: [0.7, 0.3], expectedWounds: 0.3 };
/** So that it never moves for nothing. */
const A_MOVE = 0.01;
const MOST_TARGETS = 4;

class Planner {
  private readonly forecast: Forecast;

  constructor(
    private readonly board: Board,
    private readonly warrior: Warrior,
    table: BlowTable,
    private readonly breadth: Breadth,
  ) {
    this.forecast = new Forecast(board, warrior.side, table);
    this.forecast.beginWith([warrior.card]);
  }

  bestIdea(): Idea {
    const { board, warrior } = this;
    const still: Idea = { course: startCourse(board, warrior), blows: [], extra: 0 };
    const start = { ...still, course: (actsBroken(board, warrior) && rallied(still.course)) || still.course };
    const openings = [start, ...(spareActions(start.course) > 1 ? this.openings(start) : [])];
    const ideas = openings.flatMap((idea) => [idea, ...this.moves(idea)]).flatMap((idea) => this.endings(idea));
    // The normal bot finds the long way round a building, and the place in a second rank.
    ideas.push(normalOrder(board, warrior).actions.reduce((idea, action) => this.followed(idea, action), still));
    return must(this.bestOf(ideas));
  }

  private bestOf(ideas: Idea[]): Idea | undefined {
    return ideas.length > 1 ? best(ideas, (idea) => this.worth(idea)) : ideas[0];
  }

  private worth({ course, blows, takes, extra }: Idea): number {
    const { id, at, broken } = course.warrior;
    return this.forecast.lead({ warrior: id, at, broken, blows, takes, mayAttack: false }) + extra;
  }

  private artefactAt(at: Point): Artefact | undefined {
    const { claims, carries } = this.forecast.figure(this.warrior.id);
    return this.board.scenario.artefacts.find(
      (artefact) =>
        claims &&
        !carries &&
        (artefact.carrier ?? artefact.under) === null &&
        touches(distance(at, artefact.at) - this.warrior.radius - ARTEFACT_RADIUS),
    );
  }

  private followed(idea: Idea, action: Action, course = extend(idea.course, action)): Idea {
    const { board, warrior } = idea.course;
    const next = { ...idea, course, blows: [...idea.blows] };
    if (action.kind === 'clash' || action.kind === 'volley') {
      const blow = attackOdds(board, warrior, warriorOf(board, action.target), action.kind);
      next.blows.push({ target: action.target, blow });
    } else if (action.kind === 'cast') {
      const spell = must(spellNamed(board, warrior, action.spell));
      const blow = spellOdds(board, warrior, warriorOf(board, action.target), spell);
      if (blow) next.blows.push({ target: action.target, blow });
      else next.extra += worthOfPoint(board) * spellWorth(board, warrior, action.spell, action.target);
    } else if ('path' in action) {
      const { dangers } = groundAlong(board, action.fly ? action.path : [warrior.at, ...action.path], warrior.radius);
      next.blows.push(...dangers.map(() => ({ target: warrior.id, blow: DANGER })));
      next.takes ??= this.artefactAt(endOf(action));
      next.extra -= A_MOVE;
      // A Pathway has taken it up to where it holds nothing.
      if (vantageAt(board, course.warrior.at) && !vantageAt(board, warrior.at)) next.extra -= 1;
    }
    return next;
  }

  /** Its attacks and Spells from where it stands, with the most promising targets of each kind. */
  private attacks({ course: { board, warrior } }: Idea): Action[] {
    const { foes } = this.forecast.figure(warrior.id);
    const promise = (id: number): number => {
      const pairing = foes.find(({ foe }) => foe.warrior.id === id);
      // It has no pairing with a Battlefield Target, which is always worth a look.
      return pairing
        ? pairing.appeal * pairing.blows.clash.expectedWounds * (pairing.foe.warrior.activated ? 1 : 1.5)
        : 1000;
    };
    const aimed = (kind: 'clash' | 'volley', targets: Warrior[]): Action[] =>
      targets
        .sort((one, other) => promise(other.id) - promise(one.id))
        .slice(0, MOST_TARGETS)
        .map(({ id }) => ({ kind, target: id }));
    const casts = warrior.essence > 0 ? actionChoices(board, warrior).map(({ action }) => action) : [];
    return [
      ...aimed('clash', clashTargets(board, warrior)),
      ...(isEngaged(board, warrior) ? [] : aimed('volley', volleyTargets(board, warrior))),
      ...casts.filter(({ kind }) => kind === 'cast'),
    ].filter((action) => actionProblem(board, warrior, action) === null);
  }

  /** It stops there, or attacks from there. */
  private endings(idea: Idea): Idea[] {
    const { board, warrior } = idea.course;
    const spare = spareActions(idea.course);
    const readied = (kind: 'aim' | 'inspire'): Idea => {
      const helps = spare > 1 && (kind === 'aim' || (inspiration(board, warrior) ?? cowedBy(board, warrior)) === null);
      return helps && actionProblem(board, warrior, { kind }) === null ? this.followed(idea, { kind }) : idea;
    };
    const attacks = spare > 0 ? this.attacks(idea) : [];
    const struck = attacks.map((action) =>
      this.followed(action.kind === 'cast' ? idea : readied(action.kind === 'clash' ? 'inspire' : 'aim'), action),
    );
    return [idea, ...struck];
  }

  /** First Actions that leave it free to choose a second: a blow before it moves, or snatching an Artefact. */
  private openings(start: Idea): Idea[] {
    const { board, warrior } = this;
    const blow = this.bestOf(this.attacks(start).map((action) => this.followed(start, action)));
    const snatches = board.scenario.artefacts.flatMap(({ at }) => {
      const near = this.artefactAt(at) && distance(at, warrior.at) < this.forecast.figure(warrior.id).march + INCH;
      const idea = near ? this.moveTo(start, at, 1) : null;
      return idea?.takes ? [idea] : [];
    });
    return [...(blow ? [blow] : []), ...snatches];
  }

  private moveTo(idea: Idea, spot: Point, marches: number): Idea | null {
    const { board, warrior } = idea.course;
    if (nextMoveKind(board, warrior) === 'reposition') {
      const move = moveToward(board, { warrior: warrior.id, kind: 'reposition' }, spot);
      const action = move && moveAction('reposition', move);
      return action && actionProblem(board, warrior, action) === null ? this.followed(idea, action) : null;
    }
    const course = marchOnce(idea.course, spot);
    const moved = course && this.followed(idea, must(course.actions.at(-1)), course);
    return (moved && marches > 1 && this.moveTo(moved, spot, 1)) || moved;
  }

  private moves(idea: Idea): Idea[] {
    const { board, warrior } = idea.course;
    const kind = nextMoveKind(board, warrior);
    if (!kind) return [];
    const spare = spareActions(idea.course);
    const march = inches(reachOf(board, warrior, kind).total);
    const furthest = kind === 'march' && spare > 1 ? this.forecast.figure(warrior.id).stride : march;
    const pinning = permittedBy(board, warrior, 'slipsAway') ? [] : engagedWarriors(board, warrior);
    const judge = (at: Point): { at: Point; worth: number } => {
      const broken = pinning.some((enemy) => !enemy.broken && gapBetween({ at, radius: warrior.radius }, enemy) > INCH);
      const mayAttack = spare > 1 && !broken && distance(warrior.at, at) <= march;
      const takes = idea.takes ?? this.artefactAt(at);
      return {
        at,
        worth: this.forecast.lead({ warrior: warrior.id, at, broken, blows: idea.blows, takes, mayAttack }),
      };
    };
    const { directions, rehearsed } = this.breadth;
    const ranked = spotsFor(board, warrior, march, furthest, directions).map(judge);
    const byWorth = (one: { worth: number }, other: { worth: number }): number => other.worth - one.worth;
    for (const { at } of ranked.sort(byWorth).slice(0, Math.ceil(rehearsed / 4))) {
      ranked.push(
        ...around(at, INCH, directions / 2)
          .filter((spot) => isInReach(board, warrior, spot, furthest))
          .map(judge),
      );
    }
    const spots: Point[] = [];
    for (const { at } of ranked.sort(byWorth)) {
      if (spots.length < rehearsed && spots.every((spot) => distance(spot, at) > 0.9 * INCH)) spots.push(at);
    }
    return spots.flatMap((spot) => this.moveTo(idea, spot, spare) ?? []);
  }
}

export function orderFor(board: Board, warrior: Warrior, table: BlowTable, breadth: Breadth): Order {
  const { course, takes } = new Planner(board, warrior, table, breadth).bestIdea();
  const { actions } = course;
  // What follows a blow is chosen once the dice have fallen, and the others go on once an Artefact is taken.
  const [first] = actions;
  if (first && 'target' in first) return { warrior: warrior.id, actions: [first] };
  if (takes && actions.length > 0) return { warrior: warrior.id, actions };
  return { warrior: warrior.id, actions: shove(board, warrior, actions) ?? actions, end: true };
}
