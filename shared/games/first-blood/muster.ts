// Turns two warbands into Command Cards and Warriors, waiting in reserve.
import { altered, copy } from '../../engine/value';
import { mergeRules } from './special-rules/notation';
import {
  baseOfProfile,
  type Board,
  BUILDS,
  type CommandCard,
  type Entry,
  inches,
  MILLIMETRE,
  type Point,
  remindersOf,
  type Side,
  sideOfSeat,
  type State,
  type Warband,
  type Warrior,
  type WarriorId,
} from './types';

type Identity = Pick<Warrior, 'id' | 'side' | 'card' | 'name' | 'radius' | 'rank'>;

function radiusOf(base: number): number {
  return Math.round((base * MILLIMETRE) / 2);
}

function freshWarrior(identity: Identity): Warrior {
  return {
    ...identity,
    status: 'reserve',
    at: { x: 0, y: 0 },
    wounds: 0,
    broken: false,
    injured: false,
    essence: 0,
    activated: false,
    commanded: false,
  };
}

function rankOf({ leader, standardBearer }: Entry, index: number): Warrior['rank'] {
  if (leader && index === 0) return 'leader';
  return standardBearer && index === (leader ? 1 : 0) ? 'standardBearer' : null;
}

function nameOf(entry: Entry, index: number): string {
  const rank = rankOf(entry, index);
  if (rank) return `${entry.profile.name} ${rank === 'leader' ? 'Leader' : 'Standard Bearer'}`;
  return entry.count > 1 ? `${entry.profile.name} ${index + 1}` : entry.profile.name;
}

/** `players` are the names for the log. */
export function muster(
  warbands: readonly Warband[],
  players: readonly string[] = warbands.map(({ name }) => name),
): Omit<State, 'scenario' | 'stack'> {
  const cards: CommandCard[] = [];
  const warriors: Warrior[] = [];
  for (const [seat, { entries }] of warbands.entries()) {
    for (const entry of entries) {
      const { profile: printed, upgrades = [] } = copy(entry);
      const profile = altered(printed, { manual: remindersOf(entry) });
      const upgraded = mergeRules([...profile.rules, ...upgrades.flatMap((upgrade) => upgrade.rules ?? [])]);
      const rules =
        entry.leader && upgrades.length > 0
          ? { rules: mergeRules(profile.rules), leaderRules: upgraded }
          : { rules: upgraded };
      const card: CommandCard = { id: cards.length, side: sideOfSeat(seat), profile, upgrades, ...rules, warriors: [] };
      for (let index = 0; index < entry.count; index++) {
        const id = warriors.length;
        const [name, rank, radius] = [nameOf(entry, index), rankOf(entry, index), radiusOf(baseOfProfile(profile))];
        warriors.push(freshWarrior({ id, side: card.side, card: card.id, name, rank, radius }));
        card.warriors.push(id);
      }
      cards.push(card);
    }
  }
  return {
    fixed: {
      players: [...players],
      warbands: warbands.map(({ name, faction }) => (faction === undefined ? { name } : { name, faction })),
      cards,
    },
    size: inches(48),
    terrain: [],
    usedCards: [],
    discardedCards: [],
    warriors,
    targets: [],
    round: 0,
    phase: 'setup',
    supremacy: 0,
    score: [0, 0],
    turn: null,
    activation: null,
    effects: [],
    abilities: [],
    duels: [],
    declined: [],
    sideRules: [[], []],
    standing: [{}, {}],
    strikes: [],
    result: null,
  };
}

export function addTarget(board: Pick<Board, 'targets'>, at: Point, owner: Side | null): WarriorId {
  const id = -1 - board.targets.length;
  const radius = radiusOf(BUILDS.Brute.base);
  const target = freshWarrior({ id, side: owner ?? 0, card: -1, name: 'Battlefield Target', rank: null, radius });
  board.targets.push(copy({ ...target, status: 'fighting', at, ...(owner === null && { neutral: true }) }));
  return id;
}
