// The ride phase and the main phase. Both always ask, so that a pause says nothing about the hand.

import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import type { Act } from '../ability';
import { CIRCLE_NAMES, partnerOf, REAR_CIRCLES } from '../circles';
import {
  abilityKey,
  byHandle,
  cardOf,
  CHECK_TIMING,
  handleOf,
  isCircle,
  nameOf,
  newFrame,
  pileOf,
  refTo,
  unitsOf,
  vanguardGrade,
  type Move,
  type Piece,
  type State,
  type Step,
  type Vanguard,
} from '../state';
import type { Answer, Handle } from '../types';
import { achieves, canPay } from './costs';
import { call, ride, shift } from './moves';
import { labelOf } from './picking';
import { abilitiesNow, isActive, loans, standpointOf } from './values';
import { whoHas } from './who-has';

type Activation = Extract<Answer, { kind: 'activate' }>;

const PASS: Answer = Object.freeze({ kind: 'pass' });

export function inHand(state: State, seat: number, handle: Handle): Piece | undefined {
  return pileOf(state, seat, 'hand').find((piece) => piece.handle === handle);
}

function whyNotRide(state: State, piece: Piece): string | undefined {
  const own = vanguardGrade(state, piece.seat);
  const { grade } = cardOf(state, piece);
  return grade === own || grade === own + 1
    ? undefined
    : `Your vanguard is grade ${own}, so you can ride only a grade ${own} or ${own + 1}.`;
}

export function whyTooHigh(state: State, piece: Piece, verb: string): string | undefined {
  const own = vanguardGrade(state, piece.seat);
  const { grade } = cardOf(state, piece);
  return grade <= own ? undefined : `You cannot ${verb} a grade ${grade} while your vanguard is grade ${own}.`;
}

function whyNotActivate(state: State, piece: Piece, ability: Act): string | undefined {
  if (!isActive(state, piece, { ...ability, limitBreak: 0 }))
    return 'That ability does not work from where the card is.';
  if (!isActive(state, piece, ability)) return `That ability needs ${ability.limitBreak} or more damage.`;
  if (state.thisTurn.spent.includes(abilityKey(refTo(piece), ability.text)))
    return 'That ability has been used this turn.';
  return canPay(standpointOf(state, piece), ability.cost) ? undefined : 'You cannot pay the whole cost.';
}

function mainOptions(state: State): Option<Answer>[] {
  const seat = state.active;
  const options: Option<Answer>[] = [];
  for (const piece of pileOf(state, seat, 'hand')) {
    if (whyTooHigh(state, piece, 'call')) continue;
    for (const circle of REAR_CIRCLES) {
      options.push({
        answer: { kind: 'call', card: handleOf(piece), circle },
        label: `Call ${nameOf(state, piece)} to ${CIRCLE_NAMES[circle]}`,
      });
    }
  }
  for (const unit of unitsOf(state, seat)) {
    if (!isCircle(unit.zone) || unit.zone === 'vanguard' || unit.zone === 'back-center') continue;
    const circle = partnerOf(unit.zone);
    options.push({
      answer: { kind: 'move', card: handleOf(unit), circle },
      label: `Move ${nameOf(state, unit)} to ${CIRCLE_NAMES[circle]}`,
    });
  }
  const { act } = whoHas(state);
  const lent = loans(state);
  const activations: Option<Activation>[] = [];
  for (const piece of state.pieces) {
    if (piece.seat !== seat || (lent.length === 0 && !act[piece.def]) || piece.zone === 'deck') continue;
    abilitiesNow(state, piece, lent).forEach((ability, index) => {
      if (ability.kind !== 'act' || whyNotActivate(state, piece, ability)) return;
      activations.push({
        answer: { kind: 'activate', card: handleOf(piece), ability: index },
        label: `${labelOf(state, piece)}: ${ability.text}`,
      });
    });
  }
  // The cards' ids follow the deck list, so the abilities are put in an order that the player could know.
  const rank = ({ answer }: Option<Activation>): number => Number(answer.card.slice(1));
  activations.sort((one, other) => rank(one) - rank(other));
  options.push(...activations, { answer: PASS, label: state.turn === 1 ? 'End turn' : 'To battle' });
  return options;
}

