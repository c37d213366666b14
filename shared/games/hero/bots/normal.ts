// Takes the action that is worth most now, keeps answers for real threats, and guards what it can least afford to lose.
import type { Bot, Decision, Seat } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { best, must } from '../../../engine/value';
import { type Placed, playerOf, targetsOf, unitsOf } from '../board';
import type { Deed } from '../cards';
import { healthOf } from '../stats';
import type { Answer, Defence, Hero, View } from '../types';
import { usefulBlows } from './blows';
import { cancelWorth, isUse, spentBy, useWorth } from './uses';
import { attackWorth, bestPart, cardWorth, companionWorth, deedWorth, talentWorth } from './worth';

function chooseAttack(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  const blows = usefulBlows(view, answers);
  const massed = new Map<number, number>();
  for (const { answer, damage } of blows) massed.set(answer.target, (massed.get(answer.target) ?? 0) + damage);
  const rivals = Math.sqrt(view.players.filter(({ out }) => !out).length - 1);
  const scored = blows.map(({ answer, attacker, target, damage }) => {
    const health = healthOf(view, target);
    // A blow that helps to finish a target off this turn earns its share of the kill, less the damage that it wastes.
    const kill = answer.target < view.players.length ? 100 : companionWorth(view, target);
    const share = must(massed.get(answer.target)) >= health ? (kill * Math.min(damage, health)) / health / rivals : 0;
    return { answer, worth: Math.max(0.9 * share, attackWorth(view, seat, attacker, target)) / Math.max(damage, 1) };
  });
  const chosen = best(scored, ({ worth }) => worth);
  return chosen && chosen.worth > 0 ? chosen.answer : undefined;
}

function act(view: View, { seat, options }: Decision<Hero>): Answer {
  const answers = options.map(({ answer }) => answer);
  const use = best(answers.filter(isUse), (each) => useWorth(view, seat, each));
  if (use && useWorth(view, seat, use) > 0.4) return use;
  return chooseAttack(view, seat, answers) ?? { kind: 'end' };
}

function respond(view: View, { seat, options }: Decision<Hero>): Answer {
  const scored = options.flatMap(({ answer }) => {
    if (!isUse(answer)) return [];
    const { def, deed } = spentBy(view, seat, answer);
    const wasted = def?.type === 'companion' && deed !== undefined && useWorth(view, seat, answer) <= cardWorth(def);
    return wasted ? [] : { answer, worth: useWorth(view, seat, answer) + cancelWorth(view, seat, answer) };
  });
  const chosen = best(scored, ({ worth }) => worth);
  return chosen && chosen.worth > 0.4 ? chosen.answer : { kind: 'pass' };
}

/** Everybody guards a weak hero; otherwise the sturdiest companion guards the best one, and the rest guard the hero. */
function defend(view: View, seat: Seat): Defence {
  const [hero, ...companions] = unitsOf(view, seat) as [Placed, ...Placed[]];
  const prize = best(companions, (placed) => companionWorth(view, placed));
  const guard = best(
    companions.filter((placed) => placed !== prize),
    (placed) => healthOf(view, placed),
  );
  const safe = healthOf(view, hero) > 15 && prize && guard;
  return companions.flatMap((placed) => {
    if (safe && placed === prize) return [];
    return { defender: placed.unit.handle, ward: safe && placed === guard ? prize.unit.handle : seat };
  });
}

function chooseTalent(view: View, seat: Seat, dice: Random): number {
  const bestUse = (deed: Deed): number => {
    const targets = deed.aim ? targetsOf(view, seat, deed.aim) : [undefined];
    return Math.max(0, ...targets.map((target) => deedWorth(view, seat, { seat, source: seat, target }, deed)));
  };
  const talents = must(view.heroes[seat]?.talents[playerOf(view, seat).sides.length]);
  // Today's board is only a hint of the rounds to come, so close choices go either way.
  const [first, second] = talents.map(
    ({ ability }) => Math.min(6, talentWorth(view, seat, ability, bestUse)) + dice.below(50) / 10,
  );
  return must(first) >= must(second) ? 0 : 1;
}

export const normal: Bot<Hero> = {
  choose(view, decision, dice) {
    const { seat, detail } = decision;
    switch (detail.kind) {
      case 'act':
        return act(view, decision);
      case 'respond':
        return respond(view, decision);
      case 'defenders':
        return { kind: 'defend', defenders: defend(view, seat) };
      case 'talent':
        return { kind: 'choose', index: chooseTalent(view, seat, dice) };
      case 'quest':
        return { kind: 'choose', index: bestPart(view, seat, detail.quest) };
    }
  },
};
