import type { Bot } from '../../../engine/game';
import { pick } from '../../../engine/random';
import { playerOf } from '../board';
import type { Hero } from '../types';

/** Any legal answer, with sets of defenders that are not among the listed options too. */
export const random: Bot<Hero> = {
  choose(view, { seat, detail, options }, dice) {
    if (detail.kind !== 'defenders') return pick(options, dice).answer;
    const companions = playerOf(view, seat).companions.map(({ handle }) => handle);
    const defenders = companions.filter(() => dice.below(2) === 0);
    const wards = [seat, ...companions.filter((handle) => !defenders.includes(handle))];
    return { kind: 'defend', defenders: defenders.map((defender) => ({ defender, ward: pick(wards, dice) })) };
  },
};
