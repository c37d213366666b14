// What the player can tell the table to do. The pointer, the keys and the buttons all come through here.
import { best, equal } from '../../../../shared/engine/value';
import { allAttack } from '../../../../shared/games/first-blood/plans';
import { attacksOn } from '../../../../shared/games/first-blood/plans/attack-plan';
import { distance, enemiesOf } from '../../../../shared/games/first-blood/queries';
import {
  cardById,
  findWarrior,
  isFighting,
  warriorOf,
  type Answer,
  type CardId,
  type Order,
  type Point,
  type Warrior,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';
import type { Battle } from '../battle';
import { isAttack } from './attack-intent';
import { hand, NOTHING_DRAFTED, setHand, type Draft } from './hand';
import type { Offer } from './offers';
import { actorOf, cardInPlay, comradesOf, intentOf, openingDraft, readyWarriors } from './situation';

export function send(battle: Battle, answer: Answer): void {
  void battle.answer(answer).then((notice) => notice && setHand({ notice }));
}

/** Sends the draft if it is legal, and otherwise says why not. */
export function confirm(battle: Battle): boolean {
  const intent = intentOf(battle, hand().draft, hand());
  if (intent?.answer) send(battle, intent.answer);
  else setHand({ notice: intent?.problem ?? null });
  return Boolean(intent?.answer);
}

/** An offer with odds to show is proposed first, and given when it is taken again. */
export function takeOffer(battle: Battle, { draft, answer }: Offer): void {
  if (!draft || equal(draft, hand().draft)) send(battle, answer);
  else setHand({ draft, peek: null, notice: null });
}

export function cancel(battle: Battle): void {
  const { draft, aiming, tool } = hand();
  if (tool !== 'play') setHand({ tool: 'play', ruler: null });
  else if (draft || aiming) setHand({ ...NOTHING_DRAFTED, draft: openingDraft(battle) });
  else setHand({ selected: null, notice: null });
}

export function select(battle: Battle, selected: WarriorId): void {
  setHand({ ...(battle.board.phase !== 'setup' && NOTHING_DRAFTED), selected, diceSeen: battle.log.length });
}

/** A new decision empties the hand, and picks out whoever is to act. */
export function beginDecision(battle: Battle): void {
  const { board, decision } = battle;
  const detail = decision?.detail;
  const ready = readyWarriors(battle);
  const kept = hand().selected === null ? undefined : findWarrior(board, hand().selected ?? 0);
  let selected = kept && isFighting(kept) ? kept.id : null;
  if (detail?.kind === 'orders') {
    const oneCard = detail.picked || detail.cards.length === 1;
    selected = detail.active ?? (oneCard ? (ready.find((id) => id === selected) ?? ready[0] ?? null) : null);
  } else if (detail?.kind === 'choice') selected = detail.warrior;
  else if (decision?.default.kind === 'place-card')
    selected = cardById(board, decision.default.card).warriors[0] ?? null;
  else if (detail) selected = ready[0] ?? null;
  setHand({ ...NOTHING_DRAFTED, draft: openingDraft(battle), selected, card: null, focus: null });
}

export function pickCard(battle: Battle, card: CardId): void {
  const { board, decision } = battle;
  const members = cardById(board, card).warriors.filter((id) => warriorOf(board, id).status !== 'slain');
  const selected = members.find((id) => readyWarriors(battle).includes(id)) ?? members[0];
  if (selected !== undefined) select(battle, selected);
  setHand({
    card,
    focus: null,
    ...(decision?.detail.kind === 'orders' && hand().viewpoint === 'action' && { steered: false }),
  });
}

function following<Item>(items: Item[], current: Item | null | undefined, step: number): Item | undefined {
  const place = items.findIndex((item) => item === current);
  return items.at(place < 0 ? Math.min(0, step) : (place + step) % items.length);
}

/** Selects a figure that may be out of the picture. */
export function turnTo(battle: Battle, id: WarriorId): void {
  const warrior = warriorOf(battle.board, id);
  select(battle, id);
  if (isFighting(warrior)) setHand({ focus: warrior.at });
}

function liftNextCard({ board }: Battle, markers: number[], step: number): void {
  const { draft } = hand();
  const marker = following(markers, draft?.kind === 'card' ? (draft.marker ?? markers[0]) : null, step);
  const placed = board.scenario.placed.find((card) => card.marker === marker);
  if (placed) setHand({ draft: { kind: 'card', to: placed.at, marker: placed.marker } });
}

export function selectNext(battle: Battle, step: number): void {
  const detail = battle.decision?.detail;
  if (detail?.kind === 'shift-card') return liftNextCard(battle, detail.markers, step);
  const ready = readyWarriors(battle);
  const all = battle.board.warriors.filter(isFighting).map(({ id }) => id);
  const next = following(ready.length > 0 ? ready : all, hand().selected, step);
  if (next !== undefined) turnTo(battle, next);
}

/** The selected Warrior; with none, whichever of those that may act would do this enemy most harm. */
export function attackerOf(battle: Battle, enemy: Warrior): Warrior | undefined {
  const { board, decision } = battle;
  if (decision?.detail.kind !== 'orders') return undefined;
  const actor = actorOf(battle, hand().selected);
  if (actor) return actor;
  const plans = decision.detail.warriors.flatMap((id) => attacksOn(board, warriorOf(board, id), enemy));
  const plan = best(plans, ({ harm }) => harm);
  return plan && warriorOf(board, plan.order.warrior);
}

export function attackDraft(warrior: Warrior, enemy: Warrior): Draft {
  return { kind: 'attack', warrior: warrior.id, enemy: enemy.id, way: 0, split: [] };
}

/** The enemies that a Warrior can attack in this Activation, nearest first. */
export function targetsOf({ board }: Pick<Battle, 'board'>, warrior: Warrior): WarriorId[] {
  return enemiesOf(board, warrior)
    .filter((enemy) => attacksOn(board, warrior, enemy).length > 0)
    .sort((one, other) => distance(one.at, warrior.at) - distance(other.at, warrior.at))
    .map(({ id }) => id);
}

export function proposeNextTarget(battle: Battle): void {
  const { draft, selected } = hand();
  const actor = actorOf(battle, selected);
  if (!actor || battle.decision?.detail.kind !== 'orders') return;
  const next = following(targetsOf(battle, actor), draft?.kind === 'attack' ? draft.enemy : null, 1);
  if (next === undefined) return setHand({ notice: `${actor.name} has no enemy that it can attack.` });
  const enemy = warriorOf(battle.board, next);
  setHand({ ...NOTHING_DRAFTED, draft: attackDraft(actor, enemy), focus: enemy.at, diceSeen: battle.log.length });
}

/** Nothing where only one of the card's Warriors is left to act. */
export function allAttackOrders(battle: Battle, selected: WarriorId | null, preferred: WarriorId | null): Order[] {
  const { board } = battle;
  const card = cardInPlay(battle, selected);
  if (card === null || comradesOf(battle, card) < 2) return [];
  const orders = allAttack(board, card, preferred === null ? undefined : warriorOf(board, preferred));
  return orders.some(({ actions }) => actions.some(isAttack)) ? orders : [];
}

export function endTurn(battle: Battle): void {
  const card = cardInPlay(battle, hand().selected);
  if (card === null || battle.decision?.detail.kind !== 'orders') return;
  send(
    battle,
    battle.decision.detail.picked ? { kind: 'orders', orders: [], finish: true } : { kind: 'card', card, finish: true },
  );
}

/** Where the thing in hand is pointed, or would start from. */
export function draftedSpot(battle: Battle): Point | undefined {
  const { draft, selected } = hand();
  if (draft?.kind === 'muster') return draft.spots.find(({ warrior }) => warrior === selected)?.at;
  if (draft && 'to' in draft) return draft.to;
  const detail = battle.decision?.detail;
  if (detail?.kind === 'shift-card')
    return battle.board.scenario.placed.find(({ marker }) => marker === detail.markers[0])?.at;
  return detail?.kind === 'call-relief'
    ? { x: 0, y: Math.round(battle.board.size / 2) }
    : actorOf(battle, selected)?.at;
}

/** What pointing at this spot would draft, if anything. */
export function draftToward(battle: Battle, to: Point, together: boolean): Draft | null {
  const { draft, selected } = hand();
  const detail = battle.decision?.detail;
  if (draft?.kind === 'muster') {
    const from = draftedSpot(battle) ?? to;
    const shifted = (at: Point): Point => ({ x: at.x + to.x - from.x, y: at.y + to.y - from.y });
    const spots = draft.spots.map((spot) =>
      together || spot.warrior === selected ? { ...spot, at: shifted(spot.at) } : spot,
    );
    return { ...draft, spots };
  }
  if (draft?.kind === 'card' || draft?.kind === 'climb') return { ...draft, to };
  if (detail?.kind === 'shift-card' || detail?.kind === 'call-relief') return { kind: 'card', to, marker: null };
  const actor = actorOf(battle, selected);
  if (!actor || (detail?.kind !== 'orders' && detail?.kind !== 'spot')) return null;
  return { kind: 'move', warrior: actor.id, to, via: draft?.kind === 'move' ? draft.via : [], together };
}

export function pinWaypoint(): void {
  const { draft } = hand();
  if (draft?.kind === 'move') setHand({ draft: { ...draft, via: [...draft.via, draft.to], together: false } });
}
