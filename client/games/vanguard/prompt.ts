/** Turns a decision's options into gestures. */
import type { Decision, Option } from '../../../shared/engine/game';
import { equal } from '../../../shared/engine/value';
import { counted } from '../../../shared/engine/words';
import { CIRCLES } from '../../../shared/games/vanguard/circles';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Answer, Detail, Handle, View } from '../../../shared/games/vanguard/types';
import type { Move, Picking, Prompt } from '../../cards/prompt';
import { plainText, shownCard } from './faces';
import { circleKey, GUARDIAN_KEY } from './layout';
import { findUnit } from './unfold';

export interface Asking {
  view: View;
  decision: Decision<Vanguard> & { id: number };
  answer: (answer: Answer) => void;
  /** Whether an attack takes its boost when it can. */
  boost: boolean;
  setBoost: (boost: boolean) => void;
}

const HINTS: Partial<Record<Detail['kind'], string>> = {
  ride: 'Drag a glowing card onto your vanguard, or select it.',
  main: 'Drag a glowing card to a circle, or select it.',
  attack: 'Drag a glowing unit onto its target, or select it.',
  guard: 'Drag a glowing card to the guardian circle, or select it.',
};

/** A card in the soul or the drop zone cannot be picked up, so its ability is a plain button. */
function isPiled(view: View, card: Handle): boolean {
  return view.players.some(({ soul, drop, bind }) => [...soul, ...drop, ...bind].some(({ handle }) => handle === card));
}

function gesture(view: View, answer: Answer, seat: number): Pick<Move, 'source' | 'target' | 'primary'> {
  switch (answer.kind) {
    case 'ride':
      return { source: answer.card, target: circleKey(seat, 'vanguard') };
    case 'call':
    case 'move':
      return { source: answer.card, target: circleKey(seat, answer.circle) };
    case 'activate':
      return isPiled(view, answer.card) ? {} : { source: answer.card };
    case 'attack':
      return { source: answer.card, target: answer.target };
    case 'guard':
    case 'intercept':
      return { source: answer.card, target: GUARDIAN_KEY };
    case 'circle':
      return { target: circleKey(seat, answer.circle) };
    case 'pass':
      return { primary: true };
    default:
      return {};
  }
}

/** Of an attack that is offered with and without its boost, keeps the one that the switch asks for. */
function underSwitch(options: readonly Option<Answer>[], boost: boolean): Option<Answer>[] {
  return options.filter(({ answer }) => {
    if (answer.kind !== 'attack' || (answer.booster !== null) === boost) return true;
    return !options.some(
      ({ answer: other }) =>
        other !== answer && other.kind === 'attack' && other.card === answer.card && other.target === answer.target,
    );
  });
}

function moves({ view, decision, answer, boost, setBoost }: Asking): Move[] {
  const plays = underSwitch(decision.options, boost)
    .filter((option) => option.answer.kind !== 'pick')
    .map((option) => ({
      label: plainText(option.label),
      ...gesture(view, option.answer, decision.seat),
      run: () => answer(option.answer),
    }));
  const boostable = decision.options.some((option) => option.answer.kind === 'attack' && option.answer.booster);
  const boostSwitch = { label: boost ? 'Boost: on' : 'Boost: off', pressed: boost, run: () => setBoost(!boost) };
  return boostable ? [boostSwitch, ...plays] : plays;
}

function picking({ decision: { detail }, answer }: Asking): Picking | undefined {
  if (detail.kind !== 'pick') return undefined;
  const { purpose, min, max } = detail;
  function label(count: number): string {
    if (purpose === 'mulligan') return count === 0 ? 'Keep this hand' : `Redraw ${counted(count, 'card')}`;
    return count === 0 && min === 0 ? 'Choose none' : `Confirm ${count} of ${max}`;
  }
  return {
    keys: detail.cards.map(({ handle }) => handle),
    min,
    max,
    label,
    run: (cards) => answer({ kind: 'pick', cards }),
  };
}

function offered({ view, decision: { detail } }: Asking): Prompt['offered'] {
  if (detail.kind === 'choice') return detail.cards.map((card) => shownCard(view, card));
  if (detail.kind !== 'pick' || !detail.inDeck) return undefined;
  return [...detail.cards, ...detail.seen].map((card) => shownCard(view, card));
}

/** What a player most likely meant by a play that is not on offer. */
function meant({ view, decision: { detail, seat } }: Asking, card: string, target: string | undefined): Answer | null {
  const inHand = view.players[seat]?.hand.some(({ handle }) => handle === card);
  const ownUnit = findUnit(view, card)?.seat === seat;
  const aimedAt = view.players
    .flatMap(({ circles }, owner) => CIRCLES.map((circle) => ({ owner, circle, unit: circles[circle]?.handle })))
    .find(
      ({ owner, circle, unit }) => target !== undefined && (target === unit || target === circleKey(owner, circle)),
    );
  if (!inHand && !ownUnit) return null;
  if (detail.kind === 'guard') return { kind: inHand ? 'guard' : 'intercept', card };
  if (detail.kind !== 'ride' && detail.kind !== 'main' && detail.kind !== 'attack') return null;
  if (inHand) {
    const circle = aimedAt?.circle ?? (detail.kind === 'ride' ? 'vanguard' : 'front-left');
    return circle === 'vanguard' ? { kind: 'ride', card } : { kind: 'call', card, circle };
  }
  if (aimedAt?.owner === seat) return { kind: 'move', card, circle: aimedAt.circle };
  if (detail.kind !== 'attack' && !aimedAt) return null;
  const victim = aimedAt ? aimedAt.unit : view.players[1 - seat]?.circles.vanguard?.handle;
  return victim === undefined ? null : { kind: 'attack', card, target: victim, booster: null };
}

/** What a selected unit would attack with, before any ability. */
function attackPreview({ view, decision, boost }: Asking, card: Handle): string | undefined {
  const attack = underSwitch(decision.options, boost).find(
    ({ answer }) => answer.kind === 'attack' && answer.card === card,
  )?.answer;
  const attacker = findUnit(view, card)?.unit;
  if (attack?.kind !== 'attack' || !attacker) return undefined;
  const booster = attack.booster === null ? undefined : findUnit(view, attack.booster)?.unit;
  const power = attacker.power.total + (booster?.power.total ?? 0);
  return `Attacks with ${power}${booster ? ', boosted' : ''}. Choose a marked target.`;
}

export function promptFor(asking: Asking): Prompt {
  const { decision } = asking;
  const { detail } = decision;
  const source = 'source' in detail ? detail.source : null;
  const playable = decision.options.some((option) => option.answer.kind !== 'pass');
  return {
    id: decision.id,
    text: plainText(decision.prompt),
    hint: source ? plainText(source.text) : playable ? HINTS[detail.kind] : undefined,
    about: (card) => attackPreview(asking, card),
    moves: moves(asking),
    picking: picking(asking),
    offered: offered(asking),
    attempt(card, target) {
      const guess = meant(asking, card, target);
      // Only a play that is sure to be refused is sent: the player wants the reason, not a move made on a guess.
      if (guess && !decision.options.some((option) => equal(option.answer, guess))) asking.answer(guess);
    },
  };
}
