// How the hard bot plays without searching. It ranks the search's candidates, and plays both seats in its playouts.

import type { Decision } from '../../../../engine/game';
import type { State, Vanguard } from '../../state';
import type { Answer } from '../../types';
import { rateAttacks } from './attacking';
import { rateMain, rateRides } from './building';
import { chooseButton, chooseCircle, choosePick } from './choosing';
import { rateGuards } from './guarding';
import { stanceOf, type Rated } from './stance';

function only(answer: Answer): Rated[] {
  return [{ answer, score: 0 }];
}

/** The answers worth a thought, each with a score in thousands of shield. */
export function rate(state: State, decision: Decision<Vanguard>): Rated[] {
  const { detail } = decision;
  // The list's own starter comes first.
  if (detail.kind === 'pick' && detail.purpose === 'first-vanguard') return only(decision.default);
  const stance = stanceOf(state, decision.seat);
  switch (detail.kind) {
    case 'ride':
      return rateRides(stance, decision);
    case 'main':
      return rateMain(stance, decision);
    case 'attack':
      return rateAttacks(stance, decision);
    case 'guard':
      return rateGuards(stance, decision);
    case 'pick':
      return only(choosePick(stance, detail));
    case 'circle':
      return only(chooseCircle(stance, decision, detail));
    case 'choice':
      return only(chooseButton(stance, decision, detail));
  }
}
