// Changes by hand, which the other players agree to, so that a mistake of ours never ends a game.
import { z } from 'zod';
import {
  BY_AGREEMENT,
  changeProposal,
  correctDeck,
  deckCorrectionSchema,
  deckProposal,
  isDeckCorrection,
  PLACE_NAMES,
  showCard,
  tellMove,
} from '../../cards/corrections';
import { type Card, faceUp, type Handle, shufflePile, takeCard } from '../../cards/piles';
import type { Seat } from '../../engine/game';
import { refuse } from '../../engine/refusal';
import { must } from '../../engine/value';
import { boardOf, defOf, findUnit, fullNameOf, isCompanion, type Placed, playerOf } from './board';
import { equip } from './steps/stack';
import { discard, forget, isSideCard, liftCompanion, type Move, newCompanion, playerName } from './steps/table';
import type { Correction, Place, State } from './types';

export const PLACES: Record<Place, string> = { ...PLACE_NAMES, graveyard: 'the graveyard', play: 'the table' };
export const DECK_PLACES = ['hand', 'graveyard'] as const;

const card = z.int().min(0);

const schema: z.ZodType<Correction> = z.union([
  deckCorrectionSchema(DECK_PLACES),
  z.strictObject({ kind: z.literal('move'), card, to: z.enum(Object.keys(PLACES) as Place[]) }),
  z.strictObject({ kind: z.enum(['turn', 'reveal']), card }),
  z.strictObject({
    kind: z.literal('modify'),
    card,
    stat: z.enum(['health', 'attack', 'mana', 'armor']),
    amount: z.int().min(-99).max(99),
  }),
]);

interface Found {
  /** Whose hand it would go to. The graveyard and the side deck are everybody's, so theirs is the proposer's. */
  holder: Seat;
  card: Card;
  pile: Card[];
  hidden: boolean;
}

function find(state: State, seat: Seat, handle: Handle): Found {
  const hand = must(state.hands[seat]);
  const piles = [
    ...[hand, state.graveyard, state.sideDeck].map((pile): [Seat, Card[]] => [seat, pile]),
    ...state.players.flatMap(({ companions, equipment }, holder) =>
      [companions, equipment, ...companions.map(({ buffs }) => buffs)].map((pile): [Seat, Card[]] => [holder, pile]),
    ),
  ];
  for (const [holder, pile] of piles) {
    const found = pile.find((each) => each.handle === handle);
    if (found) return { holder, card: found, pile, hidden: pile === hand };
  }
  return refuse('Choose a card that you can see, and that is not waiting.');
}

function unitOf(state: State, handle: Handle): Placed {
  return findUnit(state, handle) ?? refuse('Choose a hero or a companion on the table.');
}

function proposal(state: State, seat: Seat, correction: Correction): string {
  const board = boardOf(state);
  if (isDeckCorrection(correction)) return deckProposal(correction, (place) => PLACES[place]);
  if (correction.kind === 'modify' || correction.kind === 'turn') {
    const { unit } = unitOf(state, correction.card);
    const name = fullNameOf(board, unit.handle);
    if (correction.kind !== 'modify')
      return unit.attacked ? `Let ${name} attack again` : `Use up the attack of ${name}`;
    return changeProposal(name, correction.amount, correction.stat, correction.stat === 'attack' ? 'turn' : undefined);
  }
  const { holder, card, hidden } = find(state, seat, correction.card);
  const name = hidden ? 'a card in hand' : defOf(board, card).name;
  if (correction.kind !== 'move') return `Reveal ${name}`;
  const whose = holder === seat ? '' : ` (${playerName(state, holder)})`;
  return `Move ${name}${whose} to ${correction.to === 'play' ? `${playerName(state, seat)}’s side of the table` : PLACES[correction.to]}`;
}

/** It costs nothing, and sets off no arrival and no death. What comes to the table is the proposer's. */
function relocate(play: Move, seat: Seat, { holder, card, pile, hidden }: Found, to: Place): void {
  const { state } = play;
  const { type, name } = defOf(boardOf(state), card);
  const unit = findUnit(state, card.handle)?.unit;
  if (unit && isCompanion(unit)) liftCompanion(state, holder, unit);
  takeCard(pile, card.handle);
  forget(state, card.handle);
  const moved = faceUp(card);
  if (to === 'play') {
    if (type === 'companion') playerOf(state, seat).companions.push(newCompanion(moved));
    else if (type === 'equipment') equip(play, seat, moved);
    else refuse('Only a companion or equipment is put on the table.');
  } else if (to === 'graveyard' || isSideCard(state, card)) discard(state, moved);
  else if (to === 'hand') must(state.hands[holder]).push(moved);
  else state.deck[to === 'deck-top' ? 'push' : 'unshift'](moved);
  if (hidden) tellMove(play, seat, name, PLACES[to], to in PLACE_NAMES);
}

function modify(state: State, { card, stat, amount }: Extract<Correction, { kind: 'modify' }>): void {
  const { seat, unit } = unitOf(state, card);
  if (stat === 'health') unit.damage = Math.max(0, unit.damage - amount);
  else if (stat === 'attack') unit.boosts.push({ source: BY_AGREEMENT, attack: amount, health: 0, brief: true });
  else if (isCompanion(unit)) refuse(`Only a hero has ${stat}.`);
  else playerOf(state, seat)[stat === 'mana' ? 'manaSpent' : 'armorSpent'] -= amount;
}

function apply(play: Move, seat: Seat, correction: Correction): void {
  const { state } = play;
  const nameOf = (card: Card): string => defOf(boardOf(state), card).name;
  if (playerOf(state, seat).out) refuse('You are out of the game.');
  if (isDeckCorrection(correction)) {
    // A Quest leaves the deck only by reaching its top.
    const reachable = (card: Card): boolean =>
      correction.kind === 'look' || defOf(boardOf(state), card).type !== 'quest';
    const deck = {
      cards: state.deck.filter(reachable).reverse(),
      nameOf,
      move: (card: Card, to: Place): void =>
        relocate(play, seat, { holder: seat, card, pile: state.deck, hidden: true }, to),
      shuffle: (): void => shufflePile(state.deck, state, play.random),
    };
    correctDeck(play, seat, deck, correction);
  } else if (correction.kind === 'modify') modify(state, correction);
  else if (correction.kind === 'move') relocate(play, seat, find(state, seat, correction.card), correction.to);
  else if (correction.kind === 'reveal')
    showCard(play, seat, playerName(state, seat), nameOf(find(state, seat, correction.card).card));
  else {
    const { unit } = unitOf(state, correction.card);
    unit.attacked = !unit.attacked;
  }
  play.next({ kind: 'settle' }, { kind: 'quests' });
}

export const corrections = { schema, proposal, apply };
