import { z } from 'zod';
import { type Card, newCard, seenCards, shufflePile } from '../../cards/piles';
import type { Rules, Setup, Viewer } from '../../engine/game';
import { refuse } from '../../engine/refusal';
import { copy } from '../../engine/value';
import { playerOf } from './board';
import type { CardDef, HeroChoice } from './cards';
import { MAIN_DECK, SIDE_DECK } from './content/decks';
import { corrections } from './corrections';
import { deckSteps } from './steps/deck';
import { effectSteps } from './steps/effects';
import { stackSteps } from './steps/stack';
import { eliminate, finishIfDecided, playerName } from './steps/table';
import { turnSteps } from './steps/turn';
import { USUAL_STOPS } from './stops';
import { answerSchema, FIRST_HANDLE, type Hero, type Player, type State, stopsSchema, type View } from './types';

function newPlayer(seat: number): Player {
  const hero = { handle: seat, damage: 0, attacked: false, boosts: [] };
  return {
    hero,
    out: false,
    sides: [],
    manaSpent: 0,
    armorSpent: 0,
    levelsSpent: 0,
    used: [],
    companions: [],
    equipment: [],
  };
}

function start({ seats }: Setup<Hero>): State {
  const handles = { nextHandle: FIRST_HANDLE };
  const cards: CardDef[] = [];
  const pile = (entries: HeroChoice['extras']): Card[] =>
    entries.flatMap(({ card, count }) => {
      const def = cards.push(copy(card)) - 1;
      return Array.from({ length: count }, () => newCard(handles, def));
    });
  const deck = pile([...MAIN_DECK, ...seats.flatMap(({ list }) => list.extras)]);
  const firstSideCard = cards.length;
  const sideDeck = pile(SIDE_DECK);
  return {
    fixed: {
      names: seats.map(({ name }) => name),
      cards,
      firstSideCard,
      heroes: seats.map(({ list }) => copy(list.hero)),
    },
    stack: [{ kind: 'deal' }],
    result: null,
    ...handles,
    players: seats.map((_, seat) => newPlayer(seat)),
    hands: seats.map(() => []),
    // A bot loses no time by being asked.
    stops: seats.map(({ bot }) => ({ ...USUAL_STOPS, enemyActions: bot })),
    deck,
    graveyard: [],
    sideDeck,
    quests: [],
    spentQuests: [],
    waiting: [],
    starter: 0,
    active: 0,
    round: 0,
  };
}

function view(state: State, viewer: Viewer): View {
  const { fixed, players, round, active, starter, waiting, sideDeck, graveyard, quests, spentQuests } = state;
  return {
    // The deck is shared, so its list is no secret.
    cards: fixed.cards,
    heroes: fixed.heroes,
    names: fixed.names,
    players,
    round,
    active,
    starter,
    waiting,
    sideDeck,
    graveyard,
    quests,
    spentQuests,
    hands: state.hands.map((hand, seat) => seenCards(hand, viewer === seat || viewer === 'all')),
    stops: (typeof viewer === 'number' && state.stops[viewer]) || null,
    deckSize: state.deck.length,
  };
}

export const rules: Rules<Hero> = {
  answerSchema,
  steps: { ...turnSteps, ...stackSteps, ...effectSteps, ...deckSteps },
  commands: {
    schema: z.union([z.strictObject({ kind: z.literal('stops'), stops: stopsSchema }), corrections.schema]),
    proposal: (state, seat, command) => (command.kind === 'stops' ? null : corrections.proposal(state, seat, command)),
    apply(play, seat, command) {
      if (command.kind === 'stops') play.state.stops[seat] = { ...command.stops };
      else corrections.apply(play, seat, command);
    },
  },
  start,
  view,
  concede(play, seat) {
    if (playerOf(play.state, seat).out) refuse('You are already out of the game.');
    eliminate(play, seat, `${playerName(play.state, seat)} concedes.`);
    finishIfDecided(play);
  },
  isOut: (state, seat) => playerOf(state, seat).out,
  reshuffle(play) {
    shufflePile(play.state.deck, play.state, play.random);
    play.next({ kind: 'quests' });
  },
};
