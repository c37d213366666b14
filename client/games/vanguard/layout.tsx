/** Lays a view out on the mat. */
import { type Circle, CIRCLES } from '../../../shared/games/vanguard/circles';
import type { CardRef, Event, PlayerView, View } from '../../../shared/games/vanguard/types';
import { CARD_BACKS } from '../../art/cards/paint-back';
import { fanned } from '../../cards/fan';
import type {
  Arrow,
  Badge,
  DropZone,
  Pile,
  Plate,
  Shape,
  ShownCard,
  TableCard,
  TableLayout,
} from '../../table/cards/layout';
import { spread } from '../../table/cards/layout';
import { type Check, checkName, checkOutcome } from './checks';
import { clanHue, shownCard } from './faces';
import {
  circleSpot,
  circleWidth,
  DAMAGE_SLOTS,
  GUARDIAN_DEPTH,
  type Plan,
  PLANS,
  playmat,
  type Side,
  spotOf,
} from './mat';
import { BattlePlate, ChecksPlate, NamePlate, PhasePlate } from './Plates';
import { explain, shieldBadge, unitBadges, unitNotes } from './values';

export const GUARDIAN_KEY = 'guardian';
const UNKNOWN_CLAN_HUE = 250;

export function circleKey(seat: number, circle: Circle): string {
  return `${seat}:${circle}`;
}

export interface Scene {
  view: View;
  /** The event being shown. */
  event: Event | undefined;
  /** The checks of the latest battle. */
  checked: readonly Check[];
  /** Null for a spectator. */
  seat: number | null;
  names: readonly string[];
}

/** One player's half of the mat. */
interface Half {
  scene: Scene;
  plan: Plan;
  seat: number;
  side: Side;
  player: PlayerView;
  /** "Your", or the player's name with its apostrophe. */
  whose: string;
}

/** A card that is new to the table has come from its owner's deck. */
function dealt({ scene, plan, side }: Half, card: CardRef): ShownCard {
  return { ...shownCard(scene.view, card), from: spotOf(plan, side, 'deck') };
}

function circleName(circle: Circle): string {
  return circle.replace('-', ' ');
}

function units(half: Half): TableCard[] {
  const { view } = half.scene;
  return CIRCLES.flatMap((circle): TableCard[] => {
    const unit = half.player.circles[circle];
    if (!unit) return [];
    const card = {
      ...dealt(half, unit),
      ...circleSpot(half.plan, half.side, circle),
      turn: unit.rested ? 90 : 0,
      scale: half.plan.unitScale,
      place: `${half.whose} ${circleName(circle)}${unit.rested ? ', at rest' : ''}`,
    };
    if (unit.face === null || view.phase === 'setup') return [{ ...card, faceDown: true }];
    const lift = view.battle?.attacker === unit.handle ? 8 : 0;
    return [{ ...card, lift, badges: unitBadges(unit), notes: [...unitNotes(unit), ...(card.notes ?? [])] }];
  });
}

function damage(half: Half): TableCard[] {
  const spot = spotOf(half.plan, half.side, 'damage');
  return half.player.damage.map((card, index) => ({
    ...dealt(half, card),
    ...spot,
    z: spot.z + spread(index, DAMAGE_SLOTS, half.plan.damageStep, Infinity),
    faceDown: card.faceDown,
    place: `${half.whose} damage ${index + 1}${card.faceDown ? ', face down' : ''}`,
    notes: card.faceDown ? ['Face down: spent on a Counter Blast.'] : [],
  }));
}

function guardians(half: Half): TableCard[] {
  return half.player.guardian.map((card, index, all) => ({
    ...dealt(half, card),
    // A lone guardian lies to one side, clear of the attack's arrow.
    x: spread(index, Math.max(2, all.length), 130, half.plan.guardianWidth - 62),
    z: 0,
    turn: 90,
    scale: 0.7,
    lift: 2,
    place: `${half.whose} guardian`,
    badges: [shieldBadge(card.shield)],
    notes: [explain('Shield', card.shield)],
  }));
}

function checkBadges(event: Event | undefined): Badge[] {
  if (event?.kind !== 'checked') return [];
  const [check, outcome] = [checkName(event), checkOutcome(event)];
  return [
    { text: check, label: check, edge: 'top' },
    { text: outcome, label: outcome, tone: event.trigger && event.active ? 'gold' : 'plain' },
  ];
}

/** A checked card is held up over the trigger zone for both players to see. */
function checks(half: Half): TableCard[] {
  const { x, z } = spotOf(half.plan, half.side, 'trigger');
  return half.player.trigger.map((card) => ({
    ...dealt(half, card),
    x: Math.sign(x) * Math.min(Math.abs(x), half.plan.width / 2 - 40),
    z: z + (half.side > 0 ? 26 : -4),
    scale: (half.plan.spots.trigger.scale ?? 1) * 1.35,
    lift: 22,
    place: `${half.whose} trigger zone`,
    badges: checkBadges(half.scene.event),
  }));
}

