// The answers that the hard bot compares: the normal bot's, and a few others that have a purpose.
import type { Handle } from '../../../cards/piles';
import { distinct, highest, isFirstCopy } from '../../../cards/shortlist';
import type { Decision, Seat } from '../../../engine/game';
import { best, must } from '../../../engine/value';
import { type Placed, unitsOf } from '../board';
import { attackPoints, healthOf } from '../stats';
import type { Answer, Defence, Hero, View } from '../types';
import { usefulBlows } from './blows';
import { cancelWorth, isUse, type Use, useWorth } from './uses';
import { attackWorth, companionWorth } from './worth';

const MOST_USES = 5;
const MOST_TARGETS = 4;
const MOST_WARDS = 3;
/** The normal bot keeps a card whose use is worth a little less than the card, and may be wrong. */
const DOUBTFUL = -0.9;

/** The best targets of each card and ability, with those of different ones first. */
function promisingUses(view: View, seat: Seat, answers: Answer[]): Answer[] {
  const bySource = new Map<string, { use: Use; worth: number }[]>();
  for (const use of answers.filter(isUse)) {
    if (use.kind === 'play' && !isFirstCopy(must(view.hands[seat]), use.card)) continue;
    const worth = useWorth(view, seat, use) + cancelWorth(view, seat, use);
    const source = use.kind === 'play' ? `${use.card}` : `${use.source}:${use.index}`;
    if (worth > (use.kind === 'play' ? DOUBTFUL : 0))
      bySource.set(source, [...(bySource.get(source) ?? []), { use, worth }]);
  }
  const ranked = [...bySource.values()].flatMap((aims) =>
    highest(aims, 3, ({ worth }) => worth).map(({ use, worth }, rank) => ({ use, worth: worth - 3 * rank })),
  );
  return highest(ranked, MOST_USES, ({ worth }) => worth).map(({ use }) => use);
}

/** On each of the best targets, the blow that wastes least and the hardest. */
function promisingAttacks(view: View, seat: Seat, answers: Answer[]): Answer[] {
  const blows = usefulBlows(view, answers).map(({ answer, attacker, target }) => {
    const worth = attackWorth(view, seat, attacker, target);
    return { answer, worth, thrift: worth / attackPoints(view, attacker) };
  });
  const byTarget = [...new Set(blows.map(({ answer }) => answer.target))].map((target) =>
    blows.filter(({ answer }) => answer.target === target),
  );
  return highest(byTarget, MOST_TARGETS, (each) => Math.max(...each.map(({ worth }) => worth))).flatMap((each) =>
    [best(each, ({ thrift }) => thrift), best(each, ({ worth, thrift }) => worth + thrift / 100)].map(
      (blow) => must(blow).answer,
    ),
  );
}

/** All guard the hero; or one of the best companions is guarded by all the others, or by one while the rest guard the hero. */
function defences(view: View, seat: Seat): Defence[] {
  const companions = unitsOf(view, seat).slice(1);
  const posted = (guards: Placed[], ward: Handle): Defence =>
    guards.map(({ unit }) => ({ defender: unit.handle, ward }));
  const prizes = highest(companions, companions.length > 1 ? MOST_WARDS : 0, (placed) => companionWorth(view, placed));
  const guarded = prizes.flatMap((prize) => {
    const others = companions.filter((placed) => placed !== prize);
    const parties = [others, ...highest(others, 2, (placed) => healthOf(view, placed)).map((guard) => [guard])];
    return parties.map((guards) =>
      others.flatMap((placed) => posted([placed], guards.includes(placed) ? prize.unit.handle : seat)),
    );
  });
  return [posted(companions, seat), ...guarded];
}

function alternatives(view: View, { seat, detail, options }: Decision<Hero>): Answer[] {
  const answers = options.map(({ answer }) => answer);
  switch (detail.kind) {
    case 'act': {
      const attacks = promisingAttacks(view, seat, answers);
      return [...promisingUses(view, seat, answers), ...(attacks.length > 0 ? attacks : [{ kind: 'end' as const }])];
    }
    case 'respond':
      return [...promisingUses(view, seat, answers), { kind: 'pass' }];
    case 'defenders':
      return defences(view, seat).map((defenders) => ({ kind: 'defend', defenders }));
    default:
      return answers;
  }
}

export function candidatesFor(view: View, decision: Decision<Hero>, usual: Answer): Answer[] {
  return distinct([usual, ...alternatives(view, decision)]);
}
