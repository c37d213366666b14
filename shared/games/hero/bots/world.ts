// A whole game that fits one seat's view. The deck is shared and its list known, so the hidden cards are those not in sight.
import type { SeenCard } from '../../../cards/piles';
import { dealerOf, dealtPile, filledIn, handlesAfter, unseenCopies } from '../../../cards/unseen';
import type { Decision, Seat } from '../../../engine/game';
import { type Random, shuffle } from '../../../engine/random';
import { copy, must } from '../../../engine/value';
import { seatsFrom } from '../board';
import { MAIN_DECK, SIDE_DECK } from '../content/decks';
import { USUAL_STOPS } from '../stops';
import { FIRST_HANDLE, type Hero, type State, type Step, type View } from '../types';

/** A view does not say how many copies of a home-made card were brought. */
const LIKELY_COPIES = 2;

/** A view does not show what a Quest or a response has interrupted. It is taken to be the active player's actions. */
function stackOf(view: View, { seat, detail }: Decision<Hero>): Step[] {
  const stillToAsk = (first: Seat): Seat[] => {
    const seats = seatsFrom(view, first);
    return seats.slice(seats.indexOf(seat));
  };
  const turn: Step[] = [{ kind: 'nextTurn' }, { kind: 'act' }];
  switch (detail.kind) {
    case 'act':
      return turn;
    case 'defenders':
      return [{ kind: 'nextTurn' }, { kind: 'turnWindow' }, { kind: 'defenders' }];
    case 'respond': {
      const top = view.waiting.at(-1);
      const priority: Step = { kind: 'priority', toPass: stillToAsk((top?.seat ?? view.active) + 1), on: detail.to };
      return top ? [...turn, priority] : [{ kind: 'nextTurn' }, priority];
    }
    case 'talent': {
      const choices = stillToAsk(view.starter).map((each): Step => ({ kind: 'talent', seat: each }));
      return [{ kind: 'turn' }, ...choices.reverse()];
    }
    case 'quest': {
      const parts = stillToAsk(view.active).map((each): Step => ({
        kind: 'questPart',
        seat: each,
        quest: detail.quest,
      }));
      return [...turn, { kind: 'settle' }, { kind: 'questDone' }, ...parts.reverse()];
    }
  }
}

function cardsInSight({ players, hands, graveyard, sideDeck, quests, spentQuests, waiting }: View): SeenCard[] {
  const inPlay = players.flatMap(({ companions, equipment }) => [
    equipment,
    companions,
    ...companions.map(({ buffs }) => buffs),
  ]);
  return [
    ...inPlay,
    ...hands,
    graveyard,
    sideDeck,
    quests,
    spentQuests,
    waiting.flatMap(({ card }) => card ?? []),
  ].flat();
}

export function worldsOf(view: View, decision: Decision<Hero>): (random: Random) => State {
  const cards = Object.values(view.cards);
  const firstSideCard = cards.length - SIDE_DECK.length;
  const fixed = Object.freeze({ names: [...view.names], cards, firstSideCard, heroes: [...view.heroes] });
  const seen = cardsInSight(view);
  const listed = [...cards.keys()].slice(0, firstSideCard);
  const unseen = unseenCopies(
    listed.map((def) => [def, MAIN_DECK[def]?.count ?? LIKELY_COPIES]),
    seen,
  );
  const isQuest = (def: number): boolean => cards[def]?.type === 'quest';
  // A Quest never reaches a hand, and never rests on top of the deck.
  const quests = unseen.filter(isQuest).slice(0, Math.max(0, view.deckSize - 1));
  const pool = (unseen.every(isQuest) ? listed : unseen).filter((def) => !isQuest(def));
  const taken = [...seen, { handle: FIRST_HANDLE }, ...view.waiting.map(({ id }) => ({ handle: id }))];
  const { players, graveyard, sideDeck, spentQuests, waiting, starter, active, round } = view;

  return (random) => {
    const [handles, deal] = [handlesAfter(taken), dealerOf(pool, random)];
    const hands = view.hands.map((hand) => filledIn(hand, deal));
    const plain = dealtPile(view.deckSize - quests.length, handles, deal);
    const top = plain.splice(-1);
    const deck = [
      ...shuffle([...plain, ...dealtPile(quests.length, handles, dealerOf(quests, random))], random),
      ...top,
    ];
    return copy({
      fixed,
      stack: stackOf(view, decision),
      result: null,
      nextHandle: handles.nextHandle,
      players,
      hands,
      stops: players.map((_, seat) => (seat === decision.seat ? must(view.stops) : USUAL_STOPS)),
      deck,
      graveyard,
      sideDeck,
      quests: view.quests,
      spentQuests,
      waiting,
      starter,
      active,
      round,
    });
  };
}
