// The order of a turn, and the phases that need no decisions.

import type { StepRules } from '../../../engine/steps';
import { CHECK_TIMING, opponentOf, pieceAt, playerName, unitsOf, type Step, type Vanguard } from '../state';
import type { Phase } from '../types';
import { draw, turn } from './moves';
import { comeDue, occur } from './occurrences';
import { has } from './values';

const PHASES: [Phase, Step][] = [
  ['stand', { kind: 'stand' }],
  ['draw', { kind: 'draw' }],
  ['ride', { kind: 'ride' }],
  ['main', { kind: 'main' }],
  ['battle', { kind: 'attack' }],
  ['end', { kind: 'end' }],
];

export const turnSteps: StepRules<Vanguard, Step & { kind: 'turn' | 'phase' | 'stand' | 'draw' | 'end' }> = {
  turn: {
    run(play, { seat }) {
      const { state } = play;
      state.turn++;
      state.active = seat;
      state.unbroken = 0;
      state.thisTurn = { battles: 0, plays: 0, mayRide: true, spent: [] };
      play.emit({
        kind: 'turn',
        seat,
        turn: state.turn,
        heading: true,
        text: `Turn ${state.turn}: ${playerName(state, seat)}`,
      });
      play.next({ kind: 'phase', phase: 'stand' });
    },
  },
  phase: {
    run(play, { phase }) {
      const { state } = play;
      state.phase = phase;
      play.emit({ kind: 'phase', seat: state.active, phase });
      occur(play, { on: `${phase}-phase` });
      if (phase === 'end') comeDue(state, 'end-phase');
      const at = PHASES.findIndex(([each]) => each === phase);
      const [body, following] = [PHASES[at]?.[1], PHASES[at + 1]?.[0]];
      if (body) play.next(CHECK_TIMING, { ...body }, CHECK_TIMING);
      play.next(following ? { kind: 'phase', phase: following } : { kind: 'turn', seat: opponentOf(state.active) });
    },
  },
  stand: {
    run(play) {
      const { state } = play;
      for (const unit of unitsOf(state, state.active))
        if (unit.rested && !has(state, unit, 'cannot-stand')) turn(play, unit, false, true);
      state.lasting = state.lasting.filter(
        ({ id, until }) => until !== 'next-stand-phase' || pieceAt(state, id).seat !== state.active,
      );
    },
  },
  draw: { run: (play) => draw(play, play.state.active) },
  end: {
    run({ state }) {
      state.lasting = state.lasting.filter(({ until }) => until !== 'turn' && until !== 'battle');
      state.delayed = state.delayed.filter(({ at }) => at === 'your-end-phase');
    },
  },
};
