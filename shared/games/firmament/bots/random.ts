import type { Bot } from '../../../engine/game';
import { pick, shuffle } from '../../../engine/random';
import type { Firmament } from '../types';

/** Any legal answer, with attackers, blocks and orders that are not among the listed options too. */
export const random: Bot<Firmament> = {
  choose(_view, { detail, options }, dice) {
    const some = <Item>(items: Item[]): Item[] => items.filter(() => dice.below(2) === 0);
    if (detail.kind === 'order') return { kind: 'order', blockers: shuffle([...detail.blockers], dice) };
    if (detail.kind === 'blockers') {
      return {
        kind: 'block',
        blocks: some(detail.blockers).map((blocker) => ({ blocker, attack: pick(detail.attacks, dice) })),
      };
    }
    const { answer } = pick(options, dice);
    return answer.kind === 'attack' && dice.below(2) === 0
      ? { kind: 'attack', warriors: some(answer.warriors) }
      : answer;
  },
};
