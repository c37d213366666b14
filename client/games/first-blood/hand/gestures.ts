// What pressing, dragging and clicking on the table mean. A mouse, a pen and a finger do the same things.
import type { Ray } from 'three';
import { equal } from '../../../../shared/engine/value';
import { contains, distance, enemiesOf } from '../../../../shared/games/first-blood/queries';
import { touchesZone } from '../../../../shared/games/first-blood/scenarios/zones';
import { inches, isFighting, warriorOf, type Point, type Warrior } from '../../../../shared/games/first-blood/types';
import type { Battle } from '../battle';
import { clickToCorrect, holdToCorrect } from '../corrections/pointing';
import { pointOf } from '../scene/places';
import { CARD_SIZE, laidCards, type LaidCard } from '../scene/seating';
import { attackDraft, attackerOf, cancel, confirm, draftToward, pickCard, select, send, takeOffer } from './commands';
import { hand, NOTHING_DRAFTED, setHand, type RulerEnd } from './hand';
import { targetedOffers } from './offers';
import { figureUnder, groundUnder, type Grip, type Pointing } from './picking';
import { readyWarriors, whyNotReady } from './situation';

const CARD_REACH = inches(CARD_SIZE.depth / 2);
/** A second click this near the first confirms it. */
const SAME_SPOT = inches(0.7);

export function pointingAlong({ board }: Battle, ray: Ray, shift: boolean): Pointing {
  const { draft } = hand();
  const mustering =
    draft?.kind === 'muster' ? draft.spots.map(({ warrior, at }) => ({ ...warriorOf(board, warrior), at })) : [];
  const figures = [...board.warriors, ...board.targets].filter(isFighting);
  return { ground: groundUnder(board, ray), figure: figureUnder(board, ray, [...figures, ...mustering]), shift };
}

function cardUnder({ board }: Battle, ground: Point | null): LaidCard | undefined {
  return ground ? laidCards(board).find(({ spot }) => distance(pointOf(spot), ground) < CARD_REACH) : undefined;
}

function isEnemy({ board, side }: Battle, figure: Warrior): boolean {
  const friend = board.warriors.find((warrior) => warrior.side === side);
  return friend !== undefined && enemiesOf(board, friend).some(({ id }) => id === figure.id);
}

function rulerEnd({ figure, ground }: Pointing): RulerEnd | null {
  if (figure) return { at: figure.at, radius: figure.radius };
  return ground && { at: ground, radius: 0 };
}

/** The thing keeps its place under the pointer, wherever on it the press fell. */
function carrying(battle: Battle, centre: Point, grabbed: Point): Grip {
  return {
    drag({ ground, figure, shift }) {
      if (!ground) return;
      const { draft, together } = hand();
      const charging = figure && draft?.kind === 'move' && isEnemy(battle, figure);
      const to = charging ? figure.at : { x: ground.x + centre.x - grabbed.x, y: ground.y + centre.y - grabbed.y };
      setHand({ draft: draftToward(battle, to, together !== shift), peek: null, notice: null, dragging: true });
    },
    drop() {
      const { draft } = hand();
      setHand({ dragging: false });
      if (draft?.kind === 'muster') return;
      const putBack = draft?.kind === 'move' && draft.via.length === 0 && distance(draft.to, centre) < inches(0.25);
      if ((putBack || !confirm(battle)) && draft?.kind === 'move') setHand({ draft: null });
    },
  };
}

/** Null leaves the drag to the camera. */
export function takeHold(battle: Battle, pointing: Pointing): Grip | null {
  const { figure, ground } = pointing;
  const { tool, draft, aiming } = hand();
  const detail = battle.decision?.detail;
  const from = rulerEnd(pointing);
  if (tool === 'ruler' && from)
    return { drag: (to) => setHand({ ruler: [from, rulerEnd(to) ?? from] }), drop: () => undefined };
  if (tool === 'correct') return holdToCorrect(battle, pointing);
  if (!ground || tool === 'ping' || aiming) return null;

  if (figure && detail?.kind !== 'ability' && readyWarriors(battle).includes(figure.id)) {
    if (figure.id !== hand().selected || draft?.kind === 'attack') select(battle, figure.id);
    return carrying(battle, figure.at, ground);
  }
  if (figure?.side === battle.side && figure.id >= 0 && battle.board.phase !== 'setup') {
    return { drag: () => setHand({ notice: whyNotReady(battle, figure) }), drop: () => undefined };
  }
  if (draft?.kind === 'card' && distance(draft.to, ground) < CARD_REACH) return carrying(battle, draft.to, ground);
  const laid = cardUnder(battle, ground);
  if (detail?.kind === 'shift-card' && laid && detail.markers.some((marker) => marker === laid.marker)) {
    setHand({ draft: { kind: 'card', to: pointOf(laid.spot), marker: laid.marker } });
    return carrying(battle, pointOf(laid.spot), ground);
  }
  return null;
}

