// The seven steps of combat.
import { faceUp, type Handle } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import { refuse } from '../../../engine/refusal';
import type { StepRule, StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { listed } from '../../../engine/words';
import { boardOf, defOf, enemyOf, findWarrior, powerOf, readyBlockers, sideOf, strengthOf } from '../board';
import { hasTrait } from '../cards';
import { type AttackOutcome, combatOutcome, withBlocks } from '../outcome';
import { hasResources } from '../payment';
import { useOptions } from '../plays';
import type { Attack, Block, Firmament, State, Step } from '../types';
import { queueEffects } from './effects';
import { cardName, destroy, enterPhase, hurtHero, hurtWarrior, type Move, nameOf, settle } from './table';
import { makeUse } from './use';

type CombatStep = Step & {
  kind: 'attackCards' | 'blockers' | 'defenseCards' | 'orderBlockers' | 'resolveCombat' | 'combatDamage' | 'endCombat';
};

function attackOf(state: State, handle: Handle): Attack {
  return state.attacks.find((attack) => attack.handle === handle) ?? refuse('That card is not attacking.');
}

export function declareAttackers(play: Move, handles: Handle[]): void {
  const { state } = play;
  const seat = state.active;
  enterPhase(state, 'combat');
  if (new Set(handles).size < handles.length) refuse('A warrior attacks once.');
  for (const handle of handles) {
    const warrior = findWarrior(state, seat, handle) ?? refuse('Only your own warriors can attack.');
    const def = defOf(boardOf(state), warrior);
    if (warrior.tapped) refuse(`${def.name} is tapped.`);
    warrior.tapped = !hasTrait(def, 'steadfast');
    warrior.bound ||= hasTrait(def, 'sluggish');
    state.attacks.push({ handle, def: warrior.def, target: null, blockers: [], defenses: [] });
  }
  const names = state.attacks.map((attack) => cardName(state, attack));
  if (names.length > 0)
    play.emit({
      kind: 'attack',
      seat,
      warriors: handles,
      text: `${nameOf(state, seat)} attacks with ${listed(names)}.`,
    });
  play.next(
    { kind: 'attackCards' },
    { kind: 'blockers' },
    { kind: 'defenseCards' },
    { kind: 'resolveCombat' },
    { kind: 'endCombat' },
  );
}

function declareBlockers(play: Move, seat: Seat, blocks: Block[]): void {
  const { state } = play;
  const board = boardOf(state);
  if (new Set(blocks.map(({ blocker }) => blocker)).size < blocks.length) refuse('A warrior blocks one attack.');
  for (const block of blocks) {
    const blocker = findWarrior(state, seat, block.blocker) ?? refuse('Only your own warriors can block.');
    const [def, attacker] = [defOf(board, blocker), defOf(board, attackOf(state, block.attack))];
    if (blocker.tapped) refuse(`${def.name} is tapped, so it cannot block.`);
    if (hasTrait(def, 'reckless')) refuse(`${def.name} cannot block.`);
    if (hasTrait(attacker, 'unblockable')) refuse(`Warriors cannot block ${attacker.name}.`);
    play.emit({ kind: 'block', seat, block, text: `${def.name} blocks ${attacker.name}.` });
  }
  if (blocks.length === 0) play.emit({ kind: 'note', seat, text: `${nameOf(state, seat)} declares no blockers.` });
  state.attacks = withBlocks(state.attacks, blocks);
}

/** Steps 2 and 4. They open whenever the hand might hold a card to play, so that they give nothing away. */
function cardStep(moment: 'attackCards' | 'defenseCards', prompt: string): StepRule<Firmament, Step> {
  return {
    ask(state) {
      const seat = moment === 'attackCards' ? state.active : enemyOf(state.active);
      const [board, hand] = [boardOf(state), must(state.hands[seat])];
      if (hand.length === 0 || !hasResources(board, seat) || (moment === 'defenseCards' && state.attacks.length === 0))
        return null;
      const done = {
        answer: { kind: 'done' as const },
        label: moment === 'attackCards' ? 'Finish the attack' : 'Finish defending',
      };
      const options = [...useOptions(board, seat, hand, moment), done];
      return { seat, prompt, detail: { kind: moment }, options, default: done.answer, free: true };
    },
    answer(play, step, answer, seat) {
      if (answer.kind === 'done') return;
      makeUse(play, seat, moment, answer);
      play.next(step);
    },
  };
}

function dealDamage(play: Move, { attack: by, power, blocked, toHero, toWarriors }: AttackOutcome): void {
  const { state } = play;
  const board = boardOf(state);
  const defender = enemyOf(state.active);
  const attack = attackOf(state, by);
  const source = cardName(state, attack);
  const { parts } = strengthOf(board, state.active, findWarrior(state, state.active, by) ?? attack);
  const notes = [
    ...(parts.length > 1 || blocked > 0
      ? [`${power} damage: ${parts.map((part) => `${part.amount} from ${part.source}`).join(', ')}`]
      : []),
    ...attack.defenses.map((card) => `${cardName(state, card)} blocks ${powerOf(board, defender, card)}`),
  ];
  if (blocked === power)
    play.emit({ kind: 'note', seat: defender, text: `All of the damage of ${source} is blocked.`, notes });
  for (const { warrior, amount } of toWarriors)
    hurtWarrior(play, must(findWarrior(state, defender, warrior)), amount, source, { by, notes });
  if (toHero > 0)
    hurtHero(play, defender, toHero, source, {
      by,
      notes: toWarriors.length > 0 ? [...notes, 'The rest spills over its blockers'] : notes,
    });
}

export const combatSteps: StepRules<Firmament, CombatStep> = {
  attackCards: cardStep('attackCards', 'Combat: add any Attack cards.'),
  blockers: {
    ask(state) {
      const board = boardOf(state);
      const blockers = readyBlockers(board).map(({ handle }) => handle);
      const attacks = state.attacks
        .filter((attack) => !hasTrait(defOf(board, attack), 'unblockable'))
        .map(({ handle }) => handle);
      if (blockers.length === 0 || attacks.length === 0) return null;
      const none = { answer: { kind: 'block' as const, blocks: [] }, label: 'No blockers' };
      const prompt = 'Combat: assign warriors to block.';
      return {
        seat: enemyOf(state.active),
        prompt,
        detail: { kind: 'blockers', blockers, attacks },
        options: [none],
        default: none.answer,
        free: true,
      };
    },
    answer: (play, _step, answer, seat) =>
      declareBlockers(play, seat, answer.kind === 'block' ? answer.blocks : refuse('Declare your blockers first.')),
  },
  defenseCards: cardStep('defenseCards', 'Combat: play any Defense cards against the attacks.'),
  resolveCombat: {
    run(play) {
      for (const { handle, blockers } of play.state.attacks)
        if (blockers.length > 1) play.next({ kind: 'orderBlockers', attack: handle });
      play.next({ kind: 'combatDamage' });
    },
  },
  orderBlockers: {
    ask(state, { attack }) {
      const attacker = state.attacks.find(({ handle }) => handle === attack);
      // A correction may have taken the attacker or its blockers away.
      if (!attacker || attacker.blockers.length < 2) return null;
      const { blockers } = attacker;
      const kept = { answer: { kind: 'order' as const, blockers: [...blockers] }, label: 'Keep this order' };
      const prompt = `Order the blockers of ${cardName(state, attacker)}: its damage runs down the line.`;
      return {
        seat: state.active,
        prompt,
        detail: { kind: 'order', attack, blockers: [...blockers] },
        options: [kept],
        default: kept.answer,
        free: true,
      };
    },
    answer(play, step, answer) {
      const attack = attackOf(play.state, step.attack);
      const order = answer.kind === 'order' ? answer.blockers : [];
      if (order.length !== attack.blockers.length || !attack.blockers.every((blocker) => order.includes(blocker)))
        refuse('Put each of its blockers in the order, once.');
      attack.blockers = [...order];
    },
  },
  combatDamage: {
    run(play) {
      const { state } = play;
      const board = boardOf(state);
      const [attacker, defender] = [state.active, enemyOf(state.active)];
      const { attacks } = combatOutcome(board);
      for (const outcome of attacks) dealDamage(play, outcome);
      for (const { attack, slainBy, power } of attacks) {
        const blocker = slainBy === null ? undefined : findWarrior(state, defender, slainBy);
        const why =
          blocker &&
          `Its blocker ${cardName(state, blocker)} has power ${powerOf(board, defender, blocker)} against its ${power}`;
        if (why) destroy(play, attacker, must(findWarrior(state, attacker, attack)), why);
      }
      settle(play);
      for (const attack of state.attacks) {
        const def = defOf(board, attack);
        if (def.type === 'attack') queueEffects(play, attacker, def.name, def.effects);
        for (const defense of attack.defenses.map((card) => defOf(board, card))) {
          if (defense.type === 'defense') queueEffects(play, defender, defense.name, defense.effects, attack.handle);
        }
      }
    },
  },
  endCombat: {
    run({ state }) {
      for (const attack of state.attacks) {
        if (defOf(boardOf(state), attack).type === 'attack') sideOf(state, state.active).discard.push(faceUp(attack));
        sideOf(state, enemyOf(state.active)).discard.push(...attack.defenses);
      }
      state.attacks = [];
    },
  },
};