/** Once the cards have moved on, the trigger zone keeps a note of them, for whoever blinked. */
function pastChecks({ scene, plan, side, seat, player }: Half): Plate[] {
  const gone = scene.checked.filter((check) => check.seat === seat);
  if (player.trigger.length > 0 || gone.length === 0) return [];
  const content = <ChecksPlate view={scene.view} checks={gone} />;
  return [{ key: `${seat}:checks`, ...spotOf(plan, side, 'trigger'), content }];
}

/** The hand of anyone but the viewer lies in a small fan. */
function fan(half: Half): TableCard[] {
  if (half.seat === half.scene.seat) return [];
  const hand = half.player.hand.map((card) => dealt(half, card));
  return fanned(hand, spotOf(half.plan, half.side, 'hand'), half.whose);
}

/** A card that goes back to the deck has no place in any view, so it is shown only on its way there. */
function returning(half: Half): TableCard[] {
  const { event, view } = half.scene;
  if (event?.kind !== 'moved' || event.to.zone !== 'deck' || event.to.seat !== half.seat) return [];
  return [{ ...shownCard(view, event.card), ...spotOf(half.plan, half.side, 'deck'), faceDown: true, lift: 18 }];
}

function piles(half: Half): Pile[] {
  const { plan, side, seat, player, whose } = half;
  function pile(name: 'drop' | 'soul' | 'bind', label: string): Pick<Pile, 'key' | 'label' | 'cards'> {
    return { key: `${seat}:${name}`, label: `${whose} ${label}`, cards: player[name].map((card) => dealt(half, card)) };
  }
  const { x, z } = circleSpot(plan, side, 'vanguard');
  const bound = { ...pile('bind', 'bound cards'), ...spotOf(plan, side, 'bind'), caption: 'Bind' };
  return [
    { key: `${seat}:deck`, label: `${whose} deck`, cards: player.deck, ...spotOf(plan, side, 'deck') },
    { ...pile('drop', 'drop zone'), ...spotOf(plan, side, 'drop') },
    { ...pile('soul', 'soul'), x: x + 3, z, turn: 9, scale: 0.96, caption: 'Soul', tab: { x: x + 27, z: z - 36 } },
    ...(player.bind.length > 0 ? [bound] : []),
  ];
}

function circleZones({ plan, side, seat, whose }: Half): DropZone[] {
  return CIRCLES.map((circle) => ({
    key: circleKey(seat, circle),
    label: `${whose} ${circleName(circle)} circle`,
    ...circleSpot(plan, side, circle),
    width: circleWidth(plan) - 4,
    depth: circleWidth(plan) - 4,
    round: true,
  }));
}

function arrows({ battle }: View): Arrow[] {
  if (!battle) return [];
  const attack: Arrow = { from: battle.attacker, to: battle.target, tone: 'bad' };
  return battle.booster === null ? [attack] : [{ from: battle.booster, to: battle.attacker, tone: 'gold' }, attack];
}

export function layOut(scene: Scene, shape: Shape): TableLayout {
  const { view, event, names } = scene;
  const plan = PLANS[shape];
  const halves = view.players.map((player, seat): Half => {
    const whose = seat === scene.seat ? 'Your' : `${names[seat]}’s`;
    return { scene, plan, seat, player, whose, side: seat === (scene.seat ?? 0) ? 1 : -1 };
  });
  function hue(side: Side): number {
    const clan = halves.find((half) => half.side === side)?.player.clan;
    return clan ? clanHue(clan) : UNKNOWN_CLAN_HUE;
  }
  const own = halves.find((half) => half.seat === scene.seat);
  const guardianCircle = { x: 0, z: 0, width: plan.guardianWidth, depth: GUARDIAN_DEPTH, round: true };
  return {
    mat: playmat(plan, hue(1), hue(-1)),
    back: CARD_BACKS.dragon,
    hand: own ? own.player.hand.map((card) => dealt(own, card)) : null,
    cards: [units, damage, fan, guardians, checks, returning].flatMap((lay) => halves.flatMap(lay)),
    piles: halves.flatMap(piles),
    zones: [...halves.flatMap(circleZones), { key: GUARDIAN_KEY, label: 'Guardian circle', ...guardianCircle }],
    arrows: arrows(view),
    plates: [
      ...halves.flatMap(pastChecks),
      ...halves.map(({ seat, side, player }) => ({
        key: `${seat}:name`,
        ...spotOf(plan, side, 'name'),
        content: <NamePlate name={names[seat] ?? ''} seat={seat} player={player} />,
      })),
      {
        key: 'battle',
        x: -plan.aside,
        z: 0,
        content: view.battle && <BattlePlate battle={view.battle} event={event} />,
      },
      {
        key: 'phase',
        x: plan.aside,
        z: 0,
        content: <PhasePlate view={view} whose={halves[view.active]?.whose ?? ''} />,
      },
    ],
  };
}
