// Rules of thumb, read straight from the view.

import type { Bot } from '../../../../engine/game';
import type { Vanguard } from '../../state';
import { readTable } from '../table';
import { chooseMain, chooseRide } from './building';
import { chooseButton, chooseCircle, choosePick } from './choosing';
import { chooseAttack, chooseGuard } from './fighting';

export const normal: Bot<Vanguard> = {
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
