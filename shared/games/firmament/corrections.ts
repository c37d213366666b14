// Changes by hand, which the other player agrees to, so that a mistake of ours never ends a game.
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
import type { CommandRules, Seat } from '../../engine/game';
import { refuse } from '../../engine/refusal';
import { must } from '../../engine/value';
import { boardOf, defOf, enemyOf, findWarrior, sideOf } from './board';
import { cardName, type Move, nameOf, newPermanent, newWarrior, settle } from './steps/table';
import type { Correction, Firmament, Place, State } from './types';

export const PLACES: Record<Place, string> = {
  ...PLACE_NAMES,
  discard: 'the discard pile',
  resources: 'the Resource Zone',
  play: 'the battlefield',
};
export const DECK_PLACES = ['hand', 'discard', 'resources'] as const;

const card = z.int().min(0);
const amount = z.int().min(-99).max(99);

const schema: z.ZodType<Correction> = z.union([
  deckCorrectionSchema(DECK_PLACES),
  z.strictObject({ kind: z.literal('move'), card, to: z.enum(Object.keys(PLACES) as Place[]) }),
  z.strictObject({ kind: z.enum(['turn', 'reveal']), card }),
  z.strictObject({ kind: z.literal('modify'), card, stat: z.enum(['power', 'damage']), amount }),
  z.strictObject({ kind: z.literal('health'), hero: z.int().min(0).max(1), amount }),
]);

interface Found {
  owner: Seat;
  card: Card;
  pile: Card[];
  hidden: boolean;
}

/** A card that the seat can see. An attacking warrior is found among its side's warriors. */
function find(state: State, seat: Seat, handle: Handle): Found {
  const hand = must(state.hands[seat]);
  const piles: [Seat, Card[]][] = [
    [seat, hand],
    ...state.sides.flatMap(({ warriors, pages, resources, discard }, owner) =>
      [warriors, pages, resources, discard].map((pile): [Seat, Card[]] => [owner, pile]),
    ),
    [state.active, state.attacks],
    ...state.attacks.map(({ defenses }): [Seat, Card[]] => [enemyOf(state.active), defenses]),
  ];
  for (const [owner, pile] of piles) {
    const found = pile.find((each) => each.handle === handle);
    if (found) return { owner, card: found, pile, hidden: pile === hand };
  }
  return refuse('Choose a card that you can see.');
}

function proposal(state: State, seat: Seat, correction: Correction): string {
  if (isDeckCorrection(correction)) return deckProposal(correction, (place) => PLACES[place]);
  if (correction.kind === 'health')
    return changeProposal(`${nameOf(state, correction.hero)}’s hero`, correction.amount, 'HP');
  const { owner, card, hidden } = find(state, seat, correction.card);
  const name = hidden ? 'a card in hand' : `${cardName(state, card)} (${nameOf(state, owner)})`;
  if (correction.kind === 'move') return `Move ${name} to ${PLACES[correction.to]}`;
  if (correction.kind === 'modify')
    return changeProposal(name, correction.amount, correction.stat, correction.stat === 'power' ? 'turn' : undefined);
  return correction.kind === 'reveal'
    ? `Reveal ${name}`
    : `${'tapped' in card && card.tapped ? 'Untap' : 'Tap'} ${name}`;
}

/** Takes an attack out of the combat, and discards the Defense cards that were played against it. */
function callOff(state: State, handle: Handle): void {
  const attack = takeCard(state.attacks, handle);
  sideOf(state, enemyOf(state.active)).discard.push(...(attack?.defenses ?? []));
}

/** A card stays its owner's. It costs nothing, and a warrior is not summoned. */
function relocate(play: Move, { owner, card, pile, hidden }: Found, to: Place): void {
  const { state } = play;
  const side = sideOf(state, owner);
  const { type, name } = defOf(boardOf(state), card);
  callOff(state, card.handle);
  takeCard(pile, card.handle);
  const moved = faceUp(card);
  if (to === 'hand') must(state.hands[owner]).push(moved);
  else if (to === 'discard') side.discard.push(moved);
  else if (to === 'resources') side.resources.push(newPermanent(moved));
  else if (to !== 'play') must(state.decks[owner])[to === 'deck-top' ? 'push' : 'unshift'](moved);
  else if (type === 'page') side.pages.push(newPermanent(moved));
  else if (type === 'warrior') side.warriors.push(newWarrior(moved));
  else refuse('Only a Warrior or a Grimoire Page stays on the battlefield.');
  if (hidden) tellMove(play, owner, name, PLACES[to], to in PLACE_NAMES);
}

function correctCard(play: Move, found: Found, correction: Extract<Correction, { card: Handle }>): void {
  const { state } = play;
  const { owner, card } = found;
  if (correction.kind === 'move') return relocate(play, found, correction.to);
  if (correction.kind === 'reveal') return showCard(play, owner, nameOf(state, owner), cardName(state, card));
  if (correction.kind === 'modify') {
    const warrior = findWarrior(state, owner, card.handle) ?? refuse('Choose a warrior on the battlefield.');
    if (correction.stat === 'power') warrior.boosts.push({ source: BY_AGREEMENT, amount: correction.amount });
    else warrior.damage = Math.max(0, warrior.damage + correction.amount);
  } else if ('tapped' in card) card.tapped = !card.tapped;
  else refuse('Only a warrior, a Grimoire Page or a resource is tapped.');
}

/** A combat goes on without the warriors that have left it. */
function mendCombat(state: State): void {
  for (const attack of [...state.attacks]) {
    attack.blockers = attack.blockers.filter((blocker) => findWarrior(state, enemyOf(state.active), blocker));
    if (defOf(boardOf(state), attack).type === 'warrior' && !findWarrior(state, state.active, attack.handle))
      callOff(state, attack.handle);
  }
}

function apply(play: Move, seat: Seat, correction: Correction): void {
  const { state } = play;
  if (isDeckCorrection(correction)) {
    const pile = must(state.decks[seat]);
    const deck = {
      cards: [...pile].reverse(),
      nameOf: (card: Card): string => cardName(state, card),
      move: (card: Card, to: Place): void => relocate(play, { owner: seat, card, pile, hidden: true }, to),
      shuffle: (): void => shufflePile(pile, state, play.random),
    };
    correctDeck(play, seat, deck, correction);
  } else if (correction.kind === 'health') {
    const side = sideOf(state, correction.hero);
    side.hp = Math.max(0, side.hp + correction.amount);
  } else correctCard(play, find(state, seat, correction.card), correction);
  settle(play);
  mendCombat(state);
}

export const corrections: CommandRules<Firmament> = { schema, proposal, apply };
