/** Lays a view out on the mat. */
import type { Handle, SeenCard } from '../../../shared/cards/piles';
import { must, sum } from '../../../shared/engine/value';
import { capitalised } from '../../../shared/engine/words';
import { defOf, enemyOf, findWarrior, sideOf, strengthOf } from '../../../shared/games/firmament/board';
import { type CombatOutcome, combatOutcome } from '../../../shared/games/firmament/outcome';
import { wellsOf } from '../../../shared/games/firmament/payment';
import { resourceText } from '../../../shared/games/firmament/text';
import type { Attack, Event, View, Warrior } from '../../../shared/games/firmament/types';
import { CARD_BACKS } from '../../art/cards/paint-back';
import { fanned } from '../../cards/fan';
import { TextPlate } from '../../cards/TextPlate';
import {
  type Arrow,
  type Badge,
  CARD_WIDTH,
  type Plate,
  type Shape,
  type ShownCard,
  type Spot,
  spread,
  type TableCard,
  type TableLayout,
} from '../../table/cards/layout';
import { heroFace, realmHue, RESOURCE_LOOKS, shownCard } from './faces';
import { along, type Half, on, type Plan, PLANS, playmat, type Zone, ZONE_LABELS } from './mat';
import { previewLines } from './preview';

export interface Scene {
  view: View;
  event: Event | undefined;
  /** Whether to show what the combat would do. Not while it is being fought. */
  previewing: boolean;
  /** Null for a spectator. */
  seat: number | null;
  names: readonly string[];
}

interface Lay extends Scene {
  plan: Plan;
  outcome: CombatOutcome | null;
}

export const heroKey = (seat: number): string => `hero:${seat}`;
export const zoneKey = (seat: number, zone: Zone): string => `${zone}:${seat}`;

const halfOf = (lay: Scene, seat: number): Half => (seat === (lay.seat ?? 0) ? 1 : -1);
const whose = (lay: Scene, seat: number): string => (seat === lay.seat ? 'Your' : `${lay.names[seat]}’s`);
const zoneOf = (lay: Lay, seat: number, zone: Zone): Plan['zones'][Zone] => on(halfOf(lay, seat), lay.plan.zones[zone]);
const spotOf = (lay: Lay, seat: number, spot: keyof Plan['spots']): Spot => on(halfOf(lay, seat), lay.plan.spots[spot]);

function dealt(lay: Lay, seat: number, card: SeenCard): ShownCard {
  return { ...shownCard(lay.view, card), from: spotOf(lay, seat, 'deck') };
}

function blow(amount: number): Badge {
  return { text: `−${amount}`, label: `Takes ${amount} damage`, tone: 'bad', edge: 'top' };
}

function hero(lay: Lay, seat: number): TableCard {
  const { hp, heroUsed } = sideOf(lay.view, seat);
  const badges: Badge[] = [{ text: String(hp), label: `${hp} HP`, icon: 'hearts', tone: hp <= 5 ? 'bad' : 'good' }];
  if (lay.event?.kind === 'hurtHero' && lay.event.hero === seat) badges.push(blow(lay.event.amount));
  const notes = heroUsed ? ['Its ability has been used this turn.'] : [];
  return {
    key: heroKey(seat),
    face: heroFace(must(lay.view.heroes[seat])),
    ...spotOf(lay, seat, 'hero'),
    place: `${whose(lay, seat)} hero`,
    badges,
    notes,
  };
}

