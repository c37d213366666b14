// Rebuilds a state from a seat's view, and deals what the view hides from what it could be.

import { dealerOf } from '../../../../cards/unseen';
import type { Decision, Seat } from '../../../../engine/game';
import type { Random } from '../../../../engine/random';
import { openDecisions } from '../../../../engine/steps';
import { copy, deepFreeze, equal, must } from '../../../../engine/value';
import { flatten, type Stat } from '../../ability';
import { CIRCLES } from '../../circles';
import { abilitiesOf } from '../../library';
import { rules } from '../../rules';
import { standing } from '../../rules/battle';
import { abilitiesNow, inForce, loans, valueOf } from '../../rules/values';
import { abilityKey, byHandle, CHECK_TIMING, faceKey, isCircle, pieceAt, playerAt, refTo, unitsOf } from '../../state';
import type { Lasting, Piece, State, Step, Vanguard } from '../../state';
import type { CardRef, Detail, Value, View, Zone } from '../../types';
import { noteOf, notesOn } from '../../view';
import { guessDeck } from './guess';

const SEATS = [0, 1];
const PILES = ['hand', 'soul', 'drop', 'damage', 'guardian', 'trigger', 'bind'] as const;

const IN_BATTLE: Step[] = [{ kind: 'phase', phase: 'end' }, CHECK_TIMING, { kind: 'attack' }];

/** The unfinished work at each kind of decision. In the middle of an ability, the view does not say what is left. */
const STACKS: Partial<Record<Detail['kind'], Step[]>> = {
  ride: [{ kind: 'phase', phase: 'main' }, CHECK_TIMING, { kind: 'ride' }],
  main: [{ kind: 'phase', phase: 'battle' }, CHECK_TIMING, { kind: 'main' }],
  attack: IN_BATTLE,
  guard: [
    ...IN_BATTLE,
    ...(['close', 'damage', 'drive'] as const).map((step): Step => ({ kind: 'battle-step', step })),
    { kind: 'guard' },
  ],
};

/** The guessed decks, with every card still in them. */
function unopened(view: View, own: Seat): State {
  const seats = SEATS.map((seat) => {
    const known = Object.entries(view.faces).flatMap(([key, face]) => (key.startsWith(`${seat}:`) ? face : []));
    const entries = guessDeck(known, view.players[seat]?.clan ?? 'Unseen', seat === own);
    return { name: '', bot: true, list: { name: '', entries } };
  });
  const state = rules.start({ seats, options: {} });
  deepFreeze(state.fixed);
  return state;
}

/** Puts a seat's cards where the view has them, and gives those that it hides with what they could be. */
function layOut(state: State, view: View, seat: Seat, guessed: Piece[]): { hidden: number[]; pool: number[] } {
  const [player, seen] = [playerAt(state, seat), must(view.players[seat])];
  const defs = new Map(guessed.map(({ def }) => [faceKey(state, def), def]));
  const whole = guessed.map(({ def }) => def);
  const pool = [...whole];
  const hidden: number[] = [];
  const put = (zone: Zone, card?: CardRef & { rested?: boolean; faceDown?: boolean }): void => {
    const id = state.pieces.length;
    const def = card?.face ? must(defs.get(card.face), 'A seen card') : undefined;
    if (def === undefined) hidden.push(id);
    else if (pool.includes(def)) pool.splice(pool.indexOf(def), 1);
    const [handle, rested] = [card?.handle ?? null, card?.rested ?? false];
    const faceDown = card?.faceDown ?? (def === undefined && zone !== 'hand' && zone !== 'deck');
    state.pieces.push({ id, seat, def: def ?? must(whole[0]), handle, zone, life: 0, rested, faceDown });
    if (isCircle(zone)) player.circles[zone] = id;
    else player.piles[zone].push(id);
    player.handles = Math.max(player.handles, Number(handle?.slice(1) ?? 0));
  };
  player.piles.deck = [];
  player.shown = [...defs].flatMap(([key, def]) => (key in view.faces ? def : []));
  for (const circle of CIRCLES) if (seen.circles[circle]) put(circle, seen.circles[circle]);
  for (const pile of PILES) for (const card of seen[pile]) put(pile, card);
  for (let card = 0; card < seen.deck; card++) put('deck');
  return { hidden, pool: pool.length > 0 ? pool : whole };
}

