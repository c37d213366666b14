// The effect vocabulary, carried out.
import { takeCard } from '../../../cards/piles';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import {
  boardOf,
  defOf,
  findEquipment,
  findUnit,
  fullNameOf,
  isCompanion,
  type Placed,
  playerOf,
  unitsIn,
} from '../board';
import type { Deed, Effect } from '../cards';
import { armorAgainst, bonusPoints, derived } from '../stats';
import { statsText } from '../text';
import type { Boost, Doing, Hero, Step } from '../types';
import {
  discard,
  dropWaiting,
  forget,
  heal,
  hurt,
  isSideCard,
  kill,
  liftCompanion,
  type Move,
  newCompanion,
  playerName,
  settle,
} from './table';

export function queueDeed(play: Move, doing: Doing, { effects }: Deed): void {
  for (const effect of effects) play.next({ kind: 'effect', doing: { ...doing }, effect });
}

function damage(play: Move, doing: Doing, effect: Extract<Effect, { kind: 'damage' }>): void {
  const board = boardOf(play.state);
  const bonuses = derived((parts) => (doing.spell ? bonusPoints(board, doing.seat, 'spellDamage', parts) : 0));
  const total = effect.amount + bonuses.total;
  for (const target of unitsIn(board, effect.to, doing)) {
    const armor = effect.physical ? armorAgainst(board, target, total) : 0;
    playerOf(board, target.seat).armorSpent += armor;
    hurt(play, doing, target, total - armor, [
      `${effect.amount} ${effect.physical ? 'physical' : 'magic'} damage`,
      ...bonuses.parts.map(({ source, amount }) => `+${amount} from ${source}`),
      ...(armor > 0 ? [`−${armor} taken by armor`] : []),
    ]);
  }
}

function boost(play: Move, { seat, unit }: Placed, gain: Boost): void {
  unit.boosts.push(gain);
  const whom = fullNameOf(boardOf(play.state), unit.handle);
  const text = `${gain.source} gives ${whom} ${statsText(gain.attack, gain.health)}${gain.brief ? ' this turn' : ''}.`;
  play.emit({ kind: 'changed', seat, unit: unit.handle, text });
}

function destroy(play: Move, { seat, name, target }: Doing): void {
  const { state } = play;
  const board = boardOf(state);
  const [placed, equipment] = [findUnit(board, target), findEquipment(board, target)];
  const action = state.waiting.find(({ id }) => id === target);
  const text = `${name} ${action?.kind === 'attack' ? 'stops' : 'destroys'} ${fullNameOf(board, target)}.`;
  if (action) {
    play.emit({ kind: 'failed', seat, action, text });
    dropWaiting(state, action);
  } else if (equipment) {
    discard(state, must(takeCard(playerOf(state, equipment.seat).equipment, equipment.card.handle)));
    forget(state, equipment.card.handle);
    play.emit({ kind: 'left', seat, card: equipment.card, text });
  } else if (placed && isCompanion(placed.unit)) {
    play.emit({ kind: 'note', seat, text });
    kill(play, placed.seat, placed.unit);
  }
}

function recall(play: Move, { seat, name, target }: Doing): void {
  const { state } = play;
  const placed = findUnit(state, target);
  if (!placed || !isCompanion(placed.unit)) return;
  const whom = fullNameOf(boardOf(state), target);
  const card = liftCompanion(state, placed.seat, placed.unit);
  const side = isSideCard(state, card);
  (side ? state.sideDeck : must(state.hands[placed.seat])).push(card);
  play.emit({
    kind: 'left',
    seat,
    card,
    text: `${name} returns ${whom} to ${side ? 'the side deck' : 'its player’s hand'}.`,
  });
}

function summon(play: Move, { seat, name }: Doing, wanted: string): void {
  const { state } = play;
  const card = state.sideDeck.find((each) => defOf(boardOf(state), each).name === wanted);
  if (!card) return play.emit({ kind: 'note', seat, text: `The side deck has no ${wanted} left.` });
  playerOf(state, seat).companions.push(newCompanion(must(takeCard(state.sideDeck, card.handle))));
  play.emit({ kind: 'summon', seat, card, text: `${name} summons ${wanted} for ${playerName(state, seat)}.` });
}

function apply(play: Move, doing: Doing, effect: Effect): void {
  const { seat, name: source } = doing;
  const units = 'to' in effect ? unitsIn(boardOf(play.state), effect.to, doing) : [];
  switch (effect.kind) {
    case 'damage':
      return damage(play, doing, effect);
    case 'heal':
      return units.forEach((placed) => heal(play, doing, placed, effect.amount));
    case 'rally':
      return units.forEach((placed) => boost(play, placed, { source, attack: effect.amount, health: 0, brief: true }));
    case 'grow':
      return units.forEach((placed) =>
        boost(play, placed, { source, attack: effect.attack, health: effect.health, brief: false }),
      );
    case 'draw':
      return play.next({ kind: 'draw', seat, count: effect.amount });
    case 'armor':
      playerOf(play.state, seat).armorSpent -= effect.amount;
      return play.emit({
        kind: 'changed',
        seat,
        unit: seat,
        text: `${source} gives ${fullNameOf(boardOf(play.state), seat)} ${effect.amount} armor.`,
      });
    case 'destroy':
      return destroy(play, doing);
    case 'recall':
      return recall(play, doing);
    case 'summon':
      for (let count = 0; count < effect.amount; count++) summon(play, doing, effect.card);
  }
}

export const effectSteps: StepRules<Hero, Step & { kind: 'effect' | 'settle' }> = {
  effect: {
    run(play, { doing, effect }) {
      if (!playerOf(play.state, doing.seat).out) apply(play, doing, effect);
    },
  },
  settle: { run: settle },
};
