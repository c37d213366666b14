import type { Bot } from '../../../engine/game';
import { pick, shuffle } from '../../../engine/random';
import type { Vanguard } from '../state';
import { easy } from './easy';
import { hard } from './hard';
import { normal } from './normal';

const random: Bot<Vanguard> = {
  choose(_view, { detail, options }, chance) {
    if (detail.kind !== 'pick' || detail.max <= 1) return pick(options, chance).answer;
    const count = detail.min + chance.below(detail.max - detail.min + 1);
    return {
      kind: 'pick',
      cards: shuffle(
        detail.cards.map(({ handle }) => handle),
        chance,
      ).slice(0, count),
    };
  },
};

export const bots = { easy, normal, hard, random };
