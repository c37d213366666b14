// Actions wait on a stack while priority goes round, and resolve last in, first out.
import { type Card, takeCard } from '../../../cards/piles';
import type { Seat } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { type Action, actionOptions, isAction, whyNotAction } from '../actions';
import { abilitiesOf, boardOf, defOf, findUnit, fullNameOf, isCompanion, nameOf, playerOf, seatsFrom } from '../board';
import { deedOf } from '../cards';
import { blowOf, hasKeyword } from '../stats';
import { attacks, stopsHere } from '../stops';
import { abilityText, cardText } from '../text';
import { type Board, GONE, type Hero, type Step, type Waiting } from '../types';
import { queueDeed } from './effects';
import { discard, dropWaiting, forget, heal, hurt, type Move, newCompanion, playerName, wait } from './table';

/** An action's target, for the end of a sentence. */
function aimedAt(board: Board, target: number | undefined): string {
  return target === undefined ? '' : ` at ${fullNameOf(board, target)}`;
}

export function takeAction(play: Move, seat: Seat, action: Action): void {
  const { state } = play;
  const [board, player, who] = [boardOf(state), playerOf(state, seat), playerName(state, seat)];
  const { target } = action;
  if (action.kind === 'attack') {
    const source = action.attacker;
    must(findUnit(board, source)).unit.attacked = true;
    const text = `${fullNameOf(board, source)} attacks ${fullNameOf(board, target)}.`;
    return wait(play, { kind: 'attack', seat, name: nameOf(board, source), source, target }, text);
  }
  if (action.kind === 'ability') {
    const { name, ability, self } = must(
      abilitiesOf(board, seat).find(({ source, index }) => source === action.source && index === action.index),
    );
    if (ability.kind !== 'active') return;
    player.manaSpent += ability.cost;
    if (ability.cost === 0) player.used.push(`${action.source}:${action.index}`);
    const notes = [abilityText(ability, self === seat ? 'your hero' : 'this companion')];
    return wait(
      play,
      { kind: 'ability', seat, name, source: self, target, deed: ability.deed },
      `${who} uses ${name}${aimedAt(board, target)}.`,
      notes,
    );
  }
  const card = must(takeCard(must(state.hands[seat]), action.card));
  const def = defOf(board, card);
  if ('level' in def) player.levelsSpent += def.level;
  if ('cost' in def) player.manaSpent += def.cost;
  const common = { seat, name: def.name, target, deed: deedOf(def) };
  const text = `${who} plays ${def.name}${aimedAt(board, target)}.`;
  if (def.type !== 'companion')
    return wait(
      play,
      { ...common, kind: def.type === 'equipment' ? 'equipment' : 'spell', card, source: seat },
      text,
      cardText(def),
    );
  player.companions.push(newCompanion(card));
  play.emit({ kind: 'summon', seat, card });
  // An arrival with nothing to aim at does nothing.
  const deed = common.deed?.aim && target === undefined ? undefined : common.deed;
  wait(play, { ...common, kind: 'arrival', source: card.handle, deed }, text, cardText(def));
}

function strike(play: Move, action: Waiting): void {
  const board = boardOf(play.state);
  const [attacker, target] = [must(findUnit(board, action.source)), must(findUnit(board, action.target))];
  const { attack, shield, armor, damage } = blowOf(board, attacker, target);
  playerOf(board, target.seat).armorSpent += armor;
  hurt(play, action, target, damage, [
    `${attack.total} attack${attack.parts.length > 1 ? `: ${attack.parts.map(({ source, amount }) => `${amount} ${source}`).join(', ')}` : ''}`,
    ...shield.parts.map(({ source, amount }) => `−${amount} defended by ${source}`),
    ...(armor > 0 ? [`−${armor} taken by armor`] : []),
  ]);
  if (hasKeyword(board, attacker, 'lifesteal')) heal(play, action, must(findUnit(board, action.seat)), damage);
}

export function equip(play: Move, seat: Seat, card: Card): void {
  const { state } = play;
  const { equipment } = playerOf(state, seat);
  const slotOf = (each: Card): string | undefined => {
    const def = defOf(boardOf(state), each);
    return def.type === 'equipment' ? def.subtype : undefined;
  };
  const old = equipment.find((each) => slotOf(each) === slotOf(card));
  equipment.push(card);
  if (!old) return;
  discard(state, must(takeCard(equipment, old.handle)));
  forget(state, old.handle);
  play.emit({
    kind: 'left',
    seat,
    card: old,
    text: `${defOf(boardOf(state), old).name} is discarded for the new ${slotOf(card)}.`,
  });
}

