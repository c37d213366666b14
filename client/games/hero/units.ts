/** The tokens on heroes and companions, and the reasons for their numbers. */
import { isCompanion, nameOf, type Placed } from '../../../shared/games/hero/board';
import {
  armorOf,
  attackOf,
  type Derived,
  fullHealthOf,
  healthOf,
  heroStat,
  manaOf,
  shieldOf,
} from '../../../shared/games/hero/stats';
import type { Board, Event } from '../../../shared/games/hero/types';
import type { Badge } from '../../table/cards/layout';
import { ICONS } from './faces';

function explained(word: string, { total, parts }: Derived): string[] {
  return parts.length > 1
    ? [`${word} ${total}: ${parts.map(({ source, amount }) => `${source} ${amount}`).join(', ')}.`]
    : [];
}

export function unitBadges(board: Board, placed: Placed, event: Event | undefined): Badge[] {
  const { seat, unit } = placed;
  const [attack, health] = [attackOf(board, placed), Math.max(0, healthOf(board, placed))];
  const shield = shieldOf(board, seat, unit.handle).total;
  const badges: Badge[] = [
    {
      text: String(attack.total),
      label: `Attack ${attack.total}`,
      icon: ICONS.attack,
      tone: isCompanion(unit) && attack.parts.length > 1 ? 'gold' : 'plain',
    },
    {
      text: String(health),
      label: `Health ${health}, after ${unit.damage} damage`,
      icon: ICONS.health,
      tone: unit.damage > 0 ? 'bad' : 'good',
    },
  ];
  if (!isCompanion(unit)) {
    const [mana, armor] = [manaOf(board, seat), armorOf(board, seat)];
    badges.push({ text: String(mana), label: `Mana ${mana}`, icon: ICONS.mana, tone: 'magic', edge: 'top' });
    if (armor > 0) badges.push({ text: String(armor), label: `Armor ${armor}`, icon: ICONS.armor, edge: 'top' });
  } else if (unit.ward !== null)
    badges.push({ text: '', label: `Defends ${nameOf(board, unit.ward)}`, icon: 'guards', edge: 'top' });
  if (shield > 0)
    badges.push({ text: String(shield), label: `Defended for ${shield}`, icon: 'guards', tone: 'good', edge: 'top' });
  if ((event?.kind === 'damage' || event?.kind === 'heal') && event.unit === unit.handle) {
    const hurt = event.kind === 'damage';
    badges.push({
      text: `${hurt ? '−' : '+'}${event.amount}`,
      label: event.text ?? '',
      tone: hurt ? 'bad' : 'good',
      edge: 'top',
    });
  }
  return badges;
}

export function unitNotes(board: Board, placed: Placed): string[] {
  const { seat, unit } = placed;
  const shield = shieldOf(board, seat, unit.handle);
  return [
    ...explained('Attack', attackOf(board, placed)),
    ...explained('Full health', fullHealthOf(board, placed)),
    ...(isCompanion(unit)
      ? []
      : [
          ...explained('Full mana', heroStat(board, seat, 'mana')),
          ...explained('Full armor', heroStat(board, seat, 'armor')),
        ]),
    ...(unit.damage > 0 ? [`It has taken ${unit.damage} damage.`] : []),
    ...shield.parts.map(({ source, amount }) => `${source} defends it for ${amount}.`),
    ...(isCompanion(unit) && unit.ward !== null ? [`It defends ${nameOf(board, unit.ward)}.`] : []),
    ...(unit.attacked ? ['It has attacked this turn.'] : []),
  ];
}