function isIdle(state: State, answer: Answer): boolean {
  if (answer.kind !== 'activate') return false;
  const piece = must(byHandle(state, answer.card));
  const ability = abilitiesNow(state, piece, loans(state))[answer.ability];
  return ability?.kind === 'act' && !achieves(standpointOf(state, piece), ability.effects);
}

function activate(play: Move, piece: Piece, index: number): void {
  const { state } = play;
  const ability = abilitiesNow(state, piece, loans(state))[index];
  if (ability?.kind !== 'act') return;
  const frame = { ...newFrame(state, piece, ability.text), oncePerTurn: ability.oncePerTurn };
  play.next({ kind: 'resolve', frame, tasks: [...ability.cost, ...ability.effects] });
}

function whyNotInMain(state: State, answer: Answer): string | undefined {
  if (answer.kind === 'ride') return 'You ride once a turn, in the ride phase.';
  if (answer.kind === 'attack')
    return state.turn === 1 ? 'The starting player cannot attack on the first turn.' : 'Go to battle first.';
  if (answer.kind === 'move') return 'A rear-guard moves only between the two circles of a side column.';
  if (answer.kind === 'call') {
    const piece = inHand(state, state.active, answer.card);
    return piece ? (whyTooHigh(state, piece, 'call') ?? 'Call to a rear-guard circle.') : 'Call a card from your hand.';
  }
  const piece = answer.kind === 'activate' ? byHandle(state, answer.card) : undefined;
  if (answer.kind !== 'activate' || piece?.seat !== state.active || piece.zone === 'deck') return undefined;
  const ability = abilitiesNow(state, piece, loans(state))[answer.ability];
  return ability?.kind === 'act' ? whyNotActivate(state, piece, ability) : 'That is not an ACT ability.';
}

export const mainPhaseSteps: StepRules<Vanguard, Step & { kind: 'ride' | 'main' }> = {
  ride: {
    ask(state) {
      if (!state.thisTurn.mayRide) return null;
      const seat = state.active;
      const rides = pileOf(state, seat, 'hand').filter((piece) => !whyNotRide(state, piece));
      const options = rides.map((piece): Option<Answer> => ({
        answer: { kind: 'ride', card: handleOf(piece) },
        label: `Ride ${nameOf(state, piece)}`,
      }));
      const higher = rides.findIndex((piece) => cardOf(state, piece).grade > vanguardGrade(state, seat));
      return {
        seat,
        prompt: rides.length > 0 ? 'Ride a card of the same grade or one higher.' : 'You have no card to ride.',
        detail: { kind: 'ride' },
        options: [...options, { answer: PASS, label: 'Do not ride' }],
        default: options[higher]?.answer ?? PASS,
      };
    },
    answer(play, _step, answer) {
      if (answer.kind === 'ride') ride(play, must(byHandle(play.state, answer.card)));
    },
    whyNot(state, _step, answer) {
      const piece = answer.kind === 'ride' ? inHand(state, state.active, answer.card) : undefined;
      return piece ? whyNotRide(state, piece) : 'Ride a card from your hand, or pass, first.';
    },
  },
  main: {
    ask(state) {
      const options = mainOptions(state);
      const idle: number[] = [];
      options.forEach(({ answer }, index) => isIdle(state, answer) && idle.push(index));
      return {
        seat: state.active,
        prompt: 'Call and move rear-guards, and use abilities.',
        detail: { kind: 'main', idle },
        options,
        default: PASS,
      };
    },
    answer(play, step, answer) {
      if (answer.kind !== 'call' && answer.kind !== 'move' && answer.kind !== 'activate') return;
      const { state } = play;
      const piece = must(byHandle(state, answer.card));
      state.thisTurn.plays++;
      state.unbroken = 0;
      if (answer.kind === 'call') call(play, piece, answer.circle);
      else if (answer.kind === 'move') shift(play, piece, answer.circle);
      else activate(play, piece, answer.ability);
      play.next(CHECK_TIMING, step);
    },
    whyNot: (state, _step, answer) => whyNotInMain(state, answer),
  },
};
