// The normal bot's attacks and guards.

import type { Decision } from '../../../../engine/game';
import { best, must, sum } from '../../../../engine/value';
import { LETHAL_DAMAGE } from '../../rules/check-timing';
import { TRIGGER_POWER } from '../../rules/checks';
import type { Vanguard } from '../../state';
import type { Answer, BattleView } from '../../types';
import { handWorth, locate, type Table } from '../table';

const PASS: Answer = { kind: 'pass' };

function attackScore({ me, foe, faceOf }: Table, answer: Answer): number {
  if (answer.kind !== 'attack') return 0;
  const { circle, unit } = must(locate(me, answer.card));
  const target = must(locate(foe, answer.target));
  const power = unit.power.total + (answer.booster ? must(locate(me, answer.booster)).unit.power.total : 0);
  const margin = power - target.unit.power.total;
  const atVanguard = target.circle === 'vanguard';
  // A drive check takes cards that a nearly empty deck cannot spare.
  if (circle === 'vanguard') return me.deck <= 2 ? -1 : 50 + (atVanguard ? 10 : 0) + power / 100_000;
  if (margin < 0) return atVanguard ? 1 + power / 100_000 : -1;

  // One rear-guard goes before the vanguard, for a Stand trigger, and one after, for the other bonuses.
  const ready = [me.circles['front-left'], me.circles['front-right']].filter((each) => each && !each.rested);
  const early = ready.length === 2 && ready.every((each) => each && each.power.total >= unit.power.total);
  const worth = atVanguard ? 6 + foe.damage.length : 3 + 2 * Math.min(2, faceOf(target.unit).grade);
  return (early ? 70 : 20) + worth + Math.min(1, Math.floor(margin / TRIGGER_POWER)) + power / 100_000;
}

export function chooseAttack(table: Table, { options }: Decision<Vanguard>): Answer {
  return best(options, ({ answer }) => attackScore(table, answer))?.answer ?? PASS;
}

/** The most shield that stopping this attack is worth. */
function budget({ me, foe }: Table, battle: BattleView): number {
  if (battle.to !== 'vanguard') return me.hand.length >= 5 && me.damage.length <= 3 ? 5000 : 0;
  const critical = foe.circles[battle.from]?.critical.total ?? 1;
  const after = me.damage.length + critical;
  if (after + Math.min(1, battle.drives) >= LETHAL_DAMAGE) return Infinity;
  if (after >= 5 || critical > 1) return me.hand.length >= 4 ? 15000 : 10000;
  if (after >= 3) return me.hand.length >= 5 ? 10000 : 5000;
  return me.hand.length >= 6 ? 5000 : 0;
}

export function chooseGuard(table: Table, { options }: Decision<Vanguard>): Answer {
  const { me, foe, view, faceOf } = table;
  const battle = must(view.battle, 'The battle');
  const limit = budget(table, battle);
  if (battle.nullified || limit === 0) return PASS;

  const guards = options.flatMap(({ answer }) => {
    if (answer.kind !== 'guard' && answer.kind !== 'intercept') return [];
    const face = table.held(answer.card) ?? faceOf(must(locate(me, answer.card)).unit);
    const price = answer.kind === 'guard' ? handWorth(table, face) : 8;
    return price >= 30 && limit < Infinity ? [] : { answer, face, price, shield: face.shield ?? 0 };
  });
  const available = sum(guards, ({ shield }) => shield);
  const lacking = (triggers: number): number =>
    Math.max(
      0,
      (Math.floor((battle.attack + triggers * TRIGGER_POWER - battle.power - battle.shield) / 5000) + 1) * 5000,
    );
  const fatal = me.damage.length + (foe.circles[battle.from]?.critical.total ?? 1) >= LETHAL_DAMAGE;
  // Against a vanguard it guards through one trigger if it can, and barely only to stay alive.
  const safe = lacking(Math.min(1, battle.drives));
  const need = safe <= available || !fatal ? safe : lacking(0);
  if (safe === 0) return PASS;

  const canDiscard = (clan: string): boolean => me.hand.filter((card) => faceOf(card).clan === clan).length >= 2;
  const sentinel = guards.find(({ face }) => face.sentinel && canDiscard(face.clan));
  if (sentinel && battle.shield === 0 && limit === Infinity && (safe >= 15000 || safe > available))
    return sentinel.answer;
  if (need === 0 || need > available || need + battle.shield > limit) return PASS;
  const useful = guards.filter(({ shield }) => shield > 0);
  return best(useful, ({ shield, price }) => Math.min(shield, need) / price)?.answer ?? PASS;
}
