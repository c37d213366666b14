/** The bot's answer in words, with the powers and shields behind it. */
import type { Decision } from '../../../shared/engine/game';
import { must, sum } from '../../../shared/engine/value';
import { counted, listed } from '../../../shared/engine/words';
import { flatten } from '../../../shared/games/vanguard/ability';
import { locate, readTable, type Table } from '../../../shared/games/vanguard/bots/table';
import { type Circle, CIRCLES, isFront, partnerOf } from '../../../shared/games/vanguard/circles';
import { battleAbilitiesOf } from '../../../shared/games/vanguard/library';
import { SHIELD_STEP, shieldsFor } from '../../../shared/games/vanguard/rules/battle';
import { LETHAL_DAMAGE } from '../../../shared/games/vanguard/rules/check-timing';
import { TRIGGER_POWER } from '../../../shared/games/vanguard/rules/checks';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Answer, Detail, Face, Handle, View } from '../../../shared/games/vanguard/types';
import { type Advice, type Mark, optionLabel } from '../../lessons/advice';
import { plainText } from './faces';
import { circleKey, GUARDIAN_KEY } from './layout';

type Pick = Extract<Detail, { kind: 'pick' }>;

function faceAt({ me, held, faceOf }: Table, card: Handle): Face {
  return held(card) ?? faceOf(must(locate(me, card)).unit);
}

function handShield({ me, faceOf }: Table): number {
  return sum(me.hand, (card) => faceOf(card).shield ?? 0);
}

function theirPower({ foe }: Table): number {
  return foe.circles.vanguard?.power.total ?? 0;
}

function whyRide(table: Table, card: Handle): string {
  const { grade, power, skill } = faceAt(table, card);
  const drives = skill === 'twin-drive' ? ', and makes two drive checks' : '';
  const now = table.faceOf(must(table.me.circles.vanguard));
  if (grade === now.grade)
    return `It costs a card, but its abilities and ${power} power take the place of ${now.name}’s ${now.power}.`;
  return `Your vanguard goes from ${now.power} to ${power} power${drives}. You can call up to grade ${grade}.`;
}

function whyPlace(table: Table, card: Handle, { power, skill }: Face, circle: Circle): string {
  const other = table.me.circles[partnerOf(circle)];
  // A unit that moves within its column changes places with its partner.
  const partner = other?.handle === card ? table.me.circles[circle] : other;
  const against = `against their vanguard’s ${theirPower(table)}`;
  if (isFront(circle)) {
    const boost = partner && table.faceOf(partner).skill === 'boost' ? partner.power.total : 0;
    const boosted = boost > 0 ? ', boosted,' : power < theirPower(table) ? ', and more with a booster,' : '';
    return `From there it can attack with ${power + boost}${boosted} ${against}.`;
  }
  if (skill !== 'boost') return `It cannot boost, but in the back row its ${power} power is safe from attacks.`;
  if (!partner) return `It is safe from attacks there, and will boost a unit in front of it by ${power}.`;
  return `It boosts ${table.faceOf(partner).name} to ${partner.power.total + power}, ${against}.`;
}

function mayAddPower(card: Face): boolean {
  return flatten(battleAbilitiesOf(card).flatMap(({ effects }) => effects)).some(
    (effect) =>
      effect.kind === 'grant' &&
      effect.grant.kind === 'stat' &&
      effect.grant.stat === 'power' &&
      effect.grant.amount > 0,
  );
}

function whyAttack({ me, foe, faceOf }: Table, { card, target, booster }: Extract<Answer, { kind: 'attack' }>): string {
  const { circle, unit } = must(locate(me, card));
  const victim = must(locate(foe, target));
  const power = unit.power.total + (booster ? must(locate(me, booster)).unit.power.total : 0);
  const margin = power - victim.unit.power.total;
  const contest = `${power} against ${victim.unit.power.total}`;
  if (margin < 0) {
    const column = [unit, booster && me.circles[partnerOf(circle)]];
    const grows = column.some((each) => each && mayAddPower(faceOf(each)));
    const otherwise = grows ? 'an ability may add power' : 'nothing is lost by trying';
    const gain = circle === 'vanguard' ? 'its drive check still gains a card' : otherwise;
    return `${contest} misses as it stands, but ${gain}.`;
  }
  const shield = shieldsFor(margin) * SHIELD_STEP;
  const loss =
    victim.circle === 'vanguard'
      ? `go to ${foe.damage.length + unit.critical.total} damage of ${LETHAL_DAMAGE}`
      : 'lose that rear-guard';
  return `${contest}: they must find ${shield} shield, or ${loss}.`;
}

function costOfHit({ view, me, foe, faceOf }: Table): string {
  const { to, from } = must(view.battle);
  const target = me.circles[to];
  if (to !== 'vanguard') return `a hit retires ${target ? faceOf(target).name : 'a rear-guard'}`;
  return `a hit takes you to ${me.damage.length + (foe.circles[from]?.critical.total ?? 1)} damage of ${LETHAL_DAMAGE}`;
}

function whyGuard(table: Table, card: Handle): string {
  const { needed } = must(table.view.battle);
  const { shield, sentinel } = faceAt(table, card);
  if (sentinel) return `For one discard, a Sentinel stops any power, and ${costOfHit(table)}.`;
  if (needed === 0) return `The attack misses for now, but a trigger would add ${TRIGGER_POWER}. This adds ${shield}.`;
  return `You need ${needed} more shield and this gives ${shield}; ${costOfHit(table)}.`;
}

