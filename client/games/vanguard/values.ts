/** Power, critical and shield as badges, and as the sums that explain them. */
import { signed } from '../../../shared/engine/words';
import type { UnitView, Value } from '../../../shared/games/vanguard/types';
import type { Badge } from '../../table/cards/layout';

/** "Power 18000: 10000 printed, +8000 (Boost from Ash Squire)." */
export function explain(name: string, { total, parts: [printed, ...changes] }: Value): string {
  if (!printed || changes.length === 0) return `${name} ${total}, as printed.`;
  const reasons = changes.map(({ amount, reason }) => `${signed(amount)} (${reason})`);
  return `${name} ${total}: ${[`${printed.amount} printed`, ...reasons].join(', ')}.`;
}

function valueBadge(name: string, { total, parts }: Value, icon?: string): Badge {
  const change = total - (parts[0]?.amount ?? total);
  const badge = { text: String(total), label: `Current ${name} ${total}`, icon };
  if (change === 0) return badge;
  const arrow = change > 0 ? '▴' : '▾';
  return { ...badge, text: icon ? badge.text : `${total}${arrow}`, tone: change > 0 ? 'good' : 'bad' };
}

export function unitBadges(unit: UnitView): Badge[] {
  const badges = [valueBadge('power', unit.power), valueBadge('critical', unit.critical, 'round-star')];
  return unit.notes.length > 0
    ? [...badges, { text: '!', label: 'Under an effect', tone: 'magic', edge: 'top' }]
    : badges;
}

export function unitNotes(unit: UnitView): string[] {
  return [explain('Power', unit.power), explain('Critical', unit.critical), ...unit.notes];
}

export function shieldBadge(shield: Value): Badge {
  return { tone: 'magic', ...valueBadge('shield', shield, 'shield') };
}
