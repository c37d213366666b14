// Builds resources up to its dearest cards, plays the most that it can pay for, and fights by the combat preview.
import type { Bot, Decision, Seat } from '../../../engine/game';
import { best, must, sum } from '../../../engine/value';
import { conditionHolds, defOf, enemyOf, findWarrior, powerOf, sideOf } from '../board';
import { type CardDef, hasTrait } from '../cards';
import { useOptions } from '../plays';
import type { Answer, Attack, Firmament, View } from '../types';
import { asAttack, chooseAttackers, chooseBlocks, defenderScore } from './combat';
import { handOf, heldCard, heldDef } from './hand';
import { abilityWorth, effectsWorth, isAbility, targetWorth } from './worth';

const DONE: Answer = { kind: 'done' };
const ENOUGH_RESOURCES = 7;

/** How much the bot would rather keep a card than turn it into a resource. */
function keepWorth(view: View, seat: Seat, def: CardDef): number {
  const { resources, pages } = sideOf(view, seat);
  const made = (kind: string): number =>
    sum(
      resources.map((card) => defOf(view, card).resource),
      (each) => (each.kind === kind ? each.amount : 0),
    );
  const { ability } = must(view.heroes[seat]);
  const wanted = handOf(view, seat).some((card) => defOf(view, card).cost.kind === def.resource.kind);
  const converted = 'makes' in ability && ability.cost.kind === def.resource.kind && made(def.resource.kind) === 0;
  const yields = converted ? 2.5 : wanted ? def.resource.amount : -2;
  const wait = Math.max(0, def.cost.amount - made(def.cost.kind) - 2);
  const idle =
    (def.condition && !conditionHolds(view, seat, def.condition)) ||
    pages.some((page) => defOf(view, page).name === def.name);
  return (
    { warrior: 4, attack: 2.5, page: 3, defense: 1.5 }[def.type] +
    def.cost.amount / 4 -
    wait -
    1.5 * yields -
    (idle ? 1.5 : 0)
  );
}

function chooseResource(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  if (sideOf(view, seat).resourcePlayed) return undefined;
  const hand = handOf(view, seat).map((card) => defOf(view, card));
  const made = sum(sideOf(view, seat).resources, (card) => defOf(view, card).resource.amount);
  const dearest = Math.max(...hand.map(({ cost }) => cost.amount));
  const wants =
    hand.length > 1
      ? made < Math.max(dearest, Math.min(ENOUGH_RESOURCES, hand.length + 2))
      : made < Math.min(dearest, 5);
  const resources = answers.filter((answer) => answer.kind === 'resource');
  return wants ? best(resources, ({ card }) => -keepWorth(view, seat, heldDef(view, seat, card))) : undefined;
}

function useWorth(view: View, seat: Seat, answer: Answer): number {
  if (isAbility(answer)) return abilityWorth(view, seat, answer) * 0.9;
  if (answer.kind !== 'play') return 0;
  const def = heldDef(view, seat, answer.card);
  if (def.type === 'warrior') return def.power + 1 + effectsWorth(view, seat, def.effects);
  const doubled =
    def.type === 'page' &&
    def.gift.kind === 'amplify' &&
    sideOf(view, seat).pages.some((page) => defOf(view, page).name === def.name);
  return doubled ? 0 : def.cost.amount;
}

/** The Attack card that would add most to these attacks, if it adds enough to be worth a card. */
function bestAttackCard(
  view: View,
  seat: Seat,
  attacks: readonly Attack[],
): { answer: Answer; attack: Attack; gain: number } | undefined {
  const options = useOptions(view, seat, handOf(view, seat), 'attackCards');
  if (options.length === 0) return undefined;
  const before = chooseBlocks(view, attacks).score;
  const tries = options.flatMap(({ answer }) => {
    if (answer.kind !== 'play') return [];
    const card = heldCard(view, seat, answer.card);
    const [def, attack] = [defOf(view, card), asAttack(card, answer.target)];
    const extra = def.type === 'attack' ? effectsWorth(view, seat, def.effects) : 0;
    const gain = before - chooseBlocks(view, [...attacks, attack]).score + extra;
    return gain > (hasTrait(def, 'aimed') ? 2 : 1) ? { answer, attack, gain } : [];
  });
  return best(tries, ({ gain }) => gain);
}

function inPhase(view: View, { seat, options, detail }: Decision<Firmament>): Answer {
  const answers = options.map(({ answer }) => answer);
  const resource = chooseResource(view, seat, answers);
  if (resource) return resource;
  const use = best(answers, (answer) => useWorth(view, seat, answer));
  const worth = use ? useWorth(view, seat, use) : 0;
  if (detail.kind !== 'main') return use && worth > 0 ? use : DONE;
  const card = bestAttackCard(view, seat, []);
  // A hero's small gains wait for the End Phase, so that they never crowd out a card; a boost cannot wait.
  const canWait = use?.kind === 'hero' && worth < 50 && !hasBoost(view, seat);
  if (use && worth > (card?.gain ?? 0) && !canWait) return use;
  const warriors = chooseAttackers(view, card ? [card.attack] : []);
  if (warriors.length > 0 || card) return { kind: 'attack', warriors };
  return use && worth > 0 ? use : DONE;
}

function hasBoost(view: View, seat: Seat): boolean {
  const { ability } = must(view.heroes[seat]);
  return 'effects' in ability && ability.effects.some(({ kind }) => kind === 'empower');
}

function defend(view: View, { seat, options }: Decision<Firmament>): Answer {
  const before = defenderScore(view, view.attacks);
  const gain = (answer: Answer): number => {
    if (answer.kind !== 'play') return 1.2;
    const card = heldCard(view, seat, answer.card);
    const attacks = view.attacks.map((attack) =>
      attack.handle === answer.target ? { ...attack, defenses: [...attack.defenses, card] } : attack,
    );
    const def = defOf(view, card);
    const saved = defenderScore(view, attacks) - before;
    return saved > 0 && def.type === 'defense' ? saved + effectsWorth(view, seat, def.effects) : 0;
  };
  return (
    best(
      options.map(({ answer }) => answer),
      gain,
    ) ?? DONE
  );
}

export const normal: Bot<Firmament> = {
  choose(view, decision) {
    const { seat, detail, options } = decision;
    switch (detail.kind) {
      case 'main':
      case 'end':
        return inPhase(view, decision);
      case 'attackCards':
        return bestAttackCard(view, seat, view.attacks)?.answer ?? DONE;
      case 'blockers':
        return { kind: 'block', blocks: chooseBlocks(view, view.attacks).blocks };
      case 'defenseCards':
        return defend(view, decision);
      case 'order': {
        const enemy = enemyOf(seat);
        const power = (handle: number): number => powerOf(view, enemy, must(findWarrior(view, enemy, handle)));
        return { kind: 'order', blockers: [...detail.blockers].sort((one, other) => power(one) - power(other)) };
      }
      case 'target':
        return must(
          best(options, ({ answer }) =>
            answer.kind === 'target' ? targetWorth(view, seat, detail.effect, answer.warrior) : 0,
          ),
        ).answer;
    }
  },
};
