// A beginner: plays its biggest card, goes for the enemy hero, and puts everybody in front of its own.
import type { Bot, Decision, Seat } from '../../../engine/game';
import { pick } from '../../../engine/random';
import { best } from '../../../engine/value';
import { isCompanion, playerOf } from '../board';
import { healthOf } from '../stats';
import type { Answer, Hero, View } from '../types';
import { usefulBlows } from './blows';
import { cancelWorth, isUse, spentBy, useWorth } from './uses';
import { bestPart, waitingWorth } from './worth';

/** It looks for a response only to an action that would cost it about a good companion. */
const ALARMING = -6;
const MOST_WASTE = 3;

/** The dearest card that does some good, at its best target. Abilities get the mana that is left. */
function chooseUse(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  const helpful = answers.filter(isUse).flatMap((use) => {
    const [{ def }, worth] = [spentBy(view, seat, use), useWorth(view, seat, use)];
    const price = !def || def.type === 'quest' ? 0 : 'level' in def ? def.level : def.cost;
    return worth > 0 ? { use, rank: 1000 * price + worth } : [];
  });
  return best(helpful, ({ rank }) => rank)?.use;
}

/** Takes a kill that one blow makes without much waste, and otherwise strikes the weakest hero that it can hurt. */
function chooseAttack(view: View, answers: Answer[]): Answer | undefined {
  const blows = usefulBlows(view, answers).filter(({ damage }) => damage > 0);
  return best(blows, ({ target, damage }) => {
    const [hero, health] = [!isCompanion(target.unit), healthOf(view, target)];
    const kills = damage >= health && (hero || damage <= health + MOST_WASTE);
    return (kills ? 2 : 0) + (hero ? 1 : 0) + 1 / (1 + health);
  })?.answer;
}

function chooseResponse(view: View, { seat, options }: Decision<Hero>): Answer | undefined {
  const top = view.waiting.at(-1);
  if (!top || waitingWorth(view, seat, top) > ALARMING) return undefined;
  return options
    .map(({ answer }) => answer)
    .filter(isUse)
    .find((use) => cancelWorth(view, seat, use) > 0 || (use.target === top.id && useWorth(view, seat, use) > 0));
}

export const easy: Bot<Hero> = {
  choose(view, decision, random) {
    const { seat, detail, options } = decision;
    const answers = options.map(({ answer }) => answer);
    switch (detail.kind) {
      case 'act':
        return chooseUse(view, seat, answers) ?? chooseAttack(view, answers) ?? { kind: 'end' };
      case 'respond':
        return chooseResponse(view, decision) ?? { kind: 'pass' };
      case 'defenders':
        return {
          kind: 'defend',
          defenders: playerOf(view, seat).companions.map(({ handle }) => ({ defender: handle, ward: seat })),
        };
      case 'talent':
        return pick(answers, random);
      case 'quest':
        return { kind: 'choose', index: bestPart(view, seat, detail.quest) };
    }
  },
};
