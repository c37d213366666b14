// The normal bot's picks and yes-or-no answers.

import type { Decision } from '../../../../engine/game';
import { best } from '../../../../engine/value';
import { isFront } from '../../circles';
import type { Vanguard } from '../../state';
import type { Answer, CardRef, Detail, Purpose } from '../../types';
import { callWorth } from './building';
import { fieldWorth, handWorth, locate, MOST_PLAYS, type Table } from '../table';

type Of<Kind extends Detail['kind']> = Extract<Detail, { kind: Kind }>;

/** Keeps one card of each grade to ride, and sends triggers back to where they work. */
function mulligan({ faceOf }: Table, cards: CardRef[]): CardRef[] {
  const firstOf = (grade: number): CardRef | undefined => cards.find((card) => faceOf(card).grade === grade);
  const kept = [1, 2, 3].map(firstOf);
  const complete = kept.every(Boolean);
  return cards.filter((card) => !kept.includes(card) && !(complete && [1, 2].includes(faceOf(card).grade)));
}

function bonusScore({ me, view }: Table, card: CardRef, purpose: Purpose): number {
  const found = locate(me, card.handle);
  if (!found) return 0;
  const { battle } = view;
  const { circle, unit } = found;
  if (view.active !== view.seat) return circle === 'vanguard' ? 10 : 0;
  if (battle?.attacker === card.handle) {
    const short = battle.power + battle.shield - battle.attack;
    if (battle.nullified || short > 5000) return 1;
    return purpose === 'critical' ? (short <= 0 && battle.to === 'vanguard' ? 30 : 2) : short > 0 ? 30 : 5;
  }
  return (isFront(circle) ? 10 + unit.power.total / 10_000 : 3) * (unit.rested ? 0.2 : 1);
}

function pickScore(table: Table, card: CardRef, purpose: Purpose): number {
  const { me, foe } = table;
  const face = table.faceOf(card);
  const mine = locate(me, card.handle);
  switch (purpose) {
    case 'power':
    case 'critical':
      return bonusScore(table, card, purpose);
    case 'stand':
      return mine?.unit.rested ? mine.unit.power.total / 1000 + (isFront(mine.circle) ? 20 : 0) : 0;
    case 'spend':
      return -(mine ? fieldWorth(face) : handWorth(table, face));
    case 'gain':
      return handWorth(table, face);
    case 'field':
      return fieldWorth(face);
    case 'remove':
    case 'weaken':
      return fieldWorth(face) + (locate(foe, card.handle)?.circle === 'back-center' ? 2 : 0);
    default:
      return 0;
  }
}

export function choosePick(table: Table, { purpose, cards, min, max }: Of<'pick'>): Answer {
  const ranked = cards.map((card) => ({ card, score: purpose === 'mulligan' ? 0 : pickScore(table, card, purpose) }));
  ranked.sort((one, other) => other.score - one.score);
  const taken =
    purpose === 'mulligan'
      ? mulligan(table, cards)
      : ranked.slice(0, purpose === 'spend' ? min : max).map(({ card }) => card);
  return { kind: 'pick', cards: taken.map(({ handle }) => handle) };
}

export function chooseCircle(
  table: Table,
  { options, default: fallback }: Decision<Vanguard>,
  { card }: Of<'circle'>,
): Answer {
  const score = (answer: Answer): number =>
    answer.kind === 'circle'
      ? callWorth(table, table.faceOf(card), answer.circle) + (table.me.circles[answer.circle] ? -20 : 0)
      : 0;
  return best(options, ({ answer }) => score(answer))?.answer ?? fallback;
}

export function chooseButton(
  table: Table,
  { options, default: fallback }: Decision<Vanguard>,
  { topic, cards, idle }: Of<'choice'>,
): Answer {
  const { me, view } = table;
  const [top] = cards;
  const first = options[0]?.answer ?? fallback;
  if (topic === 'use') return idle || view.plays >= MOST_PLAYS || me.deck <= 3 ? fallback : first;
  if (topic === 'top-or-bottom' && top)
    return table.faceOf(top).trigger || handWorth(table, table.faceOf(top)) >= 20 ? fallback : first;
  return topic === 'amount' && me.deck < options.length + 4 ? first : fallback;
}
