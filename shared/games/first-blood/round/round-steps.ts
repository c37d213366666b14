// The Round: Supremacy, Command, Action and Victory, six times over.
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { rollDice, rollSecondary } from '../attack/dice';
import { ACCEPT, choice, yesOrNo } from '../choice';
import { attune } from '../magic/casting';
import { isSpellcaster } from '../magic/spells';
import { tell } from '../narrate/tell';
import { rulesOfSide } from '../special-rules/rulebook';
import {
  type Battle,
  fighters,
  type FirstBlood,
  opponentOf,
  type Phase,
  ROUNDS,
  type RoundStep,
  type Side,
  SIDES,
  warriorOf,
} from '../types';
import { expire } from '../warrior/effects';
import { endDuel } from '../warrior/states';

function enter(battle: Battle, phase: Phase): void {
  battle.state.phase = phase;
  tell(battle, { kind: 'phase', round: battle.state.round, phase });
}

function grantSupremacy(battle: Battle, side: Side, rules?: string[]): void {
  battle.state.supremacy = side;
  tell(battle, { kind: 'supremacy', side, rules });
}

function supremacyDie(battle: Battle, side: Side): number {
  const roller = { purpose: 'supremacy', side, warrior: null } as const;
  const faces = rollDice(battle, roller, 1);
  const rule = rulesOfSide(battle.state, side).find(({ supremacy }) => supremacy?.rerolls === faces[0]);
  return must(rollSecondary(battle, roller, faces, rule ? [{ rule: rule.name, replaces: 0 }] : [])[0]);
}

function contestSupremacy(battle: Battle): void {
  const { state } = battle;
  for (const side of SIDES) {
    const rule = rulesOfSide(state, side).find(({ supremacy }) => supremacy?.wins?.(state));
    if (rule) return grantSupremacy(battle, side, [rule.name]);
  }
  const [first, second] = state.score;
  for (;;) {
    const lead = supremacyDie(battle, 0) - supremacyDie(battle, 1);
    if (lead !== 0) return grantSupremacy(battle, lead < 0 ? 0 : 1);
    if (first !== second) return battle.next({ kind: 'supremacy-tie', side: first < second ? 0 : 1 });
  }
}

export const roundSteps: StepRules<FirstBlood, RoundStep> = {
  round: {
    run(battle) {
      battle.state.round++;
      enter(battle, 'supremacy');
      contestSupremacy(battle);
      battle.next({ kind: 'command-phase' }, { kind: 'action-phase' }, { kind: 'victory-phase' });
    },
  },

  'supremacy-tie': choice({
    question: (_state, { side }) => ({
      seat: side,
      prompt: 'The Supremacy dice are tied. You are behind on Victory Points, so you choose.',
      detail: { kind: 'choice', topic: 'Supremacy', warrior: null },
      options: yesOrNo('Go first', 'Go second'),
      default: ACCEPT,
    }),
    settle: (battle, { side }, answer) => grantSupremacy(battle, answer.kind === 'accept' ? side : opponentOf(side)),
  }),

  'command-phase': {
    run(battle) {
      const { state } = battle;
      enter(battle, 'command');
      battle.next({ kind: 'scenario-command' }, { kind: 'attunement' });
      for (const side of [state.supremacy, opponentOf(state.supremacy)]) {
        battle.next({ kind: 'command-abilities', side, delegated: false });
      }
    },
  },

  attunement: {
    run(battle) {
      const { state } = battle;
      for (const side of [state.supremacy, opponentOf(state.supremacy)]) {
        for (const warrior of fighters(state, side)) if (isSpellcaster(state, warrior)) attune(battle, warrior);
      }
    },
  },

  'action-phase': {
    run(battle) {
      battle.state.declined = [];
      enter(battle, 'action');
      battle.next({ kind: 'next-turn', side: battle.state.supremacy });
    },
  },

  'victory-phase': {
    run(battle) {
      enter(battle, 'victory');
      battle.next(
        { kind: 'scenario-victory' },
        { kind: 'discard-cards' },
        { kind: 'score-round' },
        { kind: 'end-round' },
      );
    },
  },

  'discard-cards': {
    run(battle) {
      const { state } = battle;
      for (const { id: card, warriors } of state.fixed.cards) {
        const empty = warriors.every((id) => warriorOf(state, id).status === 'slain');
        if (!empty || state.discardedCards.includes(card)) continue;
        state.discardedCards.push(card);
        tell(battle, { kind: 'discarded', card });
      }
    },
  },

  'end-round': {
    run(battle) {
      const { state } = battle;
      for (const { challenger } of [...state.duels]) endDuel(battle, challenger);
      for (const warrior of state.warriors) Object.assign(warrior, { essence: 0, activated: false, commanded: false });
      state.abilities = [];
      state.usedCards = [];
      expire(state, 'action', 'activation', 'round');
      if (state.round < ROUNDS) battle.next({ kind: 'round' });
      else battle.next({ kind: 'scenario-end' }, { kind: 'end-battle' });
    },
  },

  'end-battle': {
    run(battle) {
      const [first, second] = battle.state.score;
      const [high, low] = [Math.max(first, second), Math.min(first, second)];
      enter(battle, 'over');
      battle.finish(
        first === second
          ? { winners: [], reason: `Level on Victory Points, ${high} each.` }
          : { winners: [first > second ? 0 : 1], reason: `Ahead on Victory Points, ${high} to ${low}.` },
      );
    },
  },
};