function whyPass(table: Table, asked: Detail['kind']): string {
  const { view, me, grade, faceOf } = table;
  const kept = `${counted(me.hand.length, 'card')} in hand, with ${handShield(table)} shield`;
  if (asked === 'guard') {
    const { needed, nullified, attack, power, shield } = must(view.battle);
    if (nullified) return `Your unit cannot be hit in this battle, even by ${attack}.`;
    if (needed === 0) return `Their ${attack} falls short of your ${power + shield} as it stands.`;
    return `Stopping it takes ${needed} shield, of the ${handShield(table)} in your hand; ${costOfHit(table)}.`;
  }
  if (asked === 'attack')
    return `No attack that is left would gain anything against their vanguard’s ${theirPower(table)}.`;
  if (asked === 'ride' && grade >= 3) return `Your vanguard is grade ${grade} already, and riding again costs a card.`;
  if (asked === 'ride' && !me.hand.some((card) => faceOf(card).grade === grade + 1)) {
    return `You hold no grade ${grade + 1}, and another grade ${grade} would cost a card.`;
  }
  const units = CIRCLES.filter((circle) => me.circles[circle]).length;
  return `You have ${counted(units, 'unit')} out, and keep ${kept} to guard with.`;
}

function whyMulligan({ me, faceOf }: Table, cards: Handle[]): string {
  const kept = me.hand.filter(({ handle }) => !cards.includes(handle)).map((card) => faceOf(card).grade);
  const missing = [1, 2, 3].filter((grade) => !kept.includes(grade));
  return missing.length > 0
    ? `You ride grades 1, 2 and 3 in turn, and still need a grade ${listed(missing.map(String))}.`
    : 'You keep a grade 1, a 2 and a 3, so your first three rides are safe.';
}

function whyPick(table: Table, { purpose, cards: eligible, source }: Pick, cards: Handle[]): string {
  const { view, me, foe } = table;
  if (purpose === 'mulligan') return whyMulligan(table, cards);
  if (purpose === 'heal') return `It takes you from ${me.damage.length} damage to ${me.damage.length - cards.length}.`;
  const [card = ''] = cards;
  const own = locate(me, card);
  const unit = (own ?? locate(foe, card))?.unit;
  if (own && unit && (purpose === 'power' || purpose === 'critical' || purpose === 'stand')) {
    const attacking = view.battle?.attacker === card;
    if (view.players[view.active] !== me)
      return `It defends with ${unit.power.total} so far, and the gain lasts the turn.`;
    const state = attacking ? 'is attacking' : unit.rested ? 'is rested' : 'is still standing';
    return `It ${state}, with ${unit.power.total} power and ${unit.critical.total} critical; their vanguard has ${theirPower(table)}.`;
  }
  const face = view.faces[eligible.find(({ handle }) => handle === card)?.face ?? ''];
  if (!face) return source ? plainText(source.text) : `None of the ${eligible.length} has to be chosen.`;
  const figures = `${face.name} is a grade ${face.grade} with ${unit?.power.total ?? face.power} power and ${face.shield ?? 'no'} shield`;
  if (purpose === 'first-vanguard' && face.trigger === null) return `${figures}. Every trigger stays in your deck.`;
  return `${figures}${purpose === 'spend' ? `, and you hold ${handShield(table)} shield in all` : ''}.`;
}

function pickInWords({ faces }: View, { purpose, cards: eligible }: Pick, cards: Handle[]): string {
  const names = cards.map(
    (card) => faces[eligible.find(({ handle }) => handle === card)?.face ?? '']?.name ?? 'a card',
  );
  if (purpose === 'mulligan') return cards.length > 0 ? `Redraw ${counted(cards.length, 'card')}` : 'Keep this hand';
  return `Choose ${listed(names) || 'none'}`;
}

function explain(table: Table, { seat, detail }: Decision<Vanguard>, answer: Answer): [string, ...Mark[]] {
  switch (answer.kind) {
    case 'ride':
      return [whyRide(table, answer.card), [answer.card, circleKey(seat, 'vanguard')]];
    case 'call':
    case 'move': {
      const { card, circle } = answer;
      return [whyPlace(table, card, faceAt(table, card), circle), [card, circleKey(seat, circle)]];
    }
    case 'attack':
      return [whyAttack(table, answer), [answer.card, answer.target], ...(answer.booster ? [answer.booster] : [])];
    case 'guard':
    case 'intercept':
      return [whyGuard(table, answer.card), [answer.card, GUARDIAN_KEY]];
    case 'pass':
      return [whyPass(table, detail.kind)];
    default:
  }
  if (answer.kind === 'pick' && detail.kind === 'pick') return [whyPick(table, detail, answer.cards), ...answer.cards];
  if (answer.kind === 'circle' && detail.kind === 'circle') {
    const reason = whyPlace(table, detail.card.handle, table.faceOf(detail.card), answer.circle);
    return [reason, circleKey(seat, answer.circle)];
  }
  const { damage, soul, hand } = table.me;
  const means = `${damage.filter(({ faceDown }) => !faceDown).length} face-up damage, ${soul.length} soul and ${counted(hand.length, 'card')} in hand`;
  return [`You have ${means} to pay costs with.`, ...('card' in answer && answer.card ? [answer.card] : [])];
}

export function advise(view: View, decision: Decision<Vanguard>, answer: Answer): Advice {
  const { detail, seat } = decision;
  const [reason, ...marks] = explain(readTable(view, seat), decision, answer);
  const picked = answer.kind === 'pick' && detail.kind === 'pick' && pickInWords(view, detail, answer.cards);
  return { move: picked || plainText(must(optionLabel(decision, answer), 'The option')), reason, marks };
}
