// Takes the action that is worth most now, keeps answers for real threats, and guards what it can least afford to lose.
import type { Bot, Decision, Seat } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { best, must, sum } from '../../../engine/value';
import { type Action, isAction } from '../actions';
import { abilitiesOf, defOf, findUnit, type Placed, playerOf, targetsOf, unitsOf } from '../board';
import { type CardDef, type Deed, deedOf } from '../cards';
import { blowOf, healthOf } from '../stats';
import type { Answer, Defence, Hero, View } from '../types';
import { attackWorth, cardWorth, companionWorth, deedWorth, talentWorth, waitingWorth } from './worth';

/** A card spent is a card that cannot be spent better later. */
const SPENDING_A_CARD = 1.8;

function playWorth(view: View, seat: Seat, def: CardDef, target: number | undefined): number {
  const deed = deedOf(def);
  const done = deed ? deedWorth(view, seat, { seat, source: seat, target, spell: def.type === 'spell' }, deed) : 0;
  if (def.type === 'spell') return done - SPENDING_A_CARD;
  if (def.type === 'buff') {
    const bearer = must(findUnit(view, target));
    return bearer.seat === seat ? cardWorth(def) + healthOf(view, bearer) / 10 : -1;
  }
  if (def.type !== 'equipment') return cardWorth(def) + done;
  const worn = playerOf(view, seat).equipment.map((card) => defOf(view, card));
  return (
    cardWorth(def) - sum(worn, (old) => (old.type === 'equipment' && old.subtype === def.subtype ? cardWorth(old) : 0))
  );
}

/** The card or ability that an action spends, and its deed. */
function spentBy(
  view: View,
  seat: Seat,
  action: Exclude<Action, { kind: 'attack' }>,
): { def?: CardDef; deed?: Deed; self: number } {
  if (action.kind === 'play') {
    const def = defOf(view, { def: must(view.hands[seat]?.find(({ handle }) => handle === action.card)?.def) });
    return { def, deed: deedOf(def), self: seat };
  }
  const { ability, self } = must(
    abilitiesOf(view, seat).find(({ source, index }) => source === action.source && index === action.index),
  );
  return { deed: 'deed' in ability ? ability.deed : undefined, self };
}

function useWorth(view: View, seat: Seat, action: Exclude<Action, { kind: 'attack' }>): number {
  const { def, deed, self } = spentBy(view, seat, action);
  return def
    ? playWorth(view, seat, def, action.target)
    : deedWorth(view, seat, { seat, source: self, target: action.target }, must(deed));
}

function chooseAttack(view: View, seat: Seat, attacks: Extract<Action, { kind: 'attack' }>[]): Answer | undefined {
  const blows = attacks.map((action) => {
    const [attacker, target] = [must(findUnit(view, action.attacker)), must(findUnit(view, action.target))];
    return { action, attacker, target, damage: blowOf(view, attacker, target).damage };
  });
  const scored = blows.map(({ action, attacker, target, damage }) => {
    const health = healthOf(view, target);
    const together = sum(blows, (other) => (other.action.target === action.target ? other.damage : 0));
    // A blow that helps to finish a target off this turn earns its share of the kill, less the damage that it wastes.
    const kill = action.target < view.players.length ? 100 : companionWorth(view, target);
    const share =
      together >= health
        ? (kill * Math.min(damage, health)) / health / Math.sqrt(view.players.filter(({ out }) => !out).length - 1)
        : 0;
    return { action, worth: Math.max(0.9 * share, attackWorth(view, seat, attacker, target)) / Math.max(damage, 1) };
  });
  const chosen = best(scored, ({ worth }) => worth);
  return chosen && chosen.worth > 0 ? chosen.action : undefined;
}

function act(view: View, { seat, options }: Decision<Hero>): Answer {
  const actions = options.map(({ answer }) => answer).filter(isAction);
  const uses = actions.filter((action) => action.kind !== 'attack');
  const use = best(uses, (action) => useWorth(view, seat, action));
  if (use && useWorth(view, seat, use) > 0.4) return use;
  return (
    chooseAttack(
      view,
      seat,
      actions.filter((action) => action.kind === 'attack'),
    ) ?? { kind: 'end' }
  );
}

/** Killing or sending away the source of an attack or an arrival also cancels it. */
function cancelWorth(view: View, seat: Seat, action: Exclude<Action, { kind: 'attack' }>): number {
  const top = view.waiting.at(-1);
  const source = findUnit(view, top?.source);
  if (!top || !source || action.target !== top.source || (top.kind !== 'attack' && top.kind !== 'arrival')) return 0;
  const removes = spentBy(view, seat, action).deed?.effects.some(
    (effect) =>
      effect.kind === 'recall' ||
      effect.kind === 'destroy' ||
      (effect.kind === 'damage' && effect.amount >= healthOf(view, source)),
  );
  return removes ? -waitingWorth(view, seat, top) : 0;
}

function respond(view: View, { seat, options }: Decision<Hero>): Answer {
  const scored = options.flatMap(({ answer }) => {
    if (answer.kind !== 'play' && answer.kind !== 'ability') return [];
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
      case 'quest': {
        const quest = defOf(view, detail.quest);
        const worths =
          quest.type === 'quest' ? quest.deeds.map((deed) => deedWorth(view, seat, { seat, source: seat }, deed)) : [];
        return { kind: 'choose', index: worths.indexOf(Math.max(...worths)) };
      }
    }
  },
};
