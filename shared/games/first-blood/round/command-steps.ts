// Command Abilities: Rallying Cry, Press Forward, Duels and Spells.
import type { Option } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { ACCEPT, choice, DECLINE, yesOrNo } from '../choice';
import { isEngaged } from '../geometry/engagement';
import { cast } from '../magic/casting';
import { spellNamed, spellsOf, spellTargets } from '../magic/spells';
import { tell } from '../narrate/tell';
import { names, permittedBy } from '../special-rules/rulebook';
import {
  type AbilityName,
  type Answer,
  type Battle,
  type Board,
  type CommandStep,
  type Duel,
  type FirstBlood,
  isCharacter,
  isFighting,
  type RunningAbility,
  type Side,
  type Warrior,
  warriorOf,
} from '../types';
import { grant, rally } from '../warrior/effects';
import { breakWarrior } from '../warrior/states';
import { commands } from '../warrior/stats';
import { duelCompulsion, duelTargets } from './duels';

function commanders(board: Board, side: Side): Warrior[] {
  return board.warriors.filter(
    (warrior) =>
      warrior.side === side &&
      isFighting(warrior) &&
      !warrior.commanded &&
      isCharacter(board, warrior) &&
      (!warrior.broken || permittedBy(board, warrior, 'commandsWhileBroken') !== null),
  );
}

function commandedBy(board: Board, commander: Warrior): Warrior[] {
  return board.warriors.filter((friend) => commands(board, commander, friend));
}

function routineAbility(board: Board, commander: Warrior): RunningAbility['name'] {
  const pressed = commandedBy(board, commander).some((friend) => friend.broken || isEngaged(board, friend));
  return pressed ? 'Rallying Cry' : 'Press Forward';
}

function abilityOptions(board: Board, commander: Warrior): Option<Answer>[] {
  const { id: warrior, name } = commander;
  const options = (['Rallying Cry', 'Press Forward'] as const).map((ability): Option<Answer> => ({
    answer: { kind: 'ability', warrior, ability },
    label: `${name}: ${ability}`,
  }));
  for (const enemy of duelTargets(board, commander)) {
    const answer: Answer = { kind: 'ability', warrior, ability: 'Duel', target: enemy.id };
    options.push({ answer, label: `${name}: Duel ${enemy.name}` });
  }
  for (const spell of commander.broken ? [] : spellsOf(board, commander)) {
    for (const target of spell.kind === 'command' ? spellTargets(board, commander, spell) : []) {
      if (commander.rank === 'leader' && spell.target === 'friend' && target.card !== commander.card) continue;
      const answer: Answer = { kind: 'spell', warrior, spell: spell.name, target: target.id };
      options.push({ answer, label: `${name}: ${spell.name} on ${target.name}` });
    }
  }
  return options;
}

function useAbility(battle: Battle, commander: Warrior, ability: AbilityName, target: number | null = null): void {
  const { state } = battle;
  const { id: warrior } = commander;
  const rules = commander.broken ? names(permittedBy(state, commander, 'commandsWhileBroken')) : [];
  commander.commanded = true;
  tell(battle, { kind: 'ability', warrior, ability, target, rules });
  if (ability === 'Duel') {
    grant(battle, { warrior, source: 'Duel', lasts: 'round', grant: { kind: 'inspired' } });
    return battle.next({ kind: 'answer-duel', challenger: warrior, challenged: must(target) });
  }
  state.abilities.push(Object.freeze({ warrior, name: ability }));
  if (ability === 'Rallying Cry') for (const friend of commandedBy(state, commander)) rally(battle, friend);
}

function bothStand(board: Board, { challenger, challenged }: Duel): boolean {
  return [challenger, challenged].every((id) => isFighting(warriorOf(board, id)));
}

function acceptDuel(battle: Battle, { challenger, challenged }: Duel): void {
  const { state } = battle;
  const rules = names(duelCompulsion(state, warriorOf(state, challenger), warriorOf(state, challenged)));
  tell(battle, { kind: 'duel', challenger, challenged, state: 'accepted', rules });
  const move = { warrior: challenger, kind: 'duel', rival: challenged } as const;
  battle.next({ kind: 'free-move', topic: 'Duels', rule: 'Duel', move });
}

function declineDuel(battle: Battle, { challenger, challenged }: Duel): void {
  const coward = warriorOf(battle.state, challenged);
  tell(battle, { kind: 'duel', challenger, challenged, state: 'declined' });
  coward.commanded = true;
  battle.state.declined.push(challenged);
  breakWarrior(battle, coward);
}

export const commandSteps: StepRules<FirstBlood, CommandStep> = {
  'command-abilities': choice({
    question(state, { side, delegated }) {
      const ready = commanders(state, side);
      if (!ready[0] || delegated) return null;
      return {
        seat: side,
        prompt: `${ready.length > 1 ? 'Each Character' : ready[0].name} may use a Command Ability.`,
        detail: { kind: 'ability', topic: 'Command Abilities', warriors: ready.map(({ id }) => id) },
        options: [
          ...ready.flatMap((commander) => abilityOptions(state, commander)),
          ...yesOrNo('Choose for me', 'No more abilities'),
        ],
        default: ACCEPT,
      };
    },
    settle(battle, step, answer) {
      const { state } = battle;
      if (answer.kind === 'ability')
        useAbility(battle, warriorOf(state, answer.warrior), answer.ability, answer.target);
      if (answer.kind === 'spell') {
        const caster = warriorOf(state, answer.warrior);
        caster.commanded = true;
        cast(battle, caster, must(spellNamed(state, caster, answer.spell)), warriorOf(state, answer.target));
      }
      if (answer.kind === DECLINE.kind) return;
      battle.next({ kind: 'end-action' }, { ...step, delegated: answer.kind === 'accept' });
    },
    otherwise(battle, step) {
      const [commander] = commanders(battle.state, step.side);
      if (!commander) return;
      useAbility(battle, commander, routineAbility(battle.state, commander));
      battle.next(step);
    },
  }),

  'answer-duel': choice({
    question(state, step) {
      const [challenger, challenged] = [warriorOf(state, step.challenger), warriorOf(state, step.challenged)];
      if (!bothStand(state, step) || challenged.broken || duelCompulsion(state, challenger, challenged)) return null;
      return {
        seat: challenged.side,
        prompt: `${challenger.name} challenges ${challenged.name} to a Duel.`,
        detail: { kind: 'choice', topic: 'Duels', warrior: challenged.id },
        options: yesOrNo('Accept', 'Decline, and be Broken'),
        default: ACCEPT,
      };
    },
    settle: (battle, step, answer) => (answer.kind === 'accept' ? acceptDuel : declineDuel)(battle, step),
    otherwise(battle, step) {
      if (bothStand(battle.state, step)) acceptDuel(battle, step);
    },
  }),
};
