// What an ability offers when it says "choose", and why, judging by what it does next.

import { counted, signed } from '../../../engine/words';
import { flatten, type Destination, type Effect, type Group } from '../ability';
import { isCircle, type Frame, type State, type Task } from '../state';
import type { Purpose, Source } from '../types';
import { onePerName, type Offer } from './picking';
import { cardsAround, fits } from './select';
import { standpoint } from './values';
import { whoHas } from './who-has';

type PickTask = Extract<Task, { kind: 'pick' }>;

export function sourceOf(frame: Frame): Source {
  return { card: frame.card, text: frame.text };
}

export function isEffect(task: Task): task is Effect {
  return !['pick', 'place', 'stack', 'settle', 'recall'].includes(task.kind);
}

/** The first thing that will be done to the chosen cards, showing them aside. */
function fateOf(rest: readonly Task[]): Effect | undefined {
  for (const effect of flatten(rest.filter(isEffect))) {
    if (effect.kind === 'choose') break;
    if (effect.kind !== 'reveal' && 'subject' in effect && effect.subject.kind === 'chosen') return effect;
  }
  return undefined;
}

const MOVES: Record<Destination, string> = {
  hand: 'put into the hand',
  soul: 'put into the soul',
  drop: 'put into the drop zone',
  damage: 'put into the damage zone',
  bind: 'bind',
  'deck-top': 'return to the deck',
  'deck-bottom': 'put on the bottom of the deck',
};

function aimOf(fate: Effect | undefined, group: Group, own: boolean): { purpose: Purpose; to: string } {
  const loss = own ? 'spend' : 'remove';
  switch (fate?.kind) {
    case 'grant': {
      const { grant } = fate;
      const to = grant.kind === 'stat' ? `get ${signed(grant.amount)} ${grant.stat}` : 'take the effect';
      if (!own) return { purpose: 'weaken', to };
      if (grant.kind === 'has' && grant.trait === 'cannot-be-hit') return { purpose: 'protect', to: 'protect' };
      return { purpose: grant.kind === 'stat' && grant.stat === 'critical' ? 'critical' : 'power', to };
    }
    case 'turn':
      return fate.rested ? { purpose: own ? 'spend' : 'weaken', to: 'rest' } : { purpose: 'stand', to: 'stand' };
    case 'flip':
      return fate.faceDown ? { purpose: loss, to: 'turn face down' } : { purpose: 'gain', to: 'turn face up' };
    case 'call':
    case 'ride':
      return { purpose: 'field', to: fate.kind };
    case 'retire':
      return { purpose: loss, to: 'retire' };
    case 'move':
      if (fate.to === 'drop' && group.area === 'damage') return { purpose: 'heal', to: 'heal' };
      if (fate.to === 'drop' && group.area === 'hand') return { purpose: loss, to: 'discard' };
      return {
        purpose: own && (fate.to === 'hand' || ['deck', 'looked', 'drop'].includes(group.area)) ? 'gain' : loss,
        to: MOVES[fate.to],
      };
    default:
      return { purpose: own ? 'gain' : 'weaken', to: 'take the effect' };
  }
}

/** `obvious` when there is one sensible answer, and taking it unasked gives nothing away. */
export function offerFor(
  state: State,
  frame: Frame,
  { seat, pick }: PickTask,
  rest: readonly Task[],
): Offer & { obvious: boolean } {
  const from = standpoint(state, frame);
  const fate = fateOf(rest);
  const group = fate?.kind === 'flip' ? { ...pick.group, faceDown: !fate.faceDown } : pick.group;
  const around = cardsAround(from, group).filter(({ id }) => !frame.chosen.some((ref) => ref.id === id));
  let cards = around.filter((piece) => fits(from, piece, group));
  if (group.area === 'deck')
    cards = onePerName(
      cards.sort((one, other) => one.def - other.def),
      pick.max,
    );
  if (group.area === 'damage') cards.sort((one, other) => Number(other.faceDown) - Number(one.faceDown));
  // A bonus most often goes to the unit in the battle.
  const fighter = seat === state.active ? state.battle?.attacker : state.battle?.target;
  if (fate?.kind === 'grant')
    cards.sort((one, other) => Number(other.id === fighter?.id) - Number(one.id === fighter?.id));

  const [min, max] = [Math.min(pick.min, cards.length), Math.min(pick.max, cards.length)];
  const own =
    group.side === 'any'
      ? cards.every((piece) => piece.seat === seat)
      : (group.side === 'you') === (seat === frame.seat);
  const { purpose, to } = aimOf(fate, group, own);
  const noun = ['unit', 'vanguard', 'rear-guard'].includes(group.area) ? group.area : 'card';
  const amount = `${min < max ? 'up to ' : ''}${max === 1 && min === 1 ? `a ${noun}` : counted(max, noun)}`;
  const prompt = `${frame.name}: ${max === 0 ? `there is no ${noun} to ${to}` : `choose ${amount} to ${to}`}.`;

  const hidden = ['hand', 'deck', 'looked'].includes(group.area) && around.length > 0;
  const alike = cards.every(
    (piece) => !isCircle(piece.zone) && piece.def === cards[0]?.def && piece.faceDown === cards[0].faceDown,
  );
  const anyDamage =
    group.area === 'damage' && (fate?.kind === 'flip' || purpose === 'heal') && !whoHas(state).fetchesDamage[seat];
  const obvious = !hidden && (min === cards.length || (alike && min === max) || anyDamage);
  const seen = group.area === 'looked' ? around.filter((piece) => !cards.includes(piece)) : [];
  return { seat, prompt, purpose, cards, seen, min, max, source: sourceOf(frame), obvious };
}
