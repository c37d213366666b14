// The attack under way.
import { must } from '../../../engine/value';
import { type Battle, type Blow, isFighting, type State, type Strike, type Warrior, type WarriorId } from '../types';

/** The last stage of its aftermath takes it off again. */
export function beginStrike(
  battle: Battle,
  { attack, attacker, source }: Pick<Strike, 'attack' | 'attacker' | 'source'>,
  targets: WarriorId[],
): void {
  const blows = targets.map((target): Blow => ({ target, faces: [], hits: [], wounds: 0 }));
  battle.state.strikes.push({
    attack,
    attacker,
    source,
    blows,
    slain: [],
    shaken: [],
    drivenBack: [],
    engagedKills: 0,
    choiceSpent: false,
  });
}

export function currentStrike(state: State): Strike {
  return must(state.strikes.at(-1), 'The attack');
}

export function blowOf(state: State, index: number): Blow {
  return must(currentStrike(state).blows[index], 'A target of the attack');
}

/** On the table, and not merely waiting to be taken off it. */
export function isAlive(state: State, warrior: Warrior): boolean {
  return isFighting(warrior) && !state.strikes.some(({ slain }) => slain.includes(warrior.id));
}