function clickFigure(battle: Battle, figure: Warrior): void {
  const { selected, aiming, draft } = hand();
  const offer = targetedOffers(battle, selected, aiming).find(({ target }) => target === figure.id);
  if (offer) return takeOffer(battle, offer);
  const attacker = isEnemy(battle, figure) ? attackerOf(battle, figure) : undefined;
  if (!attacker) return select(battle, figure.id);
  if (draft?.kind === 'attack' && draft.enemy === figure.id) return void confirm(battle);
  setHand({ ...NOTHING_DRAFTED, selected: attacker.id, draft: attackDraft(attacker, figure) });
}

function clickGround(battle: Battle, ground: Point, shift: boolean): void {
  const { draft, together, aiming } = hand();
  const detail = battle.decision?.detail;
  const laid = cardUnder(battle, ground);
  if (detail?.kind === 'zone') {
    const zone = (['A', 'B'] as const).find((name) => touchesZone(detail[name], ground));
    return zone && send(battle, { kind: 'zone', zone });
  }
  if (laid && laid.side === battle.side && laid.marker !== null) {
    if (detail?.kind === 'reveal-card') return send(battle, { kind: 'reveal-card', marker: laid.marker });
    // Taking hold of it has made it the card to move.
    if (detail?.kind === 'shift-card' && detail.markers.includes(laid.marker)) return undefined;
  }
  if (laid && laid.marker === null && laid.card !== null) return pickCard(battle, laid.card);
  if (draft && 'to' in draft && draft.kind !== 'card' && distance(draft.to, ground) < SAME_SPOT)
    return void confirm(battle);

  const next = draft?.kind === 'attack' || aiming ? null : draftToward(battle, ground, together !== shift);
  if (!next) return cancel(battle);
  setHand({ draft: next, peek: null, notice: null });
  if (next.kind === 'card') confirm(battle);
}

function pointOutTerrain({ board }: Battle, { figure, ground }: Pointing): void {
  const piece = ground && !figure ? board.terrain.findLast(({ shape }) => contains(shape, ground)) : undefined;
  if (piece?.id !== hand().terrain?.piece.id) setHand({ terrain: piece && ground ? { piece, at: ground } : null });
}

export function click(battle: Battle, pointing: Pointing): void {
  const { tool, ruler } = hand();
  const end = rulerEnd(pointing);
  pointOutTerrain(battle, pointing);
  if (tool === 'ruler' && end) setHand({ ruler: [ruler && equal(ruler[0], ruler[1]) ? ruler[0] : end, end] });
  else if (tool === 'correct') clickToCorrect(battle, pointing);
  else if (pointing.figure) clickFigure(battle, pointing.figure);
  else if (pointing.ground) clickGround(battle, pointing.ground, pointing.shift);
}

/** Shows what a click would propose. */
export function hover(battle: Battle, pointing: Pointing): void {
  const { figure, ground } = pointing;
  pointOutTerrain(battle, pointing);
  const { tool, draft, hovered, selected, aiming } = hand();
  if (tool === 'play' && draft?.kind === 'card' && ground) return setHand({ peek: { ...draft, to: ground } });
  if (hovered === (figure?.id ?? null)) return;
  const proposes = tool === 'play' && !aiming && !draft && figure && isEnemy(battle, figure);
  const attacker = proposes ? attackerOf(battle, figure) : undefined;
  const spell = aiming ? targetedOffers(battle, selected, aiming).find(({ target }) => target === figure?.id) : null;
  const peek = figure && attacker ? attackDraft(attacker, figure) : spell?.draft;
  setHand({ hovered: figure?.id ?? null, peek: peek ?? null });
}
