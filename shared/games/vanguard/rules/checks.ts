// Drive and damage checks: reveal, resolve the trigger, check timing, then move the card.

import type { StepRules } from '../../../engine/steps';
import { capitalised } from '../../../engine/words';
import type { Effect, Group, Stat } from '../ability';
import type { TriggerKind } from '../card';
import {
  cardOf,
  CHECK_TIMING,
  follow,
  newFrame,
  opponentOf,
  playerAt,
  playerName,
  refTo,
  shownRef,
  unitsOf,
  type Piece,
  type State,
  type Step,
  type Task,
  type Vanguard,
} from '../state';
import { move, topOfDeck } from './moves';
import { occur } from './occurrences';

export const TRIGGER_POWER = 5000;

const REMINDERS: Record<TriggerKind, string> = {
  critical: 'One of your units gets [Critical] +1',
  draw: 'Draw a card',
  stand: '[Stand] one of your rear-guards',
  heal: 'Heal a damage if you have at least as many as your opponent',
};

function one(group: Omit<Group, 'side'>): Extract<Effect, { kind: 'choose' }> {
  return { kind: 'choose', by: 'you', picks: [{ group: { side: 'you', ...group }, min: 1, max: 1 }] };
}

function bonus(stat: Stat, amount: number): Effect {
  return { kind: 'grant', subject: { kind: 'chosen' }, grant: { kind: 'stat', stat, amount }, until: 'turn' };
}

function ownHalf(state: State, seat: number, kind: TriggerKind): Effect[] {
  if (kind === 'critical') return [one({ area: 'unit' }), bonus('critical', 1)];
  if (kind === 'draw') return [{ kind: 'draw', side: 'you', count: 1 }];
  if (kind === 'stand')
    return [one({ area: 'rear-guard', rested: true }), { kind: 'turn', subject: { kind: 'chosen' }, rested: false }];
  const damage = (owner: number): number => playerAt(state, owner).piles.damage.length;
  return damage(seat) >= damage(opponentOf(seat))
    ? [one({ area: 'damage' }), { kind: 'move', subject: { kind: 'chosen' }, to: 'drop' }]
    : [];
}

/** The power comes first unless the player presses the button that turns the two halves round. */
function triggerStep(state: State, piece: Piece, kind: TriggerKind): Step {
  const { seat } = piece;
  const name = `${capitalised(kind)} trigger`;
  const frame = {
    ...newFrame(
      state,
      piece,
      `${REMINDERS[kind]}, and one of your units gets [Power] +${TRIGGER_POWER} until end of turn.`,
    ),
    name,
    announced: true,
  };
  const half = (): Effect[] => ownHalf(state, seat, kind);
  const instead =
    half().length > 0
      ? {
          label: `${capitalised(kind)} first`,
          tasks: [...half(), one({ area: 'unit' }), bonus('power', TRIGGER_POWER)],
        }
      : undefined;
  const power: Task = { kind: 'pick', seat, pick: { group: { side: 'you', area: 'unit' }, min: 1, max: 1 }, instead };
  return { kind: 'resolve', frame, tasks: [power, bonus('power', TRIGGER_POWER), ...half()] };
}

export const checkSteps: StepRules<Vanguard, Step & { kind: 'check' | 'checked' }> = {
  check: {
    run(play, { seat, check }) {
      const { state } = play;
      const piece = topOfDeck(state, seat);
      if (!piece) return;
      move(play, piece, 'trigger', 'check', { quiet: true });
      const card = cardOf(state, piece);
      const trigger = card.trigger === 'unknown' ? null : card.trigger;
      const units = unitsOf(state, seat);
      const active = trigger !== null && units.some((unit) => cardOf(state, unit).clan === card.clan);
      const result = trigger
        ? `: a ${capitalised(trigger)} trigger${active ? '!' : ', with no unit of its clan.'}`
        : '.';
      play.emit({
        kind: 'checked',
        seat,
        check,
        card: shownRef(state, piece),
        trigger,
        active,
        text: `${playerName(state, seat)}'s ${check} check is ${card.name}${result}`,
      });
      occur(play, { on: `${check}-check`, who: units.find(({ zone }) => zone === 'vanguard'), other: piece });
      if (trigger && active) play.next(triggerStep(state, piece, trigger));
      play.next(
        CHECK_TIMING,
        { kind: 'checked', card: refTo(piece), to: check === 'drive' ? 'hand' : 'damage' },
        CHECK_TIMING,
      );
    },
  },
  checked: {
    run(play, { card, to }) {
      const piece = follow(play.state, card);
      if (piece) move(play, piece, to, 'check', { quiet: true });
    },
  },
};
