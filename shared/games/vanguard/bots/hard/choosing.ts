// Picks and yes-or-no answers, which come in the middle of an ability or a trigger.

import type { Decision } from '../../../../engine/game';
import { best, must } from '../../../../engine/value';
import { flatten, type Ability } from '../../ability';
import type { Card } from '../../card';
import { isFront, REAR_CIRCLES } from '../../circles';
import { faceOf } from '../../library';
import { TRIGGER_POWER } from '../../rules/checks';
import { abilitiesNow } from '../../rules/values';
import {
  byHandle,
  cardOf,
  faceKey,
  isCircle,
  isHidden,
  pileOf,
  playerAt,
  type Piece,
  type Vanguard,
} from '../../state';
import type { Answer, CardRef, Detail, Source } from '../../types';
import { MOST_PLAYS } from '../table';
import { abilityWorth } from './abilities';
import { placeWorth } from './building';
import { blowWorth, criticalGain, marginOf, powerGain } from './columns';
import { handWorth, powerOf, unitWorth, type Stance } from './stance';
import { WORTH } from './weights';

type Of<Kind extends Detail['kind']> = Extract<Detail, { kind: Kind }>;

/** A card that is offered from the deck has no handle, so one like it stands in. */
function pieceOf({ state, seat }: Stance, { handle, face }: CardRef): Piece {
  const piece = byHandle(state, handle);
  if (piece) return piece;
  const def = state.fixed.cards.findIndex((_, at) => faceKey(state, at) === face);
  return { id: -1, seat, def, handle, zone: 'deck', life: 0, rested: false, faceDown: false };
}

function abilityOf({ state, force }: Stance, source: Source | null): { self: Piece; ability: Ability } | undefined {
  const self = source && byHandle(state, source.card.handle);
  const ability = self && abilitiesNow(state, self, force).find(({ text }) => text === source.text);
  return self && ability ? { self, ability } : undefined;
}

/** Keeps the best card of each grade to ride. Triggers go back to where they work. */
function mulligan({ state, hand }: Stance): Piece[] {
  const cardIn = (piece: Piece): Card => cardOf(state, piece);
  const rides = [1, 2, 3].map((grade) =>
    best(
      hand.filter((piece) => cardIn(piece).grade === grade),
      (piece) => cardIn(piece).power,
    ),
  );
  const complete = rides.every(Boolean);
  const isUseful = (card: Card): boolean => complete && (card.grade === 1 || card.grade === 2);
  return hand.filter((piece) => !rides.includes(piece) && !isUseful(cardIn(piece)));
}

/** What a rested unit would do if it stood, with this much more power. */
function standWorth(stance: Stance, unit: Piece, bonus = 0): number {
  if (!unit.rested || !isCircle(unit.zone) || unit.zone === 'vanguard') return 0;
  return isFront(unit.zone) ? 0.2 + blowWorth(marginOf(stance, unit) + bonus, false) : 0.1;
}

function bonusWorth(stance: Stance, unit: Piece, source: Source | null): number {
  const { state, seat } = stance;
  const ability = abilityOf(stance, source)?.ability;
  const grant = ability && 'effects' in ability && flatten(ability.effects).find(({ kind }) => kind === 'grant');
  const amount = grant && 'grant' in grant && grant.grant.kind === 'stat' ? grant.grant.amount : TRIGGER_POWER;
  const willStand =
    !ability &&
    state.active === seat &&
    pileOf(state, seat, 'trigger').some((piece) => cardOf(state, piece).trigger === 'stand');
  const onceStood = willStand ? standWorth(stance, unit, amount) - standWorth(stance, unit) : 0;
  // Of two equal columns the stronger gets it, since one large attack is the harder to guard.
  return Math.max(powerGain(stance, unit, amount), onceStood) + powerOf(stance, unit) / 10_000_000;
}

function pickWorth(stance: Stance, piece: Piece, { purpose, source }: Of<'pick'>): number {
  const { state } = stance;
  // The other player's hidden cards are all alike.
  if (piece.def < 0 || (piece.seat === stance.foe && isHidden(piece))) return 0;
  const card = cardOf(state, piece);
  switch (purpose) {
    case 'power':
      return bonusWorth(stance, piece, source);
    case 'critical':
      return state.active === stance.seat ? criticalGain(stance, piece) : 0;
    case 'stand':
      return standWorth(stance, piece);
    case 'spend':
      return -(isCircle(piece.zone) ? unitWorth(card) : handWorth(stance, card));
    case 'gain':
      return handWorth(stance, card, piece.zone === 'hand');
    case 'field':
      return (
        Math.max(...REAR_CIRCLES.map((circle) => placeWorth(stance, piece, circle))) +
        card.power / 5000 -
        (card.trigger || faceOf(card).sentinel ? WORTH.smallShield : 0)
      );
    case 'remove':
    case 'weaken':
      return unitWorth(card) + (isCircle(piece.zone) && !isFront(piece.zone) ? WORTH.intercept : 0);
    default:
      return 0;
  }
}

export function choosePick(stance: Stance, detail: Of<'pick'>): Answer {
  const { purpose, cards, min, max } = detail;
  if (purpose === 'mulligan') return { kind: 'pick', cards: mulligan(stance).map(({ handle }) => must(handle)) };
  const ranked = cards.map((card) => ({ card, worth: pickWorth(stance, pieceOf(stance, card), detail) }));
  ranked.sort((one, other) => other.worth - one.worth);
  return { kind: 'pick', cards: ranked.slice(0, purpose === 'spend' ? min : max).map(({ card }) => card.handle) };
}

export function chooseCircle(stance: Stance, { options }: Decision<Vanguard>, { card }: Of<'circle'>): Answer {
  const piece = pieceOf(stance, card);
  const worth = (answer: Answer): number => (answer.kind === 'circle' ? placeWorth(stance, piece, answer.circle) : 0);
  return must(best(options, ({ answer }) => worth(answer))).answer;
}

function wantsToUse(stance: Stance, { source, idle }: Of<'choice'>): boolean {
  if (idle || stance.state.thisTurn.plays >= MOST_PLAYS) return false;
  const found = abilityOf(stance, source);
  if (!found) return true;
  return abilityWorth(stance, found.self, found.ability) > abilityWorth(stance, found.self, found.ability, false);
}

export function chooseButton(stance: Stance, decision: Decision<Vanguard>, detail: Of<'choice'>): Answer {
  const { state, seat } = stance;
  const { options, default: usual } = decision;
  const first = must(options[0]).answer;
  const [top] = detail.cards;
  if (detail.topic === 'use') return options.length > 1 && wantsToUse(stance, detail) ? first : usual;
  if (detail.topic === 'top-or-bottom' && top) {
    const card = cardOf(state, pieceOf(stance, top));
    return card.trigger || handWorth(stance, card, false) >= WORTH.sentinel ? usual : first;
  }
  return detail.topic === 'amount' && playerAt(state, seat).piles.deck.length < options.length + 4 ? first : usual;
}
