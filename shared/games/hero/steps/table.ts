// Changes that several steps make: damage, cards leaving play, and elimination.
import { type Card, faceUp, type Handle, takeCard } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import type { Play } from '../../../engine/play';
import { must } from '../../../engine/value';
import { boardOf, defOf, fullNameOf, type Placed, playerOf, seatsFrom } from '../board';
import { healthOf, heroPoints } from '../stats';
import { type Companion, GONE, type Hero, type State, type Waiting } from '../types';

export type Move = Play<Hero>;

export function playerName(state: State, seat: Seat): string {
  return must(state.fixed.names[seat], 'A name');
}

export function newCompanion(card: Card): Companion {
  return { handle: card.handle, def: card.def, damage: 0, attacked: false, boosts: [], buffs: [], ward: null };
}

export function isSideCard(state: State, { def }: Card): boolean {
  return def >= state.fixed.firstSideCard;
}

export function discard(state: State, card: Card): void {
  (isSideCard(state, card) ? state.sideDeck : state.graveyard).push(faceUp(card));
}

/** Whatever waited for this handle finds it gone, even if its card comes back. */
export function forget(state: State, handle: Handle): void {
  for (const action of state.waiting) {
    if (action.target === handle) action.target = GONE;
    if (action.source === handle) action.source = GONE;
  }
  for (const { companions } of state.players) for (const each of companions) if (each.ward === handle) each.ward = null;
}

/** Takes a companion and its buffs off the table. The caller says where its card goes. */
export function liftCompanion(state: State, seat: Seat, companion: Companion): Card {
  takeCard(playerOf(state, seat).companions, companion.handle);
  for (const buff of companion.buffs) discard(state, buff);
  forget(state, companion.handle);
  return faceUp(companion);
}

export function dropWaiting(state: State, action: Waiting): void {
  state.waiting = state.waiting.filter(({ id }) => id !== action.id);
  if (action.card) discard(state, action.card);
  forget(state, action.id);
}

export function wait(play: Move, action: Omit<Waiting, 'id'>, text: string, notes?: string[]): void {
  const { kind, seat, name, card, source, target, deed } = action;
  const waiting = { id: play.state.nextHandle++, kind, seat, name, card, source, target, deed };
  play.state.waiting.push(waiting);
  play.emit({ kind: 'waiting', seat, action: waiting, text, notes });
}

export function kill(play: Move, seat: Seat, companion: Companion): void {
  const { state } = play;
  const def = defOf(boardOf(state), companion);
  const text = `${fullNameOf(boardOf(state), companion.handle)} dies.`;
  const card = liftCompanion(state, seat, companion);
  discard(state, card);
  play.emit({ kind: 'left', seat, card, text });
  for (const ability of def.type === 'companion' ? def.abilities : []) {
    if (ability.kind !== 'death') continue;
    wait(
      play,
      { kind: 'ability', seat, name: def.name, source: GONE, deed: ability.deed },
      `The death of ${def.name} sets off its ability.`,
    );
  }
}

export function hurt(
  play: Move,
  by: { seat: Seat; name: string; source: Handle },
  target: Placed,
  amount: number,
  notes: string[],
): void {
  const board = boardOf(play.state);
  target.unit.damage += amount;
  const left = Math.max(0, healthOf(board, target));
  const text = `${by.name} deals ${amount} damage to ${fullNameOf(board, target.unit.handle)}: ${left} health left.`;
  play.emit({ kind: 'damage', seat: by.seat, unit: target.unit.handle, amount, source: by.source, text, notes });
}

export function heal(play: Move, by: { name: string; source: Handle }, { seat, unit }: Placed, most: number): void {
  const amount = Math.min(most, unit.damage);
  if (amount === 0) return;
  unit.damage -= amount;
  const text = `${by.name} restores ${amount} health to ${fullNameOf(boardOf(play.state), unit.handle)}.`;
  play.emit({ kind: 'heal', seat, unit: unit.handle, amount, source: by.source, text });
}

export function eliminate(play: Move, seat: Seat, text: string): void {
  const { state } = play;
  const player = playerOf(state, seat);
  for (const action of state.waiting.filter((each) => each.seat === seat)) dropWaiting(state, action);
  for (const companion of [...player.companions]) discard(state, liftCompanion(state, seat, companion));
  for (const card of [...player.equipment.splice(0), ...must(state.hands[seat]).splice(0)]) {
    discard(state, card);
    forget(state, card.handle);
  }
  forget(state, seat);
  player.out = true;
  play.reveal();
  play.emit({ kind: 'eliminated', seat, text });
}

export function finishIfDecided(play: Move): void {
  const winners = seatsFrom(play.state, 0);
  const [last] = winners;
  if (last === undefined) play.finish({ winners, reason: 'The last heroes fell together.' });
  else if (winners.length === 1)
    play.finish({ winners, reason: `${play.state.fixed.heroes[last]?.name} is the last hero standing.` });
}

/** Clears away whatever has no health left. */
export function settle(play: Move): void {
  const { state } = play;
  const seats = seatsFrom(state, state.active);
  for (const seat of seats) {
    const player = playerOf(state, seat);
    for (const unit of [...player.companions])
      if (healthOf(boardOf(state), { seat, unit }) <= 0) kill(play, seat, unit);
    // Losing a bonus never leaves a debt for a later gain to pay off.
    if (player.manaSpent > 0) player.manaSpent = Math.min(player.manaSpent, heroPoints(boardOf(state), seat, 'mana'));
    if (player.armorSpent > 0)
      player.armorSpent = Math.min(player.armorSpent, heroPoints(boardOf(state), seat, 'armor'));
  }
  for (const seat of seats) {
    if (healthOf(boardOf(state), { seat, unit: playerOf(state, seat).hero }) > 0) continue;
    eliminate(play, seat, `${fullNameOf(boardOf(state), seat)} falls, and is out of the game.`);
  }
  finishIfDecided(play);
}
