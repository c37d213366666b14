import type { Deck } from '../card';
import { clanWriter, FORERUNNER } from './clan';

const { unit, trigger, sentinel } = clanWriter('Cinder Brood');

export const cinderBrood: Deck = {
  name: 'Cinder Brood',
  plan: 'Dragons that burn away rear-guards, then feed on the empty field.',
  starter: 'Ember Hatchling',
  entries: [
    unit(
      4,
      3,
      11000,
      { name: 'Caldera Tyrant, Vorrakh', race: 'Dragon', icon: 'dragon-head' },
      '[CONT](VC/RC):Lord (If you have a unit of another clan, this unit cannot attack.)',
      "[ACT](VC):[Counter-Blast 2 & Soul-Blast 1] Choose one of your opponent's rear-guards, and retire it.",
    ),
    unit(
      4,
      3,
      10000,
      { name: 'Ashwing Matriarch', race: 'Dragon', icon: 'spiked-dragon-head' },
      '[AUTO](VC):When this unit attacks a vanguard, if the number of rear-guards your opponent has is two or less, this unit gets [Power] +3000/[Critical] +1 until end of that battle.',
      "[AUTO]:[Counter-Blast 2] When this unit is placed on (VC), you may pay the cost. If you do, choose one of your opponent's grade 1 or less rear-guards, and retire it.",
    ),
    unit(4, 2, 10000, { name: 'Basalt Drake', race: 'Dragon', icon: 'sea-dragon' }),
    unit(
      4,
      2,
      9000,
      { name: 'Pyre Wyvern, Skarn', race: 'Dragon', icon: 'wyvern' },
      "[AUTO](VC/RC):[Counter-Blast 2] When this unit's attack hits a vanguard, you may pay the cost. If you do, choose one of your opponent's grade 2 or less rear-guards, and retire it.",
    ),
    unit(
      3,
      2,
      9000,
      { name: 'Slagjaw Raider', race: 'Salamander', icon: 'lizardman' },
      '[AUTO](VC/RC):When this unit attacks a rear-guard, this unit gets [Power] +3000 until end of that battle.',
    ),
    unit(4, 1, 8000, { name: 'Furnace Skink', race: 'Salamander', icon: 'salamander' }),
    unit(
      4,
      1,
      7000,
      { name: 'Smoke Dancer, Ishka', race: 'Spirit', icon: 'ifrit' },
      "[AUTO](RC):During your turn, when an opponent's rear-guard is put into the drop zone, this unit gets [Power] +2000 until end of turn.",
    ),
    unit(
      3,
      1,
      7000,
      { name: 'Kindling Imp', race: 'Spirit', icon: 'imp-laugh' },
      "[AUTO](RC):[Soul-Blast 1] When an attack hits a vanguard during the battle that this unit boosted, you may pay the cost. If you do, choose one of your opponent's grade 0 rear-guards, and retire it.",
    ),
    sentinel(3, { name: 'Obsidian Scale, Tharn', race: 'Dragon', icon: 'dragon-shield' }),
    unit(1, 0, 5000, { name: 'Ember Hatchling', race: 'Dragon', icon: 'dinosaur-egg' }, FORERUNNER),
    trigger('critical', { name: 'Flashfire Whelp', race: 'Dragon', icon: 'dragon-breath' }),
    trigger('critical', { name: 'Meteor Caller', race: 'Spirit', icon: 'burning-meteor' }),
    trigger('draw', { name: 'Hoard Sniffer', race: 'Salamander', icon: 'gecko' }),
    trigger('heal', { name: 'Hearth Keeper, Oda', race: 'Spirit', icon: 'fire-bowl' }),
  ],
};
