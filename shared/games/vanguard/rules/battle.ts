// A battle after its declaration: guard, drive, damage and close.

import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must, sum } from '../../../engine/value';
import { counted } from '../../../engine/words';
import { isFront } from '../circles';
import {
  byHandle,
  cardOf,
  CHECK_TIMING,
  follow,
  handleOf,
  isCircle,
  nameOf,
  opponentOf,
  pieceAt,
  pileOf,
  unitsOf,
  type Battle,
  type Piece,
  type State,
  type Step,
  type Vanguard,
} from '../state';
import type { Answer, Value } from '../types';
import { inHand, whyTooHigh } from './main-phase';
import { move, retire } from './moves';
import { comeDue, occur } from './occurrences';
import { labelOf } from './picking';
import { fitsCard } from './select';
import { has, inForce, valueOf, type InForce } from './values';

export const SHIELD_STEP = 5000;

/** How many shields of 5000 it takes to stop an attack that is `margin` above its target. */
export function shieldsFor(margin: number): number {
  return margin < 0 ? 0 : Math.floor(margin / SHIELD_STEP) + 1;
}

interface Standing {
  attacker: Piece | null;
  target: Piece | null;
  attack: number;
  power: number;
  shield: number;
  nullified: boolean;
  hits: boolean;
  needed: number;
  drives: number;
}

/** How many drive checks a unit makes when it attacks. */
export function drivesOf(state: State, unit: Piece, force: InForce[]): number {
  if (unit.zone !== 'vanguard') return 0;
  return has(state, unit, 'twin-drive', force) ? 2 : 1;
}

/** The battle as it stands now. The table's figures and the ruling both come from here. */
export function standing(state: State, battle: Battle, force = inForce(state)): Standing {
  const [first, second] = [follow(state, battle.attacker), follow(state, battle.target)];
  const attacker = first?.zone === battle.from ? first : null;
  const target = second?.zone === battle.to ? second : null;
  const attack = attacker ? valueOf(state, attacker, 'power', force).total : 0;
  const power = target ? valueOf(state, target, 'power', force).total : 0;
  const shield = sum(
    pileOf(state, opponentOf(state.active), 'guardian'),
    (guardian) => valueOf(state, guardian, 'shield', force).total,
  );
  const nullified = target !== null && has(state, target, 'cannot-be-hit', force);
  const hits = attacker !== null && target !== null && !nullified && attack >= power + shield;
  const needed = hits ? shieldsFor(attack - power - shield) * SHIELD_STEP : 0;
  const checks = attacker ? drivesOf(state, attacker, force) : 0;
  return {
    attacker,
    target,
    attack,
    power,
    shield,
    nullified,
    hits,
    needed,
    drives: Math.max(0, checks - battle.driven),
  };
}

function battleOf(state: State): Battle {
  return must(state.battle, 'The battle');
}

function whyNotGuard(state: State, piece: Piece, force: InForce[]): string | undefined {
  const card = cardOf(state, piece);
  const { attacker, booster } = battleOf(state);
  if (card.shield === null)
    return whyTooHigh(state, piece, 'guard with') ?? `${card.name} has no shield, so it cannot guard.`;
  const bar = force.find(
    ({ id, grant }) =>
      (id === attacker.id || id === booster?.id) && grant.kind === 'bars-guard' && fitsCard(card, grant.group),
  );
  return bar
    ? `${nameOf(state, pieceAt(state, bar.id))} stops ${card.name} from guarding.`
    : whyTooHigh(state, piece, 'guard with');
}

function whyNotIntercept(state: State, unit: Piece, force: InForce[]): string | undefined {
  const name = nameOf(state, unit);
  if (unit.zone === 'vanguard' || !isCircle(unit.zone) || !isFront(unit.zone))
    return 'Only a front-row rear-guard can intercept.';
  if (!has(state, unit, 'intercept', force)) return `${name} does not have Intercept.`;
  if (unit.id === battleOf(state).target.id) return 'The unit being attacked cannot intercept.';
  return has(state, unit, 'cannot-intercept', force) ? `${name} cannot intercept now.` : undefined;
}

function explain(name: string, { total, parts }: Value): string {
  return `${name}: ${total}${parts.length > 1 ? ` (${parts.map(({ amount, reason }) => `${amount} ${reason}`).join(', ')})` : ''}`;
}

const BODIES = { attack: [], guard: ['guard'], drive: ['drive'], damage: ['compare'], close: ['close'] } as const;

export const battleSteps: StepRules<
  Vanguard,
  Step & { kind: 'battle-step' | 'guard' | 'drive' | 'compare' | 'aftermath' | 'close' }
