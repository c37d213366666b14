// A whole game that fits one seat's view. The hidden cards are guessed from the cards in sight and the ready decks.
import type { Card } from '../../../cards/piles';
import { dealerOf, dealtPile, filledIn, handlesAfter, unseenCopies } from '../../../cards/unseen';
import type { Decision, Seat } from '../../../engine/game';
import { type Random, shuffle } from '../../../engine/random';
import { copy, must } from '../../../engine/value';
import { defOf, enemyOf, sideOf } from '../board';
import type { CardDef } from '../cards';
import { CARDS } from '../content/cards';
import { FULL_DECKS } from '../content/decks';
import { MOST_COPIES } from '../deck-rules';
import type { Firmament, Phase, State, Step, View } from '../types';
import { handOf } from './hand';

const TURN_END = ['passTurn', 'endPhase'] as const;
const COMBAT = [
  ...TURN_END,
  'enterEnd',
  'endCombat',
  'resolveCombat',
  'defenseCards',
  'blockers',
  'attackCards',
] as const;

function combatUpTo(last: (typeof COMBAT)[number]): Step[] {
  return COMBAT.slice(0, COMBAT.indexOf(last) + 1).map((kind) => ({ kind }));
}

function restOf(phase: Phase): Step[] {
  if (phase === 'begin' || phase === 'main') return [{ kind: phase === 'begin' ? 'enterMain' : 'mainPhase' }];
  return combatUpTo(phase === 'end' ? 'endPhase' : 'endCombat');
}

/** A view does not show the effects that wait behind the one being aimed, so they are left out. */
function stackOf({ phase }: View, { seat, detail }: Decision<Firmament>): Step[] {
  switch (detail.kind) {
    case 'main':
    case 'end':
      return restOf(detail.kind);
    case 'target':
      return [...restOf(phase), { kind: 'effect', seat, source: detail.source, effect: detail.effect }];
    case 'order':
      return [...restOf('combat'), { kind: 'combatDamage' }, { kind: 'orderBlockers', attack: detail.attack }];
    default:
      return combatUpTo(detail.kind);
  }
}

function cardsInSight(view: View, seat: Seat): Card[] {
  const { resources, pages, warriors, discard } = sideOf(view, seat);
  const fighting =
    seat === view.active
      ? view.attacks.filter((attack) => defOf(view, attack).type === 'attack')
      : view.attacks.flatMap(({ defenses }) => defenses);
  return [...handOf(view, seat), ...resources, ...pages, ...warriors, ...discard, ...fighting];
}

/** The ready deck of the seat's hero, unless a card in sight rules that out: then any card of a kind that it can pay for. */
function likelyList(view: View, seat: Seat, shown: CardDef[]): { card: CardDef; count: number }[] {
  const ready = FULL_DECKS.find(({ hero }) => hero.name === view.heroes[seat]?.name)?.cards;
  if (ready && shown.every(({ name }) => ready.some(({ card }) => card.name === name))) return ready;
  const payable = CARDS.filter(({ cost }) => shown.length === 0 || shown.some((def) => def.cost.kind === cost.kind));
  return [...payable.map((card) => ({ card, count: 1 })), ...shown.map((card) => ({ card, count: MOST_COPIES }))];
}

/** A seat knows the names in its own deck. One that it has never seen the face of stands for any other of its cards. */
function ownList(view: View, shown: CardDef[]): { card: CardDef; count: number }[] {
  const faces = [...shown, ...CARDS];
  return view.deckNames.map((name, place) => ({
    card: faces.find((def) => def.name === name) ?? { ...must(shown[place % shown.length] ?? CARDS[0]), name },
    count: MOST_COPIES,
  }));
}

export function worldsOf(view: View, decision: Decision<Firmament>): (random: Random) => State {
  const { seat } = decision;
  const enemy = enemyOf(seat);
  const cards: CardDef[] = Object.assign([], view.cards);
  const [mine, theirs] = [cardsInSight(view, seat), cardsInSight(view, enemy)];
  const faces = (seen: Card[]): CardDef[] => seen.map((card) => defOf(view, card));
  const copiesOf = (list: { card: CardDef; count: number }[], seen: Card[]): [number, number][] =>
    list.map(({ card, count }) => [
      seen.find((each) => defOf(view, each).name === card.name)?.def ?? cards.push(card) - 1,
      count,
    ]);

  const ownCopies = copiesOf(ownList(view, faces(mine)), mine);
  const surely = ownCopies.map(([def]) => def);
  const perhaps = unseenCopies(
    ownCopies.map(([def, count]) => [def, count - 1]),
    mine,
  );
  const enemyCopies = copiesOf(likelyList(view, enemy, faces(theirs)), theirs);
  const enemyPool = unseenCopies(enemyCopies, theirs);
  const fixed = Object.freeze({ names: view.heroes.map(({ name }) => name), cards, heroes: [...view.heroes] });

  return (random) => {
    const handles = handlesAfter([...mine, ...theirs, ...view.hands.flat()]);
    const dealEnemy = dealerOf(enemyPool.length > 0 ? enemyPool : enemyCopies.map(([def]) => def), random);
    const [dealSure, dealRest] = [dealerOf(surely, random), dealerOf(perhaps.length > 0 ? perhaps : surely, random)];
    const hands = view.hands.map((hand) => filledIn(hand, dealEnemy));
    const decks = view.deckSizes.map((size, owner) =>
      owner === enemy
        ? dealtPile(size, handles, dealEnemy)
        : shuffle(
            [...dealtPile(surely.length, handles, dealSure), ...dealtPile(size - surely.length, handles, dealRest)],
            random,
          ),
    );
    const { sides, active, turn, phase, attacks } = view;
    return copy({
      fixed,
      stack: stackOf(view, decision),
      result: null,
      nextHandle: handles.nextHandle,
      sides,
      hands,
      decks,
      active,
      turn,
      phase,
      attacks,
    });
  };
}
