// Positions worth a picture: the best moment of a few seeded games between bots.
import type { Decision, Game, GameEvent, GameState, GameTypes, Kinded } from '../../shared/engine/game';
import { openDecisions } from '../../shared/engine/steps';
import { best, copy, sum } from '../../shared/engine/value';
import { firmament } from '../../shared/games/firmament/game';
import { FACTIONS } from '../../shared/games/first-blood/factions/factions';
import { firstBlood } from '../../shared/games/first-blood/game';
import { distance } from '../../shared/games/first-blood/queries';
import { fighters, inches, toInches, warriorOf, type FirstBlood } from '../../shared/games/first-blood/types';
import { hero } from '../../shared/games/hero/game';
import { READY_HEROES } from '../../shared/games/hero/lists';
import { vanguard } from '../../shared/games/vanguard/game';
import type { NewTable } from '../../shared/match/protocol';
import { playGame } from '../../shared/match/simulate';

export const PLAYER = 'Ann';
const GAMES_PLAYED = 4;

export interface Position {
  table: Omit<NewTable, 'name'>;
  state?: GameState;
  /** Given once the camera is set, so that its dice are in the picture. */
  answer?: Kinded;
  /** People who join a dice table, and what each of them rolls. */
  guests?: Record<string, Kinded>;
  /** The point of the table to look at, in inches. */
  focus?: { x: number; z: number };
}

/** A decision of the first seat's, with what its bot did and what came of it. */
interface Moment<T extends GameTypes> {
  state: T['state'];
  view: T['view'];
  decision: Decision<T>;
  answer: T['answer'];
  events: GameEvent[];
  next: Decision<T> | undefined;
}

function momentsOf<T extends GameTypes>(game: Game<T>, lists: T['list'][], options: Record<string, string>) {
  const moments: Moment<T>[] = [];
  const botName = (seat: number) => (seat > 1 ? `Bot ${seat}` : 'Bot');
  const seats = lists.map((list, seat) => ({ bot: 'normal', list, name: seat === 0 ? PLAYER : botName(seat) }));
  for (let seed = 0; seed < GAMES_PLAYED; seed++) {
    let asked: Pick<Moment<T>, 'state' | 'view' | 'decision'> | undefined;
    playGame(game, {
      seats,
      options,
      seed,
      onMove({ cause, told }, state) {
        const [next] = copy(openDecisions(game.rules, state));
        if (asked && cause.kind === 'answer') {
          moments.push({ ...asked, answer: cause.answer, events: told.map(({ event }) => event), next });
        }
        const kept = next?.seat === 0 && copy(state);
        asked = next && kept ? { state: kept, view: game.rules.view(kept, 0), decision: next } : undefined;
      },
    });
  }
  return moments;
}

function bestPosition<T extends GameTypes>(
  game: Game<T>,
  merit: (moment: Moment<T>) => number,
  lists: T['list'][] = [...game.quick.lists],
  options: Record<string, string> = {},
) {
  const moment = best(momentsOf(game, lists, options), merit)!;
  const seats = lists.map((list, seat) => ({ holder: seat === 0 ? ('me' as const) : ('bot' as const), list }));
  return { moment, position: { table: { game: game.id, quick: true, seats, options }, state: moment.state } };
}

/** Grows with each count, and most when they are even. */
const evenly = (counts: number[]) => sum(counts, Math.sqrt);

/** A Clash in the thick of a battle between two factions' ready warbands, after which it is still the player's turn. */
export function melee(one: number, other: number, terrain: string): Position {
  const lists = [one, other].map((faction) => FACTIONS[faction]!.warbands[1000]);
  const options = { ...firstBlood.quick.options, points: '1000', table: '36', terrain, deployment: 'automatic' };
  const crowdOf = ({ view, events }: Moment<FirstBlood>) => {
    const attack = events.find((event) => event.kind === 'attack') as { targets: number[] } | undefined;
    const target = attack && warriorOf(view, attack.targets[0]!);
    return target ? fighters(view).filter(({ at }) => distance(at, target.at) < inches(5)) : [];
  };
  const { moment, position } = bestPosition(
    firstBlood,
    (moment) => {
      const { decision, next, events } = moment;
      if (decision.detail.kind !== 'orders' || next?.seat !== 0 || next.detail.kind !== 'orders') return 0;
      if (events.filter(({ kind }) => kind === 'roll').length < 2) return 0;
      const crowd = crowdOf(moment);
      const bulk = (side: number) => sum(crowd, (one) => (one.side === side ? toInches(one.radius) : 0));
      return evenly([bulk(0), bulk(1)]);
    },
    lists,
    options,
  );
  const crowd = crowdOf(moment);
  const middle = (axis: 'x' | 'y') => toInches(sum(crowd, ({ at }) => at[axis]) / crowd.length);
  return { ...position, answer: moment.answer, focus: { x: middle('x'), z: middle('y') } };
}

export function vanguardGuard(): Position {
  return bestPosition(vanguard, ({ view: { players }, decision }) => {
    if (decision.detail.kind !== 'guard') return 0;
    const units = players.map(({ circles }) => Object.values(circles).filter(Boolean).length);
    return evenly([...units, ...units, players[0]!.guardian.length, Math.min(6, players[0]!.hand.length)]);
  }).position;
}

export function firmamentBlocks(): Position {
  return bestPosition(firmament, ({ state: { sides, attacks, hands }, decision }) =>
    decision.detail.kind === 'blockers'
      ? evenly([...sides.map(({ warriors }) => warriors.length), attacks.length, hands[0]!.length])
      : 0,
  ).position;
}

export function heroMelee(seats: number): Position {
  return bestPosition(
    hero,
    ({ state: { players, waiting, hands } }) =>
      players.some(({ out }) => out)
        ? 0
        : evenly([
            ...players.flatMap(({ companions, equipment }) => [companions.length * 3, equipment.length]),
            waiting.length,
            hands[0]!.length,
          ]),
    READY_HEROES.slice(0, seats),
  ).position;
}

export function handfulOfDice(): Position {
  const roll = (notation: string) => ({ kind: 'roll', notation });
  return {
    table: { game: 'dice', quick: true },
    answer: roll('4d6kh3+2d20'),
    guests: { Bo: roll('10d6<=3'), Cy: roll('2d4+3d8+2d12'), Dee: roll('2d10+3d20+d100') },
  };
}