/** A warrior, an Attack card or a Defense card, with its number and the reasons for it. */
function fighter(
  lay: Lay,
  seat: number,
  card: Warrior | Attack['defenses'][number],
  spot: Spot,
  zone: Zone,
  more: Badge[] = [],
): TableCard {
  const { total, parts } = strengthOf(lay.view, seat, card);
  const { type } = defOf(lay.view, card);
  const [word, icon] =
    type === 'warrior' ? ['Power', 'broadsword'] : type === 'attack' ? ['Damage', 'flame'] : ['Block', 'shield'];
  const badges: Badge[] = [
    { text: String(total), label: `${word} ${total}`, icon, tone: parts.length > 1 ? 'gold' : 'plain' },
    ...more,
  ];
  const notes =
    parts.length > 1
      ? [`${word} ${total}: ${parts.map(({ source, amount }) => `${amount} from ${source}`).join(', ')}.`]
      : [];
  const { damage = 0, bound = false, tapped = false } = 'damage' in card ? card : {};
  if (damage > 0) badges.push({ ...blow(damage), label: `${damage} damage` });
  if (lay.outcome?.destroyed.includes(card.handle))
    badges.push({ text: 'Dies', label: 'Would be destroyed', icon: 'death-skull', tone: 'bad', edge: 'top' });
  if (bound) {
    badges.push({ text: '', label: 'Stays tapped', icon: 'padlock', tone: 'magic' });
    notes.push('It stays tapped through its next Begin Phase.');
  }
  const place = `${whose(lay, seat)} ${ZONE_LABELS[zone]}${tapped ? ', tapped' : ''}`;
  return { ...dealt(lay, seat, card), ...spot, turn: tapped ? 90 : 0, place, badges, notes };
}

/** Each attack has a column of the Vanguard, as wide as what stands against it. */
function vanguard(lay: Lay): TableCard[] {
  const { view } = lay;
  const [attacker, defender] = [view.active, enemyOf(view.active)];
  const [near, far] = [zoneOf(lay, attacker, 'vanguard'), zoneOf(lay, defender, 'vanguard')];
  const widthOf = ({ blockers, defenses }: Attack): number => Math.max(1.3, blockers.length + defenses.length + 0.2);
  const total = sum(view.attacks, widthOf);
  const unit = Math.min((CARD_WIDTH + 10) * near.scale, near.width / total);
  let left = near.x - (total * unit) / 2;
  return view.attacks.flatMap((attack) => {
    const x = left + (widthOf(attack) * unit) / 2;
    left += widthOf(attack) * unit;
    const against = [
      ...attack.blockers.flatMap((handle) => findWarrior(view, defender, handle) ?? []),
      ...attack.defenses,
    ];
    const cards = against.map((card, index) => {
      const ordered = attack.blockers.length > 1 && index < attack.blockers.length;
      const badges: Badge[] = ordered ? [{ text: `#${index + 1}`, label: `Blocker ${index + 1} in the order` }] : [];
      return fighter(
        lay,
        defender,
        card,
        { ...far, x: x + spread(index, against.length, unit, Infinity) },
        'vanguard',
        badges,
      );
    });
    const card = defOf(view, attack).type === 'attack' ? attack : findWarrior(view, attacker, attack.handle);
    return card ? [fighter(lay, attacker, card, { ...near, x }, 'vanguard'), ...cards] : cards;
  });
}

function permanents(lay: Lay, seat: number): TableCard[] {
  const { warriors, resources, pages } = sideOf(lay.view, seat);
  const fighting = new Set<Handle>(lay.view.attacks.flatMap(({ handle, blockers }) => [handle, ...blockers]));
  const place = (zone: Zone, tapped: boolean): string =>
    `${whose(lay, seat)} ${ZONE_LABELS[zone]}${tapped ? ', tapped' : ''}`;
  return [
    // A warrior's place is kept while it is away in the Vanguard.
    ...warriors.flatMap((warrior, index) =>
      fighting.has(warrior.handle)
        ? []
        : fighter(lay, seat, warrior, along(zoneOf(lay, seat, 'warriors'), index, warriors.length), 'warriors'),
    ),
    ...resources.map((card, index): TableCard => {
      const { resource } = defOf(lay.view, card);
      const badge: Badge = {
        text: String(resource.amount),
        label: resourceText(resource),
        icon: RESOURCE_LOOKS[resource.kind].icon,
        tone: resource.kind === 'mana' ? 'magic' : 'gold',
      };
      const spot = along(zoneOf(lay, seat, 'resources'), index, resources.length);
      return {
        ...dealt(lay, seat, card),
        ...spot,
        turn: card.tapped ? 270 : 180,
        place: place('resources', card.tapped),
        badges: card.tapped ? [] : [badge],
      };
    }),
    ...pages.map((card, index) => ({
      ...dealt(lay, seat, card),
      ...along(zoneOf(lay, seat, 'grimoire'), index, pages.length, CARD_WIDTH + 4),
      turn: card.tapped ? 90 : 0,
      place: place('grimoire', card.tapped),
    })),
  ];
}

