import { type Card, newCard, seenCards, seenDefinitions, shufflePile } from '../../cards/piles';
import type { Rules, Setup, Viewer } from '../../engine/game';
import { copy, must } from '../../engine/value';
import { enemyOf } from './board';
import type { CardDef } from './cards';
import { corrections } from './corrections';
import { combatSteps } from './steps/combat';
import { effectSteps } from './steps/effects';
import { nameOf } from './steps/table';
import { turnSteps } from './steps/turn';
import { answerSchema, type Firmament, type Side, type State, type View } from './types';

function start({ seats }: Setup<Firmament>): State {
  const handles = { nextHandle: 1 };
  const cards: CardDef[] = [];
  const decks = seats.map(({ list }) =>
    list.cards.flatMap(({ card, count }): Card[] => {
      const def = cards.push(copy(card)) - 1;
      return Array.from({ length: count }, () => newCard(handles, def));
    }),
  );
  const sides = seats.map(({ list }): Side => ({
    hp: list.hero.hp,
    heroUsed: false,
    resourcePlayed: false,
    pool: { mana: 0, strength: 0 },
    resources: [],
    pages: [],
    warriors: [],
    discard: [],
  }));
  return {
    fixed: { names: seats.map(({ name }) => name), cards, heroes: seats.map(({ list }) => copy(list.hero)) },
    stack: [{ kind: 'deal' }],
    result: null,
    ...handles,
    sides,
    hands: [[], []],
    decks,
    active: 0,
    turn: 0,
    phase: 'begin',
    attacks: [],
  };
}

function view({ fixed, sides, hands, decks, active, turn, phase, attacks }: State, viewer: Viewer): View {
  const seenHands = hands.map((hand, seat) => seenCards(hand, viewer === seat || viewer === 'all'));
  const open = sides.flatMap(({ resources, pages, warriors, discard }) => [resources, pages, warriors, discard]);
  const own = (typeof viewer === 'number' && decks[viewer]) || [];
  return {
    cards: seenDefinitions(fixed.cards, ...seenHands, ...open, attacks, ...attacks.map(({ defenses }) => defenses)),
    heroes: fixed.heroes,
    sides,
    active,
    attacks,
    hands: seenHands,
    deckSizes: decks.map(({ length }) => length),
    deckNames: [...new Set(own.map(({ def }) => must(fixed.cards[def]).name))].sort(),
    turn,
    phase,
  };
}

export const rules: Rules<Firmament> = {
  answerSchema,
  steps: { ...turnSteps, ...combatSteps, ...effectSteps },
  commands: corrections,
  start,
  view,
  concede: (play, seat) => play.finish({ winners: [enemyOf(seat)], reason: `${nameOf(play.state, seat)} conceded.` }),
  reshuffle({ state, random }) {
    for (const deck of state.decks) shufflePile(deck, state, random);
  },
};
