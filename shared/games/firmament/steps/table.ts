// Changes that several steps make: drawing, damage and losing.
import { type Card, faceUp, type Handle, takeCard } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import type { Play } from '../../../engine/play';
import { must } from '../../../engine/value';
import { counted, listed } from '../../../engine/words';
import { boardOf, defOf, enemyOf, powerOf, sideOf } from '../board';
import type { Firmament, Permanent, Phase, State, Warrior } from '../types';

export type Move = Play<Firmament>;

export function nameOf(state: State, seat: Seat): string {
  return must(state.fixed.names[seat], 'A name');
}

export function cardName(state: State, { def }: { def: number }): string {
  return must(state.fixed.cards[def], 'A card').name;
}

export function newPermanent({ handle, def }: Card): Permanent {
  return { handle, def, tapped: false };
}

export function newWarrior({ handle, def }: Card): Warrior {
  return { handle, def, tapped: false, damage: 0, bound: false, boosts: [] };
}

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  for (const side of state.sides) side.pool = { mana: 0, strength: 0 };
}

export function draw(play: Move, seat: Seat, count: number): void {
  const { state } = play;
  const drawn = must(state.decks[seat]).splice(-count).reverse();
  must(state.hands[seat]).push(...drawn);
  const name = nameOf(state, seat);
  if (drawn.length > 0) {
    play.reveal();
    play.whisper(
      [seat],
      { kind: 'draw', seat, text: `${name} draws ${listed(drawn.map((card) => cardName(state, card)))}.` },
      { kind: 'draw', seat, text: `${name} draws ${counted(drawn.length, 'card')}.` },
    );
  }
  if (drawn.length < count)
    play.finish({ winners: [enemyOf(seat)], reason: `${name} had to draw from an empty deck.` });
}

export function hurtHero(
  play: Move,
  hero: Seat,
  amount: number,
  source: string,
  more: { by?: Handle; notes?: string[] } = {},
): void {
  const side = sideOf(play.state, hero);
  side.hp = Math.max(0, side.hp - amount);
  const text = `${source} deals ${amount} damage to ${nameOf(play.state, hero)}’s hero, who has ${side.hp} HP left.`;
  play.emit({ kind: 'hurtHero', seat: enemyOf(hero), hero, amount, text, ...more });
}

export function hurtWarrior(
  play: Move,
  warrior: Warrior,
  amount: number,
  source: string,
  more: { by?: Handle; notes?: string[] } = {},
): void {
  warrior.damage += amount;
  const text = `${source} deals ${amount} damage to ${cardName(play.state, warrior)}.`;
  play.emit({ kind: 'hurtWarrior', warrior: warrior.handle, amount, text, ...more });
}

export function destroy(play: Move, seat: Seat, warrior: Warrior, why: string): void {
  const side = sideOf(play.state, seat);
  takeCard(side.warriors, warrior.handle);
  const card = faceUp(warrior);
  side.discard.push(card);
  play.emit({
    kind: 'destroyed',
    seat,
    card,
    text: `${defOf(boardOf(play.state), card).name} is destroyed.`,
    notes: [why],
  });
}

/** Removes the warriors whose damage has reached their power, and ends the game if a hero has fallen. */
export function settle(play: Move): void {
  const board = boardOf(play.state);
  board.sides.forEach(({ warriors }, seat) => {
    for (const warrior of [...warriors]) {
      const power = powerOf(board, seat, warrior);
      if (warrior.damage >= power) destroy(play, seat, warrior, `${warrior.damage} damage against power ${power}`);
    }
  });
  const standing = [0, 1].filter((seat) => sideOf(board, seat).hp > 0);
  const [winner] = standing;
  if (winner === undefined) play.finish({ winners: [], reason: 'Both heroes fell together.' });
  else if (standing.length === 1)
    play.finish({ winners: standing, reason: `${nameOf(play.state, enemyOf(winner))}’s hero fell to 0 HP.` });
}
