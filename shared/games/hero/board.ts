// Finding things on the public board.
import type { Card, Handle } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { must } from '../../engine/value';
import type { Ability, Aim, CardDef, Scope, Talent } from './cards';
import type { Board, Companion, Doing, Player, State, Unit } from './types';

export const HIGHEST_LEVEL = 10;

/** A hero or companion, with whose it is. */
export interface Placed {
  seat: Seat;
  unit: Unit | Companion;
}

/** An ability in play. `source` is the hero, companion or equipment that bears it. */
export interface HeldAbility {
  source: Handle;
  index: number;
  name: string;
  ability: Ability;
  /** The unit that it calls itself: a companion, or else the hero. */
  self: Handle;
}

export function boardOf({ fixed, players, round, active, waiting, sideDeck }: State): Board {
  return { cards: fixed.cards, heroes: fixed.heroes, names: fixed.names, players, round, active, waiting, sideDeck };
}

export function levelOf({ round }: Pick<Board, 'round'>): number {
  return Math.min(HIGHEST_LEVEL, Math.max(1, round));
}

export function playerOf(board: Pick<Board, 'players'>, seat: Seat): Player {
  return must(board.players[seat], 'A player');
}

export function defOf(board: Board, { def }: { def: number }): CardDef {
  return must(board.cards[def], 'A card');
}

export function isCompanion(unit: Unit): unit is Companion {
  return 'def' in unit;
}

/** The seats still in the game, clockwise from `first`. */
export function seatsFrom({ players }: Pick<Board, 'players'>, first: Seat): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0; step < players.length; step++) {
    const seat = (first + step) % players.length;
    if (!players[seat]?.out) seats.push(seat);
  }
  return seats;
}

export function unitsOf(board: Pick<Board, 'players'>, seat: Seat): Placed[] {
  const { out, hero, companions } = playerOf(board, seat);
  if (out) return [];
  const units: Placed[] = [{ seat, unit: hero }];
  for (const unit of companions) units.push({ seat, unit });
  return units;
}

export function findUnit(board: Pick<Board, 'players'>, handle: Handle | undefined): Placed | undefined {
  for (let seat = 0; seat < board.players.length; seat++) {
    const { out, hero, companions } = playerOf(board, seat);
    if (out) continue;
    if (handle === seat) return { seat, unit: hero };
    for (const unit of companions) if (unit.handle === handle) return { seat, unit };
  }
  return undefined;
}

export function findEquipment(board: Board, handle: Handle | undefined): { seat: Seat; card: Card } | undefined {
  for (const [seat, { equipment }] of board.players.entries()) {
    const card = equipment.find((each) => each.handle === handle);
    if (card) return { seat, card };
  }
  return undefined;
}

/** Whose a unit, a piece of equipment or a waiting action is. */
export function ownerOf(board: Board, handle: Handle | undefined): Seat | undefined {
  return (findUnit(board, handle) ?? findEquipment(board, handle) ?? board.waiting.find(({ id }) => id === handle))
    ?.seat;
}

export function nameOf(board: Board, handle: Handle | undefined): string {
  const placed = findUnit(board, handle);
  if (placed) return (isCompanion(placed.unit) ? defOf(board, placed.unit) : must(board.heroes[placed.seat])).name;
  const equipment = findEquipment(board, handle);
  if (equipment) return defOf(board, equipment.card).name;
  const action = board.waiting.find(({ id }) => id === handle);
  return action ? `${action.name}${action.kind === 'attack' ? '’s attack' : ''}` : 'something that is gone';
}

/** With its player's name, since all draw from one deck. */
export function fullNameOf(board: Board, handle: Handle | undefined): string {
  const owner = ownerOf(board, handle);
  return owner === undefined ? nameOf(board, handle) : `${nameOf(board, handle)} (${board.names[owner]})`;
}

/** The side that a seat has chosen of one of its ability cards. */
export function talentOf(board: Board, seat: Seat, index: number): Talent {
  return must(board.heroes[seat]?.talents[index]?.[must(playerOf(board, seat).sides[index])], 'An ability card');
}

export function abilitiesOf(board: Board, seat: Seat): HeldAbility[] {
  const { sides, equipment, companions, out } = playerOf(board, seat);
  if (out) return [];
  const held = sides.map((_, index): HeldAbility => {
    const { name, ability } = talentOf(board, seat, index);
    return { source: seat, index, name, ability, self: seat };
  });
  for (const card of [...equipment, ...companions]) {
    const def = defOf(board, card);
    const self = def.type === 'companion' ? card.handle : seat;
    if (def.type !== 'companion' && def.type !== 'equipment') continue;
    for (let index = 0; index < def.abilities.length; index++)
      held.push({ source: card.handle, index, name: def.name, ability: def.abilities[index] as Ability, self });
  }
  return held;
}

const AIMS: Record<Exclude<Aim, 'equipment' | 'spell' | 'attack'>, (own: boolean, companion: boolean) => boolean> = {
  any: () => true,
  enemy: (own) => !own,
  friend: (own) => own,
  enemyHero: (own, companion) => !own && !companion,
  companion: (_own, companion) => companion,
  enemyCompanion: (own, companion) => !own && companion,
  ownCompanion: (own, companion) => own && companion,
};

function unitsAimedAt(board: Board, seat: Seat, aim: keyof typeof AIMS): Placed[] {
  const fits = AIMS[aim];
  const units: Placed[] = [];
  for (const owner of seatsFrom(board, seat)) {
    const { hero, companions } = playerOf(board, owner);
    if (fits(owner === seat, false)) units.push({ seat: owner, unit: hero });
    if (fits(owner === seat, true)) for (const unit of companions) units.push({ seat: owner, unit });
  }
  return units;
}

export function targetsOf(board: Board, seat: Seat, aim: Aim): Handle[] {
  if (aim === 'spell' || aim === 'attack') return board.waiting.filter(({ kind }) => kind === aim).map(({ id }) => id);
  if (aim !== 'equipment') return unitsAimedAt(board, seat, aim).map(({ unit }) => unit.handle);
  return board.players.flatMap(({ equipment }, owner) => (owner === seat ? [] : equipment.map(({ handle }) => handle)));
}

/** The units that an effect falls on. */
export function unitsIn(board: Board, scope: Scope, { seat, source, target }: Omit<Doing, 'name'>): Placed[] {
  if (scope === 'target' || scope === 'self' || scope === 'hero') {
    const placed = findUnit(board, scope === 'target' ? target : scope === 'self' ? source : seat);
    return placed ? [placed] : [];
  }
  const aims = {
    enemyHeroes: 'enemyHero',
    ownCompanions: 'ownCompanion',
    enemyCompanions: 'enemyCompanion',
    allCompanions: 'companion',
  } as const;
  return unitsAimedAt(board, seat, aims[scope]);
}
