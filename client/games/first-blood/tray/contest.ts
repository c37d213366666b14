// The dice that lie in the tray, worked out from the log alone, so that a reload finds them as they were.
import { equal } from '../../../../shared/engine/value';
import { counted } from '../../../../shared/engine/words';
import type { BattleEvent, RollEvent, RollPurpose, Side, WarriorId } from '../../../../shared/games/first-blood/types';

export type Verdict = 'hit' | 'miss' | 'blocked' | 'wound' | 'block' | 'spare' | 'pass' | 'fail' | 'shown';

export interface TrayDie {
  /** A re-rolled die gets a new id, and so is thrown anew. */
  id: string;
  value: number;
  side: Side;
  /** Null while it lies where it fell. */
  verdict: Verdict | null;
  column: number;
}

/** One attack, or one roll for something else. */
export interface Contest {
  /** The place in the log of its first roll. */
  startsAt: number;
  purpose: RollPurpose;
  title: string;
  /** What the dice have come to so far, such as "2 Hits". */
  outcome: string[];
  attack: TrayDie[];
  block: TrayDie[];
  resolve: TrayDie[];
}

type Row = 'attack' | 'block' | 'resolve';

export const ROLL_NAMES: Record<RollPurpose, string> = {
  attack: 'Attack',
  hits: 'Hits',
  block: 'Block',
  resolve: 'Resolve',
  combatRally: 'Combat Rally',
  supremacy: 'Supremacy',
  attunement: 'Attunement',
  scenario: 'The scenario',
  extra: 'Extra dice',
};

function rowOf(purpose: RollPurpose): Row {
  if (purpose === 'resolve' || purpose === 'combatRally') return 'resolve';
  return purpose === 'block' ? 'block' : 'attack';
}

/** The second die of a roll-off joins the first. */
function answersRollOff({ purpose, attack }: Contest, roll: RollEvent): boolean {
  const rollOff = purpose === 'supremacy' || purpose === 'scenario';
  return rollOff && roll.purpose === purpose && attack.length === 1 && attack[0]?.side === 0 && roll.side === 1;
}

function continues(contest: Contest, roll: RollEvent): boolean {
  if (roll.secondary || roll.purpose === 'block') return true;
  if (roll.purpose === 'resolve') return contest.attack.some(({ verdict }) => verdict === 'wound');
  return answersRollOff(contest, roll);
}

function addRoll(contest: Contest, roll: RollEvent, index: number): void {
  const row = rowOf(roll.purpose);
  if (!roll.secondary && !answersRollOff(contest, roll)) contest[row] = [];
  const dice = contest[row];
  const own = dice.filter(({ side }) => side === roll.side);
  const speaksForItself = ['supremacy', 'scenario', 'extra'].includes(roll.purpose);
  for (const [place, value] of roll.faces.entries()) {
    const column = own[roll.secondary?.dice[place]?.replaces ?? -1]?.column ?? dice.length;
    dice[column] = {
      id: `${index}.${place}`,
      value,
      side: roll.side,
      column,
      verdict: speaksForItself ? 'shown' : null,
    };
  }
  if (roll.secondary) contest.outcome = [[...new Set(roll.secondary.dice.map(({ rule }) => rule))].join(', ')];
}

/** Puts the dice with these values first, in this order, and the others after them. */
function lineUp(dice: TrayDie[], values: number[]): TrayDie[] {
  const others = dice.toSorted((a, b) => a.value - b.value);
  const chosen = values.flatMap((value) => {
    const place = others.findIndex((die) => die.value === value);
    return place < 0 ? [] : others.splice(place, 1);
  });
  for (const [column, die] of [...chosen, ...others].entries()) Object.assign(die, { column, verdict: 'miss' });
  return chosen;
}

function addBlocks(contest: Contest, { hits, blocks, cancelledBy, wounds }: BattleEvent & { kind: 'blocked' }): void {
  if (blocks.length === 0) contest.block = [];
  const cancelling = cancelledBy.map((index) => (index === null ? null : (blocks[index] ?? null)));
  const used = lineUp(
    contest.block,
    cancelling.filter((value) => value !== null),
  );
  const spare = contest.block.filter((die) => !used.includes(die)).sort((a, b) => a.value - b.value);
  for (const [place, die] of spare.entries()) Object.assign(die, { verdict: 'spare', column: hits.length + place });
  for (const [column, hit] of lineUp(contest.attack, hits).entries()) {
    const block = cancelling[column] === null ? undefined : used.shift();
    hit.verdict = block ? 'blocked' : 'wound';
    if (block) Object.assign(block, { verdict: 'block', column });
  }
  const blocked = cancelling.filter((value) => value !== null).length;
  contest.outcome = [counted(hits.length, 'Hit'), `${blocked} Blocked`, counted(wounds.total, 'Wound')];
}

