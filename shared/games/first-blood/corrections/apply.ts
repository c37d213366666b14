// Carrying out a correction. It can come at any decision, so every waiting step reads the table afresh.
import { rollDice } from '../attack/dice';
import { relocate } from '../movement/move';
import { tell } from '../narrate/tell';
import { permittedBy } from '../special-rules/rulebook';
import {
  type Battle,
  cardOf,
  type Correction,
  CORRECTION,
  type Point,
  type Side,
  type State,
  type StatName,
  type Status,
  type Warrior,
  type WarriorCorrection,
  warriorOf,
} from '../types';
import { endAbilities, grant, heal } from '../warrior/effects';
import { endSeparatedDuels, removeSlain } from '../warrior/states';
import { woundLimit } from '../warrior/stats';
import { checkCorrection, correctsStat, statCorrection } from './check';

/** It returns unhurt, and no longer counts as a kill. VP that the kill has already scored stay. */
function revive(battle: Battle, warrior: Warrior, to: Point): void {
  const { state } = battle;
  Object.assign(warrior, { status: 'fighting', at: { ...to }, wounds: 0, broken: false });
  state.discardedCards = state.discardedCards.filter((card) => card !== warrior.card);
  state.scenario.kills = state.scenario.kills.filter(({ victim }) => victim !== warrior.id);
  for (const strike of state.strikes) strike.slain = strike.slain.filter((id) => id !== warrior.id);
  tell(battle, { kind: 'revived', warrior: warrior.id });
}

/** Any other death counts for the enemy, but a Neutral Target needs a slayer: the side that proposed it. */
function slay(battle: Battle, side: Side, warrior: Warrior): void {
  const slayer = warrior.neutral ? battle.state.warriors.find((each) => each.side === side) : undefined;
  removeSlain(battle, warrior, slayer?.id ?? null);
}

function setWounds(battle: Battle, warrior: Warrior, total: number): void {
  const wounds = total - warrior.wounds;
  if (wounds < 0) return heal(battle, warrior, -wounds);
  warrior.wounds = total;
  tell(battle, { kind: 'wounded', warrior: warrior.id, wounds, total, of: woundLimit(battle.state, warrior) });
}

/** A card whose turn is over can be picked again, for this Warrior alone. */
function returnActivation(state: State, warrior: Warrior): void {
  if (state.usedCards.includes(warrior.card) && state.turn?.card !== warrior.card) {
    for (const id of cardOf(state, warrior).warriors) warriorOf(state, id).activated = true;
    state.usedCards = state.usedCards.filter((card) => card !== warrior.card);
  }
  warrior.activated = false;
}

function setStatus(battle: Battle, warrior: Warrior, status: Status, on: boolean): void {
  const { state } = battle;
  if (status === 'Broken') {
    warrior.broken = on;
    if (on && !permittedBy(state, warrior, 'commandsWhileBroken')) endAbilities(state, warrior);
    tell(battle, { kind: on ? 'broken' : 'rallied', warrior: warrior.id });
  } else if (status === 'Injured') {
    warrior.injured = on;
    warrior.wounds = Math.min(warrior.wounds, woundLimit(state, warrior) - 1);
  } else if (status === 'Activated') {
    if (on) warrior.activated = true;
    else returnActivation(state, warrior);
  } else {
    const kind = status === 'Aimed' ? 'aimed' : 'inspired';
    if (on) grant(battle, { warrior: warrior.id, source: CORRECTION, lasts: 'round', grant: { kind } });
    else state.effects = state.effects.filter((effect) => effect.warrior !== warrior.id || effect.grant.kind !== kind);
  }
}

function changeStat(state: State, warrior: Warrior, stat: StatName, change: number): void {
  const amount = statCorrection(state, warrior, stat) + change;
  state.effects = state.effects.filter((effect) => !correctsStat(effect, warrior, stat));
  if (amount === 0) return;
  state.effects.push({
    warrior: warrior.id,
    source: CORRECTION,
    lasts: 'round',
    grant: { kind: 'stat', stat, amount },
  });
}

function correctWarrior(battle: Battle, side: Side, correction: WarriorCorrection): void {
  const warrior = warriorOf(battle.state, correction.warrior);
  switch (correction.kind) {
    case 'move':
      relocate(battle, warrior, { how: 'corrected', path: [correction.to], placed: true });
      return endSeparatedDuels(battle);
    case 'revive':
      return revive(battle, warrior, correction.to);
    case 'slay':
      return slay(battle, side, warrior);
    case 'wounds':
      return setWounds(battle, warrior, correction.wounds);
    case 'suffer': {
      const { count } = correction;
      const source = 'a correction';
      if (correction.harm === 'Wound') return battle.next({ kind: 'suffer-wounds', source, victim: warrior.id, count });
      return battle.next({ kind: 'suffer-hits', source, by: null, victims: [warrior.id], count });
    }
    case 'status':
      return setStatus(battle, warrior, correction.status, correction.on);
    case 'stat':
      return changeStat(battle.state, warrior, correction.stat, correction.amount);
  }
}

export function applyCorrection(battle: Battle, side: Side, correction: Correction): void {
  const { state } = battle;
  checkCorrection(state, correction);

  if (correction.kind === 'roll') rollDice(battle, { purpose: 'extra', side, warrior: null }, correction.count);
  else if (correction.kind === 'score') {
    const { side: scorer, amount: points } = correction;
    state.score[scorer] += points;
    state.scenario.scores.push({ side: scorer, points, reason: 'an agreed correction', round: state.round });
  } else correctWarrior(battle, side, correction);
}
