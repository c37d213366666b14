// From two decks to the first turn: first vanguards, the deal and the mulligan.

import type { Seat, Setup } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { counted } from '../../../engine/words';
import {
  cardOf,
  nameOf,
  pileOf,
  playerName,
  unitOn,
  unitsOf,
  type Piece,
  type Player,
  type State,
  type Step,
  type Vanguard,
} from '../state';
import { draw, move, reveal, shuffleDeck } from './moves';
import { onePerName, pickDecision, picked, type Offer } from './picking';

const SEATS = [0, 1];
const OPENING_HAND = 5;

function newPlayer(deck: number[]): Player {
  return {
    piles: { deck, hand: [], soul: [], drop: [], damage: [], guardian: [], trigger: [], bind: [] },
    circles: {
      'front-left': null,
      vanguard: null,
      'front-right': null,
      'back-left': null,
      'back-center': null,
      'back-right': null,
    },
    shown: [],
    handles: 0,
  };
}

export function start({ seats }: Setup<Vanguard>): State {
  const entries = seats.flatMap(({ list }, seat) => list.entries.map((entry) => ({ ...entry, seat })));
  const pieces = entries
    .flatMap(({ seat, count }, def) => Array.from({ length: count }, () => ({ seat, def })))
    .map((piece, id): Piece => ({ id, ...piece, handle: null, zone: 'deck', life: 0, rested: false, faceDown: false }));
  return {
    fixed: {
      names: seats.map(({ name }) => name),
      cards: entries.map(({ card }) => card),
      owners: entries.map(({ seat }) => seat),
      starters: seats.map(({ list }) => list.starter ?? null),
    },
    stack: [{ kind: 'first-vanguard' }],
    result: null,
    pieces,
    players: SEATS.map((seat) => newPlayer(pieces.filter((piece) => piece.seat === seat).map(({ id }) => id))),
    turn: 0,
    first: 0,
    active: 0,
    phase: 'setup',
    battle: null,
    lasting: [],
    waiting: [],
    delayed: [],
    thisTurn: { battles: 0, plays: 0, mayRide: true, spent: [] },
    unbroken: 0,
    ending: null,
  };
}

function firstVanguards(state: State, seat: Seat): Offer {
  const rank = (piece: Piece): number =>
    nameOf(state, piece) === state.fixed.starters[seat] ? 0 : cardOf(state, piece).trigger ? 2 : 1;
  const cards = onePerName(pileOf(state, seat, 'deck').filter((piece) => cardOf(state, piece).grade === 0));
  cards.sort((one, other) => rank(one) - rank(other) || one.def - other.def);
  return {
    seat,
    prompt: 'Choose your first vanguard.',
    purpose: 'first-vanguard',
    cards,
    min: 1,
    max: 1,
    source: null,
  };
}

function mulligan(state: State, seat: Seat): Offer {
  const cards = pileOf(state, seat, 'hand');
  const prompt = `You go ${seat === state.first ? 'first' : 'second'}. Choose any cards to put back and draw again.`;
  return { seat, prompt, purpose: 'mulligan', cards, min: 0, max: cards.length, source: null };
}

export const setupSteps: StepRules<Vanguard, Step & { kind: 'first-vanguard' | 'deal' | 'mulligan' | 'stand-up' }> = {
  'first-vanguard': {
    ask: (state) =>
      SEATS.filter((seat) => !unitOn(state, seat, 'vanguard')).map((seat) =>
        pickDecision(state, firstVanguards(state, seat)),
      ),
    answer(play, step, answer, seat) {
      for (const piece of picked(play.state, firstVanguards(play.state, seat), answer))
        move(play, piece, 'vanguard', 'rule', { faceDown: true, quiet: true });
      play.next(step);
    },
    run: (play) => play.next({ kind: 'deal' }),
  },
  deal: {
    run(play) {
      const { state } = play;
      state.active = state.first = play.random.below(2);
      play.emit({ kind: 'note', seat: state.first, text: `${playerName(state, state.first)} will go first.` });
      for (const seat of SEATS) {
        shuffleDeck(play, seat);
        draw(play, seat, OPENING_HAND, true);
      }
      play.next({ kind: 'mulligan', seats: [...SEATS] });
    },
  },
  mulligan: {
    ask: (state, { seats }) => seats.map((seat) => pickDecision(state, mulligan(state, seat))),
    answer(play, { seats }, answer, seat) {
      const back = picked(play.state, mulligan(play.state, seat), answer);
      const text = `${playerName(play.state, seat)} ${back.length > 0 ? `puts back ${counted(back.length, 'card')}` : 'keeps the hand'}.`;
      play.emit({ kind: 'note', seat, text });
      for (const piece of back) move(play, piece, 'deck', 'rule', { quiet: true });
      if (back.length > 0) shuffleDeck(play, seat);
      draw(play, seat, back.length, true);
      play.next({ kind: 'mulligan', seats: seats.filter((each) => each !== seat) });
    },
    run: (play) => play.next({ kind: 'stand-up' }),
  },
  'stand-up': {
    run(play) {
      for (const piece of SEATS.flatMap((seat) => unitsOf(play.state, seat))) {
        piece.faceDown = false;
        reveal(play, piece);
      }
      play.next({ kind: 'turn', seat: play.state.first });
    },
  },
};
