import type { Bot } from '../../../engine/game';
import { pick, shuffle } from '../../../engine/random';
import type { Vanguard } from '../state';
import { chooseMain, chooseRide } from './building';
import { chooseButton, chooseCircle, choosePick } from './choosing';
import { chooseAttack, chooseGuard } from './fighting';
import { readTable } from './table';

const normal: Bot<Vanguard> = {
  choose(view, decision) {
    const table = readTable(view, decision.seat);
    const { detail } = decision;
    switch (detail.kind) {
      case 'ride':
        return chooseRide(table, decision);
      case 'main':
        return chooseMain(table, decision);
      case 'attack':
        return chooseAttack(table, decision);
      case 'guard':
        return chooseGuard(table, decision);
      case 'pick':
        return choosePick(table, detail);
      case 'circle':
        return chooseCircle(table, decision, detail);
      case 'choice':
        return chooseButton(table, decision, detail);
    }
  },
};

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

export const bots = { normal, random };
