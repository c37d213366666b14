/** What the combat on the table would do, in words. */
import { listed } from '../../../shared/engine/words';
import { defOf, enemyOf, sideOf } from '../../../shared/games/firmament/board';
import type { CombatOutcome } from '../../../shared/games/firmament/outcome';
import type { View } from '../../../shared/games/firmament/types';

export function previewLines(
  view: View,
  { toHero, destroyed }: CombatOutcome,
  whose: (seat: number) => string,
): string[] {
  const defender = enemyOf(view.active);
  const left = Math.max(0, sideOf(view, defender).hp - toHero);
  const dead = view.sides.flatMap(({ warriors }) => warriors.filter(({ handle }) => destroyed.includes(handle)));
  const names = dead.length > 2 ? `${dead.length} warriors` : listed(dead.map((card) => defOf(view, card).name));
  return [
    `${whose(defender)} hero takes ${toHero}${toHero === 0 ? '' : left > 0 ? `, leaving ${left}` : ' and falls'}.`,
    ...(dead.length > 0 ? [`${names} ${dead.length === 1 ? 'dies' : 'die'}.`] : []),
  ];
}
