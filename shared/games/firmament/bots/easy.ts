// A beginner: plays the biggest card that it can, and judges each fight by itself, with no thought for the next turn.
import type { Handle } from '../../../cards/piles';
import type { Bot, Decision, Seat } from '../../../engine/game';
import { best, must, sum } from '../../../engine/value';
import { defOf, enemyOf, findWarrior, powerOf, readyAttackers, readyBlockers, sideOf } from '../board';
import { combatOutcome, withBlocks } from '../outcome';
import { useOptions } from '../plays';
import type { Answer, Block, Firmament, View, Warrior } from '../types';
import { handOf, heldDef } from './hand';
import { abilityWorth, effectsWorth, isAbility, targetWorth } from './worth';

const DONE: Answer = { kind: 'done' };

/** Gives up its dearest card, as the one that it is furthest from playing, until it can pay for all that it holds. */
function chooseResource(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  const made = sideOf(view, seat).resources.map((card) => defOf(view, card).resource);
  const costs = handOf(view, seat).map((card) => defOf(view, card).cost);
  const lacking = costs.filter(
    (cost) => cost.amount > sum(made, ({ kind, amount }) => (kind === cost.kind ? amount : 0)),
  );
  const useful = answers
    .filter((answer) => answer.kind === 'resource')
    .filter(({ card }) => lacking.some(({ kind }) => kind === heldDef(view, seat, card).resource.kind));
  return costs.length > 1 ? best(useful, ({ card }) => heldDef(view, seat, card).cost.amount) : undefined;
}

/** The dearest card among the answers. An aimed one must destroy its target, and none may fell the bot's own hero. */
function chooseCard(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  const sensible = answers
    .filter((answer) => answer.kind === 'play')
    .filter(({ card, target }) => {
      const def = heldDef(view, seat, card);
      if (def.type !== 'page' && effectsWorth(view, seat, def.effects) < 0) return false;
      if (def.type !== 'attack' || target === undefined) return true;
      const doomed = view.attacks.some((attack) => attack.target === target);
      return !doomed && targetWorth(view, seat, { kind: 'hurtWarrior', amount: def.damage }, target) > 0;
    });
  return best(sensible, ({ card }) => heldDef(view, seat, card).cost.amount);
}

function chooseAbility(view: View, seat: Seat, answers: Answer[]): Answer | undefined {
  return answers.find((answer) => isAbility(answer) && abilityWorth(view, seat, answer) > 0);
}

/** Every warrior that no blocker could destroy attacks. */
function chooseAttack(view: View, seat: Seat): Answer | undefined {
  const strongest = Math.max(0, ...readyBlockers(view).map((warrior) => powerOf(view, enemyOf(seat), warrior)));
  const safe = readyAttackers(view).filter((warrior) => powerOf(view, seat, warrior) > strongest);
  const cards = useOptions(view, seat, handOf(view, seat), 'attackCards').map(({ answer }) => answer);
  if (safe.length === 0 && !chooseCard(view, seat, cards)) return undefined;
  return { kind: 'attack', warriors: safe.map(({ handle }) => handle) };
}

/** Blocks where the blocker is a match for the attack, or else to keep its hero alive. */
function chooseBlocks(view: View, seat: Seat, blockable: Handle[]): Block[] {
  const threats = combatOutcome(view).attacks.filter(({ attack }) => blockable.includes(attack));
  const power = (warrior: Warrior): number => powerOf(view, seat, warrior);
  const free = readyBlockers(view).sort((one, other) => power(one) - power(other));
  const blocks: Block[] = [];
  for (const threat of threats.sort((one, other) => other.power - one.power)) {
    const fatal = combatOutcome(view, withBlocks(view.attacks, blocks)).toHero >= sideOf(view, seat).hp;
    const needed = findWarrior(view, view.active, threat.attack) ? threat.power : threat.power + 1;
    const blocker = free.find((warrior) => power(warrior) >= needed) ?? (fatal ? free[0] : undefined);
    if (!blocker) continue;
    free.splice(free.indexOf(blocker), 1);
    blocks.push({ blocker: blocker.handle, attack: threat.attack });
  }
  return blocks;
}

function chooseDefense(view: View, answers: Answer[]): Answer | undefined {
  const worst = best(combatOutcome(view).attacks, ({ toHero }) => toHero);
  return worst?.toHero ? answers.find((answer) => answer.kind === 'play' && answer.target === worst.attack) : undefined;
}

function choose(view: View, decision: Decision<Firmament>): Answer | undefined {
  const { seat, detail, options } = decision;
  const answers = options.map(({ answer }) => answer);
  switch (detail.kind) {
    case 'main':
    case 'end':
      return (
        chooseResource(view, seat, answers) ??
        chooseCard(view, seat, answers) ??
        (detail.kind === 'main' ? chooseAttack(view, seat) : undefined) ??
        chooseAbility(view, seat, answers)
      );
    case 'attackCards':
      return chooseCard(view, seat, answers);
    case 'blockers':
      return { kind: 'block', blocks: chooseBlocks(view, seat, detail.attacks) };
    case 'defenseCards':
      return chooseDefense(view, answers);
    case 'order':
      return decision.default;
    case 'target':
      return must(
        best(answers, (answer) =>
          answer.kind === 'target' ? targetWorth(view, seat, detail.effect, answer.warrior) : 0,
        ),
      );
  }
}

export const easy: Bot<Firmament> = { choose: (view, decision) => choose(view, decision) ?? DONE };
