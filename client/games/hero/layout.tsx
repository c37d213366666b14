/** Lays a view out on the mat. */
import type { ReactNode } from 'react';
import type { Handle, SeenCard } from '../../../shared/cards/piles';
import { must } from '../../../shared/engine/value';
import { fullNameOf, levelOf, playerOf } from '../../../shared/games/hero/board';
import { budgetOf } from '../../../shared/games/hero/stats';
import { type Board, type Event, GONE, type View } from '../../../shared/games/hero/types';
import { CARD_BACKS } from '../../art/cards/paint-back';
import type { MatZone, Playmat } from '../../art/cards/paint-mat';
import { fanned } from '../../cards/fan';
import { TextPlate } from '../../cards/TextPlate';
import {
  type Arrow,
  CARD_DEPTH,
  CARD_WIDTH,
  type Plate,
  type Shape,
  type ShownCard,
  type Spot,
  type TableCard,
  type TableLayout,
} from '../../table/cards/layout';
import { heroFace, heroHue, shownCard, talentFace, waitingFace } from './faces';
import { along, type Panel, type Seating, seatingFor } from './seating';
import { unitBadges, unitNotes } from './units';

export interface Scene {
  view: View;
  event: Event | undefined;
  /** Null for a spectator. */
  seat: number | null;
  /** The viewer's setting of where to stop. */
  stops: ReactNode;
}

interface Lay extends Scene {
  seating: Seating;
}

/** In a shorter row than this, cards would soon lie across its name. */
const NAMED_ROW = 250;

/** A spell keeps its card's key on the stack, so that it slides there from the hand. */
export function keyOf({ waiting }: Board, handle: Handle): string {
  return String(waiting.find(({ id }) => id === handle)?.card?.handle ?? handle);
}

export const talentKey = (seat: number, index: number): string => `ability:${seat}:${index}`;

function panelOf({ view, seat: viewer, seating }: Lay, seat: number): Panel {
  const { length } = view.players;
  return must(seating.panels[(seat - (viewer ?? 0) + length) % length]);
}

const whose = ({ view, seat: viewer }: Lay, seat: number): string =>
  seat === viewer ? 'Your' : `${view.names[seat]}’s`;

function dealt({ view, seating }: Lay, card: SeenCard): ShownCard {
  return { ...shownCard(view, card), from: seating.piles.deck };
}

function units(lay: Lay, seat: number): TableCard[] {
  const { view, event } = lay;
  const { hero, companions, out } = playerOf(view, seat);
  const panel = panelOf(lay, seat);
  const card = {
    key: String(seat),
    face: heroFace(must(view.heroes[seat])),
    ...panel.hero,
    place: `${whose(lay, seat)} hero${out ? ', fallen' : ''}`,
  };
  if (out) return [{ ...card, faceDown: true, turn: 12 }];
  const state = (unit: typeof hero): Partial<TableCard> => ({
    turn: unit.attacked ? 8 : 0,
    badges: unitBadges(view, { seat, unit }, event),
    notes: unitNotes(view, { seat, unit }),
  });
  return [
    { ...card, ...state(hero) },
    ...companions.flatMap((unit, index): TableCard[] => {
      const spot = along(panel.companions, index, companions.length);
      const peek = (7 * panel.companions.scale) / Math.max(1, unit.buffs.length / 2);
      const buffs = unit.buffs.map((buff, depth) => ({
        ...dealt(lay, buff),
        ...spot,
        x: spot.x + peek * (unit.buffs.length - depth),
        z: spot.z - peek * (unit.buffs.length - depth),
      }));
      const { notes = [], ...rest } = state(unit);
      const buffNotes = buffs.map(({ face }) => `${face?.name}: ${face?.text?.join(' ')}`);
      return [
        ...buffs,
        {
          ...dealt(lay, unit),
          ...spot,
          ...rest,
          notes: [...notes, ...buffNotes],
          place: `${whose(lay, seat)} companion`,
        },
      ];
    }),
  ];
}

function gear(lay: Lay, seat: number): TableCard[] {
  const { sides, equipment, out } = playerOf(lay.view, seat);
  const hero = must(lay.view.heroes[seat]);
  const talents = (out ? [] : sides).map((side, index) => ({
    key: talentKey(seat, index),
    face: talentFace(hero, must(hero.talents[index]?.[side]), 2 * index + 2),
    place: `${whose(lay, seat)} ability`,
  }));
  const cards = [
    ...talents,
    ...equipment.map((card) => ({ ...dealt(lay, card), place: `${whose(lay, seat)} equipment` })),
  ];
  return cards.map((card, index) => ({ ...card, ...along(panelOf(lay, seat).gear, index, cards.length) }));
}