function restoreTurn(state: State, { turn, first, active, phase, plays, battle }: View): void {
  Object.assign(state, { turn, first, active, phase });
  state.thisTurn.plays = plays;
  // The view does not count battles, but each leaves a unit at rest.
  state.thisTurn.battles = unitsOf(state, active).filter(
    ({ rested, zone }) => rested && !zone.startsWith('back'),
  ).length;
  if (!battle) return;
  // A unit that has left the battle is some card in another life.
  const ref = (handle: string): { id: number; life: number } => {
    const piece = byHandle(state, handle);
    return piece ? refTo(piece) : { id: 0, life: -1 };
  };
  const { step, from, to, booster } = battle;
  const [attacker, target] = [ref(battle.attacker), ref(battle.target)];
  state.battle = {
    step,
    attacker,
    from,
    target,
    to,
    booster: booster === null ? null : ref(booster),
    driven: 0,
    hit: false,
  };
}

/** Whatever the view shows on a unit, and the cards on the table do not explain, is a lasting effect. */
function restoreLasting(state: State, view: View): void {
  const force = inForce(state);
  const lasting: Lasting[] = [];
  const bonuses = (piece: Piece, stat: Stat, { parts }: Value): void => {
    const unexplained = parts.length - valueOf(state, piece, stat, force).parts.length;
    for (const { amount, reason } of parts.slice(1, 1 + Math.max(0, unexplained)))
      lasting.push({ id: piece.id, grant: { kind: 'stat', stat, amount }, until: 'turn', reason });
  };
  const noted = (piece: Piece, note: string): void => {
    const effects = state.fixed.cards
      .flatMap(abilitiesOf)
      .flatMap((each) => ('effects' in each ? flatten(each.effects) : []));
    const found = effects.find((effect) => effect.kind === 'grant' && noteOf(effect.grant) === note);
    if (found?.kind === 'grant') lasting.push({ id: piece.id, grant: found.grant, until: found.until, reason: '' });
  };
  for (const { circles, guardian } of view.players) {
    for (const { handle, shield } of guardian) bonuses(must(byHandle(state, handle)), 'shield', shield);
    for (const unit of Object.values(circles)) {
      if (!unit?.face) continue;
      const piece = must(byHandle(state, unit.handle));
      bonuses(piece, 'power', unit.power);
      bonuses(piece, 'critical', unit.critical);
      const explained = notesOn(piece, force);
      for (const note of unit.notes) if (!explained.includes(note)) noted(piece, note);
    }
  }
  state.lasting = lasting;
}

/** An ability that the table would allow, but that is not on offer, has been used this turn. */
function restoreSpent(state: State, { options }: Decision<Vanguard>): void {
  for (const { answer } of openDecisions(rules, state)[0]?.options ?? []) {
    if (answer.kind !== 'activate' || options.some((option) => equal(option.answer, answer))) continue;
    const piece = must(byHandle(state, answer.card));
    const { text } = must(abilitiesNow(state, piece, loans(state))[answer.ability]);
    state.thisTurn.spent.push(abilityKey(refTo(piece), text));
  }
}

/** Gives a way to imagine the game. It can be played on only from a ride, a main phase, an attack or a guard. */
export function imagination(view: View, decision: Decision<Vanguard>): (random: Random) => State {
  const state = unopened(view, decision.seat);
  const guessed = state.pieces.splice(0);
  const unseen = SEATS.map((seat) =>
    layOut(
      state,
      view,
      seat,
      guessed.filter((piece) => piece.seat === seat),
    ),
  );
  state.stack = STACKS[decision.detail.kind] ?? [];
  restoreTurn(state, view);
  restoreLasting(state, view);
  if (state.battle && view.battle) state.battle.driven = standing(state, state.battle).drives - view.battle.drives;
  if (decision.detail.kind === 'main') restoreSpent(state, decision);
  return (random) => {
    const world = copy(state);
    for (const { hidden, pool } of unseen) {
      const deal = dealerOf(pool, random);
      for (const id of hidden) pieceAt(world, id).def = deal();
    }
    return world;
  };
}