> = {
  'battle-step': {
    run(play, { step }) {
      const { state } = play;
      const battle = battleOf(state);
      battle.step = step;
      if (step === 'guard' || step === 'close') {
        const [who, other] = [follow(state, battle.attacker), pieceAt(state, battle.target.id)];
        occur(play, { on: `${step}-step`, who, other, otherWas: battle.to, booster: follow(state, battle.booster) });
      }
      if (step === 'close') comeDue(state, 'close-step');
      play.next(CHECK_TIMING, ...BODIES[step].map((kind) => ({ kind })));
    },
  },
  guard: {
    // Always asked, even with nothing to guard with, so that the attacker learns nothing about the hand.
    ask(state) {
      const seat = opponentOf(state.active);
      const force = inForce(state);
      const { needed, shield, nullified } = standing(state, battleOf(state), force);
      const guards = pileOf(state, seat, 'hand').filter((piece) => !whyNotGuard(state, piece, force));
      const intercepts = unitsOf(state, seat).filter((unit) => !whyNotIntercept(state, unit, force));
      const options: Option<Answer>[] = [
        ...guards.map((piece) => ({
          answer: { kind: 'guard' as const, card: handleOf(piece) },
          label: `Guard with ${nameOf(state, piece)} (${cardOf(state, piece).shield})`,
        })),
        ...intercepts.map((unit) => ({
          answer: { kind: 'intercept' as const, card: handleOf(unit) },
          label: `Intercept with ${labelOf(state, unit)}`,
        })),
        { answer: { kind: 'pass' }, label: shield > 0 || nullified ? 'Done guarding' : 'No guard' },
      ];
      const prompt =
        needed > 0 ? `Needs ${needed}${shield > 0 ? ' more' : ''} to guard.` : 'As it stands, the attack does not hit.';
      return { seat, prompt, detail: { kind: 'guard' }, options, default: { kind: 'pass' } };
    },
    answer(play, step, answer) {
      if (answer.kind !== 'guard' && answer.kind !== 'intercept') return;
      const piece = must(byHandle(play.state, answer.card));
      move(play, piece, 'guardian', answer.kind);
      if (answer.kind === 'intercept') occur(play, { on: 'intercepts', who: piece, from: 'front-left' });
      play.next(CHECK_TIMING, step);
    },
    whyNot(state, _step, answer, seat) {
      const held = answer.kind === 'guard' ? inHand(state, seat, answer.card) : undefined;
      const unit =
        answer.kind === 'intercept' ? unitsOf(state, seat).find(({ handle }) => handle === answer.card) : undefined;
      if (held) return whyNotGuard(state, held, inForce(state));
      return unit
        ? whyNotIntercept(state, unit, inForce(state))
        : 'Guard from your hand, intercept, or let the attack go on.';
    },
  },
  drive: {
    run(play, step) {
      const battle = battleOf(play.state);
      if (standing(play.state, battle).drives === 0) return;
      battle.driven++;
      play.next({ kind: 'check', seat: play.state.active, check: 'drive' }, step);
    },
  },
  compare: {
    run(play) {
      const { state } = play;
      const { attacker, target, attack, power, shield, hits, nullified } = standing(state, battleOf(state));
      const damage =
        hits && attacker && target?.zone === 'vanguard' ? Math.max(0, valueOf(state, attacker, 'critical').total) : 0;
      const figures = nullified || !attacker || !target ? '' : ` (${attack} against ${power + shield})`;
      const notes = [attacker, target].flatMap((unit) =>
        unit ? explain(nameOf(state, unit), valueOf(state, unit, 'power')) : [],
      );
      play.emit({
        kind: 'resolved',
        seat: state.active,
        hit: hits,
        attack,
        defense: power + shield,
        damage,
        text: `The attack ${hits ? 'hits' : 'does not hit'}${damage > 0 ? ` for ${counted(damage, 'damage', 'damage')}` : ''}${figures}.`,
        notes: shield > 0 ? [...notes, `Shield: ${shield}`] : notes,
      });
      for (let point = 0; point < Math.min(damage, state.pieces.length); point++)
        play.next({ kind: 'check', seat: opponentOf(state.active), check: 'damage' });
      play.next({ kind: 'aftermath', outcome: hits ? 'hits' : 'misses' });
    },
  },
  aftermath: {
    run(play, { outcome }) {
      const { state } = play;
      const battle = battleOf(state);
      const target = follow(state, battle.target);
      battle.hit = outcome === 'hits';
      for (const guardian of pileOf(state, opponentOf(state.active), 'guardian')) retire(play, guardian, true);
      if (outcome === 'hits' && target && target.zone !== 'vanguard') retire(play, target);
      const [who, other] = [follow(state, battle.attacker), pieceAt(state, battle.target.id)];
      occur(play, { on: outcome, who, other, otherWas: battle.to, booster: follow(state, battle.booster) });
      play.next(CHECK_TIMING);
    },
  },
  close: {
    run({ state }) {
      state.battle = null;
      state.lasting = state.lasting.filter(({ until }) => until !== 'battle');
    },
  },
};
