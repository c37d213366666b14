/** The bot's answer in words, with the damage that it deals or spares. */
import type { Handle } from '../../../shared/cards/piles';
import type { Decision } from '../../../shared/engine/game';
import { must, sum } from '../../../shared/engine/value';
import { counted, listed } from '../../../shared/engine/words';
import { abilitiesOf, findUnit, nameOf, seatsFrom, unitsOf } from '../../../shared/games/hero/board';
import { attackOf, blowOf, budgetOf, healthOf, manaOf, shieldOf } from '../../../shared/games/hero/stats';
import { abilityText, cardText } from '../../../shared/games/hero/text';
import type { Answer, Defence, Hero, View } from '../../../shared/games/hero/types';
import { type Advice, type Mark, optionLabel } from '../../lessons/advice';
import { keyOf, talentKey } from './layout';
import { withDefence } from './prompt';

function blowInWords(view: View, from: Handle | undefined, to: Handle | undefined): string | undefined {
  const [attacker, target] = [findUnit(view, from), findUnit(view, to)];
  if (!attacker || !target) return undefined;
  const { damage, armor, shield } = blowOf(view, attacker, target);
  const left = healthOf(view, target) - damage;
  const name = nameOf(view, to);
  const past = [...(shield.total > 0 ? [`${shield.total} defended`] : []), ...(armor > 0 ? [`${armor} armor`] : [])];
  const fate = left > 0 ? `leaving ${name} ${left} health` : `enough to finish ${name}`;
  return `deals ${damage}${past.length > 0 ? ` after ${listed(past)}` : ''}, ${fate}`;
}

function aboutTarget(view: View, target: Handle | undefined): string {
  const placed = findUnit(view, target);
  if (!placed) return '';
  return ` ${nameOf(view, target)} has ${attackOf(view, placed).total} attack and ${healthOf(view, placed)} health.`;
}

function whyPlay(view: View, seat: number, card: Handle): string {
  const def = must(view.cards[view.hands[seat]?.find(({ handle }) => handle === card)?.def ?? -1], 'The card');
  const price =
    'level' in def
      ? `${def.level} of the ${counted(budgetOf(view, seat), 'level')} left this turn`
      : `${'cost' in def ? def.cost : 0} of your ${manaOf(view, seat)} mana`;
  if (def.type === 'companion') return `It brings ${def.attack} attack and ${def.health} health, for ${price}.`;
  return `${cardText(def).join(' ')} It takes ${price}.`;
}

function enemyAttack(view: View, seat: number): number {
  const enemies = seatsFrom(view, seat).flatMap((other) => (other === seat ? [] : unitsOf(view, other)));
  return Math.max(0, ...enemies.map((enemy) => attackOf(view, enemy).total));
}

function adviseDefence(view: View, seat: number, defenders: Defence): Advice {
  const arranged = withDefence(view, defenders);
  const wards = [...new Set(defenders.map(({ ward }) => ward))];
  const shields = wards.map(
    (ward) => `${shieldOf(arranged, seat, ward).total} off each attack on ${nameOf(view, ward)}`,
  );
  return {
    move: defenders.length > 0 ? `Set ${counted(defenders.length, 'defender')}` : 'Set no defenders',
    reason: `${shields.length > 0 ? `That takes ${listed(shields)}. ` : ''}The hardest enemy blow is ${enemyAttack(view, seat)}.`,
    marks: defenders.map(({ defender, ward }) => [String(defender), String(ward)]),
  };
}

function explain(view: View, { seat, detail }: Decision<Hero>, answer: Answer): [string, ...Mark[]] {
  const aimed = (source: string, target?: Handle): Mark =>
    target === undefined ? source : [source, keyOf(view, target)];
  const mana = manaOf(view, seat);
  const kept = mana > 0 ? `you keep ${mana} mana for responses` : 'your mana is spent';
  switch (answer.kind) {
    case 'attack':
      return [
        `It ${blowInWords(view, answer.attacker, answer.target)}.`,
        aimed(String(answer.attacker), answer.target),
      ];
    case 'play':
      return [
        whyPlay(view, seat, answer.card) + aboutTarget(view, answer.target),
        aimed(String(answer.card), answer.target),
      ];
    case 'ability': {
      const { source, index, target } = answer;
      const { ability, self } = must(
        abilitiesOf(view, seat).find((held) => held.source === source && held.index === index),
      );
      const text = abilityText(ability, self === seat ? 'your hero' : 'this companion');
      return [
        `${text} You have ${mana} mana.${aboutTarget(view, target)}`,
        aimed(source === seat ? talentKey(seat, index) : String(source), target),
      ];
    }
    case 'choose': {
      const [hero, ...companions] = unitsOf(view, seat);
      const hand = counted(view.hands[seat]?.length ?? 0, 'card');
      const means = `You have ${healthOf(view, must(hero))} health, ${counted(companions.length, 'companion')} and ${hand} in hand.`;
      return [means, detail.kind === 'talent' ? `side:${answer.index}` : 'quest'];
    }
    case 'pass': {
      const top = view.waiting.at(-1);
      const blow = top?.kind === 'attack' && blowInWords(view, top.source, top.target);
      const next = blow ? `The attack ${blow}` : top ? `${top.name} goes ahead` : 'The turn ends';
      return [`${next}, and ${kept}.`, ...(top ? [keyOf(view, top.id)] : [])];
    }
    default: {
      const idle = sum(unitsOf(view, seat), (placed) =>
        Number(!placed.unit.attacked && attackOf(view, placed).total > 0),
      );
      const attacks = idle > 0 ? `${counted(idle, 'attack')} would gain too little` : 'You have no attack left';
      return [`${attacks}, and ${kept}.`];
    }
  }
}

export function advise(view: View, decision: Decision<Hero>, answer: Answer): Advice {
  if (answer.kind === 'defend') return adviseDefence(view, decision.seat, answer.defenders);
  const [reason, ...marks] = explain(view, decision, answer);
  return { move: must(optionLabel(decision, answer), 'The option'), reason, marks };
}
