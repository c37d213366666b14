// The answers that the hard bot compares: the normal bot's, and the sensible ones near it.
import type { Handle } from '../../../cards/piles';
import { distinct, highest, isFirstCopy } from '../../../cards/shortlist';
import type { Decision, Seat } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { equal, must } from '../../../engine/value';
import { withBlocks } from '../outcome';
import { isUse, useOptions } from '../plays';
import type { Answer, Block, Firmament, View } from '../types';
import { chooseAttackers, defenderScore } from './combat';
import { handOf } from './hand';
import { normal } from './normal';
import { abilityWorth, isAbility } from './worth';

const DONE: Answer = { kind: 'done' };
const MOST_BLOCKS = 7;
/** With so few cards, one laid as a resource is missed. */
const SMALL_HAND = 3;

/** Having begun a combat with no warriors, the bot goes through with a card. */
function owesAttack(view: View, { detail }: Decision<Firmament>): boolean {
  return detail.kind === 'attackCards' && view.attacks.length === 0;
}

export function usualAnswer(view: View, decision: Decision<Firmament>, random: Random): Answer {
  const answer = normal.choose(view, decision, random);
  return answer.kind === 'done' && owesAttack(view, decision) ? must(decision.options[0]).answer : answer;
}

/** An ability that achieves nothing by itself may still help a combat that is yet to come. */
function isWorthTrying(view: View, seat: Seat, answer: Answer): boolean {
  if (isAbility(answer)) return view.phase === 'main' || abilityWorth(view, seat, answer) > 0;
  return (answer.kind === 'play' || answer.kind === 'resource') && isFirstCopy(handOf(view, seat), answer.card);
}

function attacksWith(view: View, seat: Seat, parties: Handle[][]): Answer[] {
  const withCards = useOptions(view, seat, handOf(view, seat), 'attackCards').length > 0;
  return parties.filter((party) => withCards || party.length > 0).map((warriors) => ({ kind: 'attack', warriors }));
}

function inMainPhase(view: View, seat: Seat, ready: Handle[], usual: Answer): Answer[] {
  if (isUse(usual)) return attacksWith(view, seat, [chooseAttackers(view, [])]);
  const party = usual.kind === 'attack' ? usual.warriors : [];
  const changed = ready.map((warrior) => ready.filter((each) => party.includes(each) !== (each === warrior)));
  return [...attacksWith(view, seat, [ready, ...changed, []]), DONE];
}

/** No blocks, and the best of those that differ from `usual` in one warrior's post. */
function otherBlocks(view: View, blockers: Handle[], attacks: Handle[], usual: Block[]): Answer[] {
  const changed = blockers.flatMap((blocker) => {
    const rest = usual.filter((block) => block.blocker !== blocker);
    const posts = attacks.filter((attack) => !usual.some((block) => equal(block, { blocker, attack })));
    return [...(rest.length < usual.length ? [rest] : []), ...posts.map((attack) => [...rest, { blocker, attack }])];
  });
  const likely = highest(changed, MOST_BLOCKS, (blocks) => defenderScore(view, withBlocks(view.attacks, blocks)));
  return [...likely, []].map((blocks) => ({ kind: 'block', blocks }));
}

function alternatives(view: View, decision: Decision<Firmament>, usual: Answer): Answer[] {
  const { seat, detail, options } = decision;
  if (detail.kind === 'target') return options.map(({ answer }) => answer);
  if (detail.kind === 'blockers')
    return otherBlocks(view, detail.blockers, detail.attacks, usual.kind === 'block' ? usual.blocks : []);
  if (detail.kind === 'order') {
    const order = usual.kind === 'order' ? usual.blockers : detail.blockers;
    return order.map((first) => ({ kind: 'order', blockers: [first, ...order.filter((each) => each !== first)] }));
  }
  const uses = options.map(({ answer }) => answer).filter((answer) => isWorthTrying(view, seat, answer));
  if (usual.kind === 'resource' && handOf(view, seat).length > SMALL_HAND)
    return uses.filter(({ kind }) => kind === 'resource');
  if (owesAttack(view, decision)) return uses;
  return [...uses, ...(detail.kind === 'main' ? inMainPhase(view, seat, detail.attackers, usual) : [DONE])];
}

export function candidatesFor(view: View, decision: Decision<Firmament>, usual: Answer): Answer[] {
  return distinct([usual, ...alternatives(view, decision, usual)]);
}
