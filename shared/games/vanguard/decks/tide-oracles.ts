import type { Deck } from '../card';
import { clanWriter } from './clan';

const { unit, trigger, sentinel } = clanWriter('Tide Oracles');

export const tideOracles: Deck = {
  name: 'Tide Oracles',
  plan: 'Seers who read the top of the deck, draw deep, and outlast you behind a full hand.',
  starter: 'Rockpool Novice',
  entries: [
    unit(
      4,
      3,
      10000,
      { name: 'Moonpull Sibyl, Nerissa', race: 'Merfolk', icon: 'mermaid' },
      '[AUTO](VC):At the beginning of your battle phase, look at the top card of your deck, and put that card on the top or the bottom of your deck.',
      '[AUTO](VC):When this unit attacks, if the number of cards in your hand is three or greater, this unit gets [Power] +5000 until end of that battle.',
    ),
    unit(
      4,
      3,
      11000,
      { name: 'Leviathan of the Last Page', race: 'Sea Beast', icon: 'sea-serpent' },
      '[ACT](VC)[1/Turn]:[Counter-Blast 2] Draw two cards, choose a card from your hand, and put it on the bottom of your deck.',
      '[CONT](RC):This unit gets [Power] -1000.',
    ),
    unit(4, 2, 10000, { name: 'Trident Warden, Pell', race: 'Merfolk', icon: 'triton-head' }),
    unit(
      4,
      2,
      9000,
      { name: 'Pearl Diviner', race: 'Merfolk', icon: 'oyster-pearl' },
      "[AUTO](VC/RC):[Counter-Blast 1 & Soul-Blast 1] When this unit's attack hits, you may pay the cost. If you do, draw a card.",
    ),
    unit(
      3,
      2,
      8000,
      { name: 'Breakwater Tortoise', race: 'Sea Beast', icon: 'sea-turtle' },
      '[AUTO]:When this unit intercepts, this unit gets [Shield] +5000 until end of that battle.',
    ),
    unit(4, 1, 8000, { name: 'Current Runner', race: 'Sea Beast', icon: 'dolphin' }),
    unit(
      3,
      1,
      7000,
      { name: 'Inkwell Scribe', race: 'Sea Beast', icon: 'octopus' },
      '[AUTO]:When this unit is placed on (VC) or (RC), you may draw a card. If you do, choose a card from your hand, and put it into your soul.',
    ),
    unit(
      3,
      1,
      7000,
      { name: 'Lighthouse Adept, Oriel', race: 'Human', icon: 'lighthouse' },
      "[AUTO](RC):When this unit boosts, if the number of cards in your hand is greater than your opponent's, the boosted unit gets [Power] +2000 until end of that battle.",
    ),
    sentinel(4, { name: 'Nautilus Ward', race: 'Sea Beast', icon: 'nautilus-shell' }),
    unit(
      1,
      0,
      5000,
      { name: 'Rockpool Novice', race: 'Merfolk', icon: 'seahorse' },
      '[AUTO]:When a grade 1 <<Tide Oracles>> rides this unit, draw a card.',
    ),
    trigger('critical', { name: 'Omen Swordfish', race: 'Sea Beast', icon: 'shark-jaws' }),
    trigger('critical', { name: 'Stormglass Reader', race: 'Human', icon: 'crystal-ball' }),
    trigger('draw', { name: 'Drifting Lantern Jelly', race: 'Sea Beast', icon: 'jellyfish' }),
    trigger('heal', { name: 'Spring Tide Nurse', race: 'Merfolk', icon: 'holy-water' }),
  ],
};
