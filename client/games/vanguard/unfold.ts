/** The table part-way through a move: the view before it, with the events shown so far applied. It rules on nothing. */
import { type Circle, CIRCLES } from '../../../shared/games/vanguard/circles';
import type {
  CardRef,
  Event,
  Handle,
  PlayerView,
  UnitView,
  Value,
  View,
  Zone,
} from '../../../shared/games/vanguard/types';

export const PILES = ['hand', 'soul', 'drop', 'damage', 'guardian', 'trigger', 'bind'] as const;

function isCircle(zone: Zone): zone is Circle {
  return CIRCLES.some((circle) => circle === zone);
}

function printed(amount: number): Value {
  return { total: amount, parts: [{ amount, reason: 'printed' }] };
}

export function findUnit(view: View, handle: Handle): { seat: number; circle: Circle; unit: UnitView } | undefined {
  for (const [seat, { circles }] of view.players.entries()) {
    for (const circle of CIRCLES) {
      const unit = circles[circle];
      if (unit?.handle === handle) return { seat, circle, unit };
    }
  }
  return undefined;
}

function takeOut(player: PlayerView, handle: Handle): void {
  for (const circle of CIRCLES) if (player.circles[circle]?.handle === handle) player.circles[circle] = null;
  for (const pile of PILES) {
    const index = player[pile].findIndex((card) => card.handle === handle);
    if (index >= 0) player[pile].splice(index, 1);
  }
}

function freshUnit(view: View, card: CardRef): UnitView {
  const face = card.face === null ? undefined : view.faces[card.face];
  return {
    ...card,
    rested: false,
    power: printed(face?.power ?? 0),
    critical: printed(face?.critical ?? 1),
    notes: [],
  };
}

function move(view: View, { card, from, to, cause }: Event & { kind: 'moved' }): void {
  const [giver, taker] = [view.players[from.seat], view.players[to.seat]];
  if (!giver || !taker) return;
  const stood = findUnit(view, card.handle);
  takeOut(giver, card.handle);
  if (from.zone === 'deck') giver.deck--;
  if (isCircle(to.zone)) {
    const displaced = taker.circles[to.zone];
    if (displaced && stood && cause === 'move') taker.circles[stood.circle] = displaced;
    else if (displaced) taker[to.zone === 'vanguard' ? 'soul' : 'drop'].push(displaced);
    taker.circles[to.zone] = stood?.unit ?? freshUnit(view, card);
  } else if (to.zone === 'deck') taker.deck++;
  else if (to.zone === 'damage') taker.damage.push({ ...card, faceDown: false });
  else if (to.zone === 'guardian')
    taker.guardian.push({ ...card, shield: printed(view.faces[card.face ?? '']?.shield ?? 0) });
  else taker[to.zone].push(card);
}

function modify(view: View, { seat, card, stat, amount, reason }: Event & { kind: 'modified' }): void {
  const guardian = view.players[seat]?.guardian.find(({ handle }) => handle === card.handle);
  const value = stat === 'shield' ? guardian?.shield : findUnit(view, card.handle)?.unit[stat];
  if (!value) return;
  value.total += amount;
  value.parts.push({ amount, reason });
  const { battle } = view;
  if (!battle || stat !== 'power') return;
  if (card.handle === battle.target) battle.power += amount;
  if (card.handle === battle.attacker || card.handle === battle.booster) battle.attack += amount;
}

function declare(view: View, { seat, card, target, booster }: Event & { kind: 'attacked' }): void {
  const [attacker, defender] = [findUnit(view, card.handle), findUnit(view, target.handle)];
  if (!attacker || !defender) return;
  const boost = booster && findUnit(view, booster.handle)?.unit;
  attacker.unit.rested = true;
  if (boost) boost.rested = true;
  view.battle = {
    step: 'attack',
    seat,
    attacker: card.handle,
    from: attacker.circle,
    booster: booster?.handle ?? null,
    target: target.handle,
    to: defender.circle,
    attack: attacker.unit.power.total + (boost?.power.total ?? 0),
    power: defender.unit.power.total,
    shield: 0,
    needed: 0,
    nullified: false,
    drives: 0,
  };
}

function apply(view: View, event: Event): void {
  switch (event.kind) {
    case 'turn':
      Object.assign(view, { turn: event.turn, active: event.seat, battle: null });
      return;
    case 'phase':
      Object.assign(view, { phase: event.phase, battle: null });
      return;
    case 'moved':
      return move(view, event);
    case 'modified':
      return modify(view, event);
    case 'attacked':
      return declare(view, event);
    case 'turned':
      Object.assign(findUnit(view, event.card.handle)?.unit ?? {}, { rested: event.rested });
      return;
    case 'revealed':
      if (view.phase === 'setup')
        Object.assign(findUnit(view, event.card.handle)?.unit ?? {}, freshUnit(view, event.card));
      return;
    case 'flipped':
      for (const card of view.players[event.seat]?.damage ?? []) {
        if (card.handle === event.card.handle) card.faceDown = event.faceDown;
      }
      return;
    case 'checked':
      if (view.battle) view.battle.step = event.check;
      return;
    case 'resolved':
      if (view.battle) Object.assign(view.battle, { step: 'close', attack: event.attack });
      return;
    default:
  }
}

export function unfold(before: View, shown: readonly Event[], after: View): View {
  const view: View = { ...structuredClone({ ...before, faces: {} }), faces: { ...before.faces, ...after.faces } };
  for (const event of shown) apply(view, event);
  return view;
}