function arrows({ view }: Lay): Arrow[] {
  return view.attacks.flatMap(({ handle, blockers, target }): Arrow[] => {
    const victims = blockers.length > 0 ? blockers : target === null ? [heroKey(enemyOf(view.active))] : [target];
    return victims.map((victim) => ({
      from: String(handle),
      to: String(victim),
      tone: blockers.length > 0 ? 'gold' : 'bad',
    }));
  });
}

function namePlate(lay: Lay, seat: number): Plate {
  const wells = wellsOf(lay.view, seat);
  const { pool } = sideOf(lay.view, seat);
  const ready = (['mana', 'strength', null] as const).flatMap((kind) => {
    const amount = sum(wells, (well) => (well.kind === kind ? well.amount : 0)) + (kind ? pool[kind] : 0);
    return amount > 0 ? `${amount} ${kind ?? 'of either'}` : [];
  });
  const lines = [ready.join(', ') || '0 to spend'];
  return {
    key: `name:${seat}`,
    ...spotOf(lay, seat, 'name'),
    content: <TextPlate title={lay.names[seat] ?? ''} seat={seat} lines={lines} width={6.6} />,
  };
}

function notice(lay: Lay, shape: Shape): Plate {
  const { view, outcome } = lay;
  const width = shape === 'wide' ? 13 : 26;
  const lines = outcome ? previewLines(view, outcome, (seat) => whose(lay, seat)) : [];
  const content = outcome ? (
    <TextPlate
      title="As it stands"
      lines={shape === 'wide' ? lines : [lines.join(' ')]}
      width={width}
      urgent
      live="Outcome of the combat"
    />
  ) : (
    <TextPlate
      title={`${whose(lay, view.active)} turn`}
      seat={view.active}
      lines={[`${capitalised(view.phase)} Phase`]}
      width={11}
    />
  );
  return { key: 'notice', ...lay.plan.notice, content };
}

export function layOut(scene: Scene, shape: Shape): TableLayout {
  const { view, seat: viewer } = scene;
  const lay: Lay = {
    ...scene,
    plan: PLANS[shape],
    outcome: scene.previewing && view.attacks.length > 0 ? combatOutcome(view) : null,
  };
  const seats = [viewer ?? 0, enemyOf(viewer ?? 0)] as const;
  const hand = (seat: number): ShownCard[] => must(view.hands[seat]).map((card) => dealt(lay, seat, card));
  const [near, far] = seats.map((seat) => realmHue(must(view.heroes[seat])));
  return {
    mat: playmat(lay.plan, { [1]: must(near), [-1]: must(far) }),
    back: CARD_BACKS.heavens,
    hand: viewer === null ? null : hand(viewer),
    cards: [
      ...seats.flatMap((seat) => [hero(lay, seat), ...permanents(lay, seat)]),
      ...vanguard(lay),
      ...seats.flatMap((seat) =>
        seat === viewer ? [] : fanned(hand(seat), spotOf(lay, seat, 'hand'), whose(lay, seat)),
      ),
    ],
    piles: seats.flatMap((seat) => [
      {
        key: `deck:${seat}`,
        label: `${whose(lay, seat)} deck`,
        cards: must(view.deckSizes[seat]),
        ...spotOf(lay, seat, 'deck'),
      },
      {
        key: `discard:${seat}`,
        label: `${whose(lay, seat)} discard pile`,
        cards: sideOf(view, seat).discard.map((card) => shownCard(view, card)),
        ...spotOf(lay, seat, 'discard'),
      },
    ]),
    zones: (Object.keys(ZONE_LABELS) as Zone[]).flatMap((zone) =>
      viewer === null
        ? []
        : { key: zoneKey(viewer, zone), label: `Your ${ZONE_LABELS[zone]}`, ...zoneOf(lay, viewer, zone) },
    ),
    arrows: arrows(lay),
    plates: [...seats.map((seat) => namePlate(lay, seat)), notice(lay, shape)],
  };
}