function explain(contest: Contest, event: BattleEvent): void {
  if (event.kind === 'hits') {
    for (const hit of lineUp(contest.attack, event.hits)) hit.verdict = 'hit';
    const capped = event.cap && event.faces.filter((face) => face < 6).length > event.cap.total;
    Object.assign(contest, { title: event.source.replace(/^the /, ''), block: [], resolve: [] });
    contest.outcome = [counted(event.hits.length, 'Hit'), ...(capped ? [`capped at ${event.cap?.total}`] : [])];
  } else if (event.kind === 'blocked') {
    addBlocks(contest, event);
  } else if (event.kind === 'resolve' && event.face !== null) {
    for (const die of contest.resolve) die.verdict = event.passed ? 'pass' : 'fail';
    contest.outcome = [
      ...contest.outcome.slice(0, 3),
      `Resolve ${event.against.total} ${event.passed ? 'passed' : 'failed'}`,
    ];
  } else if (event.kind === 'attuned') {
    const lowest = contest.attack.map(({ value }) => value).sort((a, b) => a - b);
    for (const die of lineUp(contest.attack, lowest.slice(0, event.essence))) die.verdict = 'shown';
    contest.outcome = [`${event.essence} Essence`];
  } else if (event.kind === 'supremacy' || event.kind === 'first-player') {
    contest.outcome = [event.text ?? ''];
  }
}

const PUTS_DICE_AWAY: BattleEvent['kind'][] = ['drafted', 'tactic-taken', 'zone-taken', 'ability'];
/** No contest reaches back past one of these. */
const BOUNDARIES: BattleEvent['kind'][] = ['attack', 'blocked', 'phase', 'attuned', 'first-player', 'drafted'];

function recentStart(log: BattleEvent[]): number {
  const opening = log.findLastIndex(
    (event) => event.kind === 'roll' && !event.secondary && event.purpose !== 'block' && event.purpose !== 'resolve',
  );
  return log.findLastIndex(({ kind }, index) => index < opening && BOUNDARIES.includes(kind)) + 1;
}

function freshContest({ purpose }: RollEvent, startsAt: number): Contest {
  return { startsAt, purpose, title: ROLL_NAMES[purpose], outcome: [], attack: [], block: [], resolve: [] };
}

/** A blow at several victims rolls for each in turn before any Blocks, so each one's dice are kept aside for it. */
class Piles {
  private readonly unclaimed = new Set<TrayDie[]>();
  private readonly byVictim = new Map<WarriorId | null, TrayDie[]>();

  add(pile: TrayDie[]): void {
    this.unclaimed.add(pile);
  }

  /** The attack dice that an event is about, if it is about any. */
  for(event: BattleEvent): TrayDie[] | undefined {
    if (event.kind === 'roll' && event.purpose === 'block') return this.byVictim.get(event.warrior);
    if (event.kind === 'blocked') return this.byVictim.get(event.target);
    if (event.kind !== 'hits') return undefined;
    const pile =
      [...this.unclaimed].find((dice) =>
        equal(
          dice.map(({ value }) => value),
          event.faces,
        ),
      ) ?? [];
    this.unclaimed.delete(pile);
    this.byVictim.set(event.target, pile);
    return pile;
  }
}

/** The latest dice in the log, or null once the battle has moved on from them. */
export function latestContest(log: BattleEvent[]): Contest | null {
  let contest: Contest | null = null;
  const piles = new Piles();
  const first = recentStart(log);
  for (const [offset, event] of log.slice(first).entries()) {
    const pile = piles.for(event);
    if (contest && pile && pile !== contest.attack) Object.assign(contest, { attack: pile, block: [], resolve: [] });
    if (event.kind === 'roll') {
      if (!contest || !continues(contest, event)) contest = freshContest(event, first + offset);
      addRoll(contest, event, first + offset);
      if (event.purpose === 'attack' || event.purpose === 'hits') piles.add(contest.attack);
    } else if ((event.kind === 'moved' && event.how === 'march') || PUTS_DICE_AWAY.includes(event.kind)) {
      contest = null;
    } else if (contest) {
      explain(contest, event);
    }
  }
  return contest;
}
