// A beginner: it rides, fills its circles and swings at the vanguard, but does not count columns or expect triggers.

import type { Bot, Decision } from '../../../engine/game';
import { best, must, sum } from '../../../engine/value';
import { isFront, partnerOf } from '../circles';
import type { Vanguard } from '../state';
import type { Answer } from '../types';
import { normal } from './normal';
import { locate, readTable, type Table } from './table';

const PASS: Answer = { kind: 'pass' };
/** Until it has this much damage, it lets every attack through. */
const WORRY = 3;

/** Attackers in front and boosters behind, the strongest first, while it has a card to spare. */
function chooseCall({ me, grade, held }: Table, { options }: Decision<Vanguard>): Answer | undefined {
  const calls = options.flatMap(({ answer }) => {
    const face = answer.kind === 'call' && !me.circles[answer.circle] && held(answer.card);
    if (!face || face.sentinel || (face.shield !== null && me.hand.length <= 2)) return [];
    const fits = isFront(answer.circle)
      ? face.grade >= Math.min(2, grade) && !face.trigger
      : face.grade <= 1 && me.circles[partnerOf(answer.circle)];
    return fits ? { answer, power: face.power } : [];
  });
  return best(calls, ({ power }) => power)?.answer;
}

/** Its vanguard first, then each rear-guard that can hit, always at the other vanguard. */
function chooseAttack({ me, foe }: Table, { options }: Decision<Vanguard>): Answer {
  const target = must(foe.circles.vanguard);
  const powerOf = (handle: string | null): number => (handle && locate(me, handle)?.unit.power.total) || 0;
  const attacks = options.flatMap(({ answer }) => {
    if (answer.kind !== 'attack' || answer.target !== target.handle) return [];
    const power = powerOf(answer.card) + powerOf(answer.booster);
    if (answer.card === me.circles.vanguard?.handle) return me.deck > 2 ? { answer, rank: power * 100 } : [];
    return power >= target.power.total ? { answer, rank: power } : [];
  });
  return best(attacks, ({ rank }) => rank)?.answer ?? PASS;
}

/** Just what the table says is needed, from the hand. It forgets that a grade 2 can intercept. */
function chooseGuard({ view, me, held, faceOf }: Table, { options }: Decision<Vanguard>): Answer {
  const { needed, to } = must(view.battle, 'The battle');
  if (needed === 0 || to !== 'vanguard' || me.damage.length < WORRY) return PASS;
  const guards = options.flatMap(({ answer }) =>
    answer.kind === 'guard' ? { answer, face: must(held(answer.card)) } : [],
  );
  if (sum(guards, ({ face }) => face.shield ?? 0) >= needed) {
    const shields = guards.filter(({ face }) => face.shield);
    return best(shields, ({ face }) => -Math.abs((face.shield ?? 0) - needed))?.answer ?? PASS;
  }
  const canDiscard = (clan: string): boolean => me.hand.filter((card) => faceOf(card).clan === clan).length >= 2;
  return guards.find(({ face }) => face.sentinel && canDiscard(face.clan))?.answer ?? PASS;
}

export const easy: Bot<Vanguard> = {
  choose(view, decision, random) {
    const table = readTable(view, decision.seat);
    const { detail } = decision;
    if (detail.kind === 'attack') return chooseAttack(table, decision);
    if (detail.kind === 'guard') return chooseGuard(table, decision);
    const canRide = table.me.hand.some((card) => table.faceOf(card).grade === 1);
    if (detail.kind === 'pick' && detail.purpose === 'mulligan' && canRide) return decision.default;
    if (detail.kind !== 'main') return normal.choose(view, decision, random);
    const abilities = decision.options.map((option) =>
      option.answer.kind === 'activate' ? option : { ...option, answer: PASS },
    );
    return chooseCall(table, decision) ?? normal.choose(view, { ...decision, options: abilities }, random);
  },
};
