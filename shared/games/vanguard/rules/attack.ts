// Declaring an attack: who may attack whom, and with whose boost.

import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { columnOf, facingColumn, isFront, partnerOf } from '../circles';
import {
  byHandle,
  cardOf,
  CHECK_TIMING,
  follow,
  handleOf,
  isCircle,
  nameOf,
  opponentOf,
  refTo,
  shownRef,
  unitOn,
  unitsOf,
  type Piece,
  type State,
  type Step,
  type Vanguard,
} from '../state';
import type { Answer, Handle } from '../types';
import { turn } from './moves';
import { occur } from './occurrences';
import { labelOf } from './picking';
import { fits } from './select';
import { has, inForce, standpointOf, valueOf, type InForce } from './values';

function whyNotAttacker(state: State, unit: Piece, force: InForce[]): string | undefined {
  const { name, clan } = cardOf(state, unit);
  if (!isCircle(unit.zone) || !isFront(unit.zone)) return 'Only the front row attacks.';
  if (unit.rested) return `${name} is at rest.`;
  if (has(state, unit, 'restraint', force)) return `${name} has Restraint, so it cannot attack.`;
  if (has(state, unit, 'cannot-attack', force)) return `${name} cannot attack.`;
  const mixed =
    has(state, unit, 'lord', force) && unitsOf(state, unit.seat).some((other) => cardOf(state, other).clan !== clan);
  return mixed ? `${name} is a Lord, so it cannot attack while you have a unit of another clan.` : undefined;
}

function whyNotTarget(state: State, unit: Piece, target: Piece, force: InForce[]): string | undefined {
  if (!isCircle(unit.zone) || !isCircle(target.zone)) return 'Attack a unit.';
  const reaches = has(state, unit, 'attacks-back-row', force) && columnOf(target.zone) === facingColumn(unit.zone);
  if (!isFront(target.zone) && !reaches) return 'Only the front row can be attacked.';
  const kind = target.zone === 'vanguard' ? 'vanguard' : 'rear-guard';
  if (has(state, unit, `cannot-attack-${kind}`, force)) return `${nameOf(state, unit)} cannot attack a ${kind}.`;
  return has(state, target, 'cannot-be-attacked', force) ? `${nameOf(state, target)} cannot be attacked.` : undefined;
}

function whyNotBooster(state: State, unit: Piece, booster: Piece, force: InForce[]): string | undefined {
  const name = nameOf(state, booster);
  if (!isCircle(unit.zone) || booster.zone !== partnerOf(unit.zone)) return 'Only the unit directly behind can boost.';
  if (booster.rested) return `${name} is at rest.`;
  if (!has(state, booster, 'boost', force)) return `${name} does not have Boost.`;
  const barred = force.some(
    ({ id, grant }) =>
      id === booster.id && grant.kind === 'cannot-boost' && fits(standpointOf(state, booster), unit, grant.group),
  );
  return barred || has(state, unit, 'cannot-be-boosted', force)
    ? `${name} cannot boost ${nameOf(state, unit)}.`
    : undefined;
}

function whyNotAttack(
  state: State,
  unit: Piece,
  target: Piece,
  booster: Piece | null,
  force = inForce(state),
): string | undefined {
  return (
    whyNotAttacker(state, unit, force) ??
    whyNotTarget(state, unit, target, force) ??
    (booster ? whyNotBooster(state, unit, booster, force) : undefined)
  );
}

function attackOptions(state: State): Option<Answer>[] {
  const force = inForce(state);
  const options: Option<Answer>[] = [];
  for (const unit of unitsOf(state, state.active)) {
    if (!isCircle(unit.zone) || whyNotAttacker(state, unit, force)) continue;
    const behind = unitOn(state, unit.seat, partnerOf(unit.zone));
    const boosters = behind && !whyNotBooster(state, unit, behind, force) ? [behind, null] : [null];
    for (const target of unitsOf(state, opponentOf(unit.seat))) {
      for (const booster of whyNotTarget(state, unit, target, force) ? [] : boosters) {
        options.push({
          answer: {
            kind: 'attack',
            card: handleOf(unit),
            target: handleOf(target),
            booster: booster && handleOf(booster),
          },
          label: `${labelOf(state, unit)} attacks ${labelOf(state, target)}${booster ? ', boosted' : ''}`,
        });
      }
    }
  }
  return options;
}

export const attackSteps: StepRules<Vanguard, Step & { kind: 'attack' | 'declare' }> = {
  attack: {
    ask(state) {
      const options = state.turn === 1 ? [] : attackOptions(state);
      if (options.length === 0) return null;
      options.push({ answer: { kind: 'pass' }, label: 'End turn' });
      return {
        seat: state.active,
        prompt: 'Attack with a standing front-row unit.',
        detail: { kind: 'attack' },
        options,
        default: { kind: 'pass' },
      };
    },
    answer(play, step, answer) {
      if (answer.kind !== 'attack') return;
      const { state } = play;
      const named = (handle: Handle): Piece => must(byHandle(state, handle));
      state.unbroken = 0;
      occur(play, { on: 'attack-step' });
      const booster = answer.booster === null ? null : refTo(named(answer.booster));
      play.next(
        CHECK_TIMING,
        { kind: 'declare', attacker: refTo(named(answer.card)), target: refTo(named(answer.target)), booster },
        step,
      );
    },
    whyNot(state, _step, answer, seat) {
      if (answer.kind !== 'attack') return 'The main phase is over: attack, or end your turn.';
      const among = (owner: number, handle: Handle | null): Piece | null =>
        unitsOf(state, owner).find((unit) => unit.handle === handle) ?? null;
      const [unit, target] = [among(seat, answer.card), among(opponentOf(seat), answer.target)];
      return unit && target
        ? whyNotAttack(state, unit, target, among(seat, answer.booster))
        : "Attack an opponent's unit with one of yours.";
    },
  },
  declare: {
    run(play, step) {
      const { state } = play;
      const [unit, target, booster] = [
        follow(state, step.attacker),
        follow(state, step.target),
        follow(state, step.booster),
      ];
      // An ability at the start of the attack step may have spoilt the attack.
      if (
        !unit ||
        !target ||
        !isCircle(unit.zone) ||
        !isCircle(target.zone) ||
        whyNotAttack(state, unit, target, booster)
      )
        return;
      state.thisTurn.battles++;
      state.battle = {
        step: 'attack',
        attacker: step.attacker,
        from: unit.zone,
        target: step.target,
        to: target.zone,
        booster: booster && step.booster,
        driven: 0,
        hit: false,
      };
      for (const each of booster ? [unit, booster] : [unit]) turn(play, each, true, true);
      const boost = booster ? `, boosted by ${nameOf(state, booster)},` : '';
      play.emit({
        kind: 'attacked',
        seat: unit.seat,
        card: shownRef(state, unit),
        target: shownRef(state, target),
        booster: booster && shownRef(state, booster),
        text: `${nameOf(state, unit)}${boost} attacks ${nameOf(state, target)} with ${valueOf(state, unit, 'power').total}.`,
      });
      occur(play, { on: 'attacks', who: unit, other: target, booster });
      if (booster) occur(play, { on: 'boosts', who: booster, other: unit });
      play.next(
        CHECK_TIMING,
        ...(['guard', 'drive', 'damage', 'close'] as const).map((each): Step => ({ kind: 'battle-step', step: each })),
      );
    },
  },
};