function stack(lay: Lay): TableCard[] {
  const { view, seating } = lay;
  const count = view.waiting.length + view.quests.length;
  const waiting = view.waiting.map((action, index): TableCard => {
    const next = index === view.waiting.length - 1;
    return {
      key: keyOf(view, action.id),
      face: waitingFace(view, action),
      ...along(seating.stack, index, count),
      from: panelOf(lay, action.seat).hero,
      lift: 2 + 3 * index,
      place: `On the stack, ${next ? 'next to resolve' : `${view.waiting.length - index} from the top`}`,
      badges: next && count > 1 ? [{ text: 'Next', label: 'Resolves next', tone: 'gold' }] : [],
      notes: [
        `${whose(lay, action.seat)} action${action.target === undefined ? '' : `, at ${fullNameOf(view, action.target)}`}.`,
      ],
    };
  });
  const quests = view.quests.map((quest, index) => ({
    ...dealt(lay, quest),
    ...along(seating.stack, waiting.length + index, count),
    lift: 12,
    place: 'The Quest under way',
  }));
  return [...waiting, ...quests];
}

/** Who defends whom is drawn for the viewer's own side, and for whatever is under attack. */
function arrows({ view, seat: viewer }: Lay): Arrow[] {
  const aimed = view.waiting.flatMap(({ id, kind, source, target = GONE }): Arrow[] => {
    const from = kind === 'attack' ? source : id;
    return from === GONE || target === GONE
      ? []
      : [{ from: keyOf(view, from), to: keyOf(view, target), tone: kind === 'attack' ? 'bad' : 'magic' }];
  });
  const attacked = view.waiting.filter(({ kind }) => kind === 'attack').map(({ target }) => target);
  const guards = view.players.flatMap(({ companions }, seat) =>
    companions.flatMap(({ handle, ward }): Arrow[] =>
      ward !== null && (attacked.includes(ward) || (seat === viewer && seat === view.active))
        ? [{ from: String(handle), to: String(ward), tone: 'good' }]
        : [],
    ),
  );
  return [...guards, ...aimed];
}

function namePlate(lay: Lay, seat: number): Plate {
  const { view } = lay;
  const { out } = playerOf(view, seat);
  const line = out
    ? 'Out'
    : seat === view.active
      ? `Levels left: ${budgetOf(view, seat)}`
      : `Hand: ${view.hands[seat]?.length}`;
  const content = (
    <TextPlate title={view.names[seat] ?? ''} seat={seat} lines={[line]} width={6.6} urgent={seat === view.active} />
  );
  return { key: `name:${seat}`, ...panelOf(lay, seat).name, content };
}

function playmat(lay: Lay): Playmat {
  const { width, depth, piles, stack: band } = lay.seating;
  const box = ({ x, z, scale = 1 }: Spot, label: string, icon: string): MatZone => ({
    x,
    z,
    width: CARD_WIDTH * scale + 5,
    depth: CARD_DEPTH * scale + 5,
    label,
    icon,
  });
  const panels = lay.view.heroes.map((hero, seat) => ({ ...panelOf(lay, seat), hue: heroHue(hero) }));
  return {
    width,
    depth,
    hue: 165,
    fields: panels.map(({ area, hue }) => ({ ...area, hue })),
    zones: [
      ...panels.flatMap(({ companions, gear: row }) => [
        { ...companions, label: companions.width > NAMED_ROW ? 'Companions' : '' },
        { ...row, label: row.width > 2 * NAMED_ROW ? 'Abilities and equipment' : '' },
      ]),
      box(piles.deck, 'Deck', 'card-draw'),
      box(piles.graveyard, 'Graveyard', 'tombstone'),
      box(piles.sideDeck, 'Side deck', 'card-pick'),
      { ...band, label: 'The stack', hue: 190 },
    ],
  };
}

export function layOut(scene: Scene, shape: Shape): TableLayout {
  const { view, seat: viewer } = scene;
  const lay: Lay = { ...scene, seating: seatingFor(shape, view.players.length) };
  const { piles, round } = lay.seating;
  const seats = view.players.map((_, seat) => seat);
  const hand = (seat: number): ShownCard[] => must(view.hands[seat]).map((card) => dealt(lay, card));
  const roundPlate = <TextPlate title={`Round ${view.round}`} lines={[`Level ${levelOf(view)}`]} width={6} />;
  return {
    mat: playmat(lay),
    back: CARD_BACKS.tome,
    hand: viewer === null ? null : hand(viewer),
    cards: [
      ...seats.flatMap((seat) => [...gear(lay, seat), ...units(lay, seat)]),
      ...seats.flatMap((seat) =>
        seat === viewer ? [] : fanned(hand(seat), panelOf(lay, seat).hand, whose(lay, seat)),
      ),
      ...stack(lay),
    ],
    piles: [
      { key: 'deck', label: 'The main deck', cards: view.deckSize, ...piles.deck },
      {
        key: 'graveyard',
        label: 'The graveyard',
        cards: view.graveyard.map((card) => shownCard(view, card)),
        ...piles.graveyard,
      },
      {
        key: 'side-deck',
        label: 'The side deck',
        caption: 'Side',
        cards: view.sideDeck.map((card) => shownCard(view, card)),
        ...piles.sideDeck,
      },
    ],
    arrows: arrows(lay),
    plates: [
      ...seats.map((seat) => namePlate(lay, seat)),
      { key: 'round', ...round, content: scene.stops ?? roundPlate },
    ],
  };
}