function whyItFails({ kind, name, source, target, deed }: Waiting): string | undefined {
  if (source === GONE && kind === 'attack') return `The attack fails: ${name} is gone.`;
  if (source === GONE && kind === 'arrival' && deed) return `${name} is gone, so its ability fails.`;
  return target === GONE ? `${name} has lost its target, and does nothing.` : undefined;
}

function resolve(play: Move): void {
  const { state } = play;
  const action = must(state.waiting.at(-1));
  const { seat, name, source, target, card, deed } = action;
  const failure = whyItFails(action);
  play.emit({ kind: failure ? 'failed' : 'resolved', seat, action, text: failure });
  const type = card && defOf(boardOf(state), card).type;
  const stays = !failure && (type === 'equipment' || type === 'buff');
  dropWaiting(state, stays ? { ...action, card: undefined } : action);
  if (failure) return;
  const bearer = findUnit(state, target)?.unit;
  if (action.kind === 'attack') strike(play, action);
  else if (card && type === 'equipment') equip(play, seat, card);
  else if (card && type === 'buff' && bearer && isCompanion(bearer)) bearer.buffs.push(card);
  else if (deed) queueDeed(play, { seat, name, source, target, spell: action.kind === 'spell' }, deed);
  play.next({ kind: 'settle' });
}

function responsePrompt(board: Board, seat: Seat): string {
  const top = board.waiting.at(-1);
  if (!top) return `${board.names[board.active]}’s turn is about to end. Respond or pass.`;
  if (attacks(board, top, seat))
    return `${fullNameOf(board, top.source)} attacks your ${nameOf(board, top.target)}. Respond or pass.`;
  return `${fullNameOf(board, top.id)}${aimedAt(board, top.target)} is waiting. Respond or pass.`;
}

function pass(play: Move, toPass: Seat[]): void {
  if (toPass.length > 1)
    play.next({ kind: 'priority', toPass: toPass.slice(1), on: play.state.waiting.at(-1)?.id ?? null });
  else if (play.state.waiting.length > 0) resolve(play);
}

/** A concession, a correction or an undo's Quest can change the stack while priority is going round. */
function outdated(board: Board, on: number | null): boolean {
  return (board.waiting.at(-1)?.id ?? null) !== on;
}

export const stackSteps: StepRules<Hero, Step & { kind: 'drain' | 'priority' | 'turnWindow' }> = {
  drain: {
    run(play, step) {
      const top = play.state.waiting.at(-1);
      if (top) play.next({ kind: 'priority', toPass: seatsFrom(play.state, top.seat + 1), on: top.id }, step);
    },
  },
  turnWindow: {
    run: (play) => play.next({ kind: 'priority', toPass: seatsFrom(play.state, play.state.active + 1), on: null }),
  },
  priority: {
    ask(state, { toPass, on }) {
      const [board, seat] = [boardOf(state), must(toPass[0])];
      if (outdated(board, on) || playerOf(state, seat).out || !stopsHere(board, seat, must(state.stops[seat])))
        return null;
      const hand = must(state.hands[seat]);
      const options = actionOptions(board, seat, hand, 'respond');
      // Everybody can see that an empty hand holds no answer, so passing for it gives nothing away.
      if (hand.length === 0 && options.length === 0 && !attacks(board, state.waiting.at(-1), seat)) return null;
      options.push({ answer: { kind: 'pass' }, label: 'Pass' });
      return {
        seat,
        prompt: responsePrompt(board, seat),
        detail: { kind: 'respond', to: on },
        options,
        default: { kind: 'pass' },
      };
    },
    whyNot: (state, _step, answer, seat) =>
      isAction(answer)
        ? whyNotAction(boardOf(state), seat, must(state.hands[seat]), 'respond', answer)
        : 'Respond or pass first.',
    answer(play, { toPass, on }, answer, seat) {
      if (!isAction(answer)) return pass(play, toPass);
      takeAction(play, seat, answer);
      if (on === null) play.next({ kind: 'drain' }, { kind: 'turnWindow' });
    },
    run(play, { toPass, on }) {
      if (!outdated(boardOf(play.state), on)) pass(play, toPass);
      else if (on === null) play.next({ kind: 'drain' }, { kind: 'turnWindow' });
    },
  },
};
