import { CLASH_RULES } from '../../../../../shared/games/first-blood/special-rules/clash';
import { engaged, Skirmish, troop } from '../skirmish';
import { attackDice, rulings, statusOf, woundsOf } from './rulings';

rulings(CLASH_RULES, {
  Bloodlust: {
    says: 'adds a die against two enemies',
    play: (rule) =>
      new Skirmish([troop(`A1, ${rule}`, 20, 20)], [troop('W9', 21.5, 20), troop('W9', 18.5, 20)]).rolls(6, 6).clash(),
    see: attackDice,
    with: 2,
    without: 1,
  },
  Cleave: {
    says: 'removes a Block die for each low Hit',
    written: 'Cleave 2',
    play: (rule) => engaged(`A4 C3, ${rule}`, 'D3 W9').rolls(1, 2, 5, 6, 1, 1, 1).clash(),
    see: woundsOf(1),
    with: 2,
    without: 0,
  },
  'Deadly Blades': {
    says: 'has a passed Resolve test rolled again',
    play: (rule) => engaged(rule, 'R3').rolls(1, 3, 4).clash(),
    see: statusOf(1),
    with: 'slain',
    without: 'fighting',
  },
  'Fiend Hunter': {
    says: 'makes an unblocked 1 two Wounds on a Brute',
    play: (rule) => engaged(`A3 C3, ${rule}`, 'D1 W9 Brute').rolls(1, 1, 2, 1).clash(),
    see: woundsOf(1),
    with: 3,
    without: 2,
  },
  'Flawless Strikes': {
    says: 'is not Blocked by an equal die',
    play: (rule) => engaged(`A2 C2, ${rule}`, 'D2 W9').rolls(2, 2, 2, 1).clash(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  Flurry: {
    says: 're-rolls 6s, once',
    play: (rule) => engaged(`A2 C2, ${rule}`, 'W9').rolls(6, 6, 3, 6, 3).clash(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  Opportunist: {
    says: 'keeps one more Hit against an Outnumbered enemy',
    play: (rule) =>
      new Skirmish([troop(rule, 20, 20), troop('', 23, 20)], [troop('W9', 21.5, 20)]).rolls(2, 3).clash(0, 2),
    see: woundsOf(2),
    with: 2,
    without: 1,
  },
  Overwhelm: {
    says: 'has Blocks of 1 rolled again',
    play: (rule) => engaged(rule, 'D1 W9').rolls(3, 1, 4).clash(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  'Quicksilver Strikes': {
    says: 'leaves the target only its Defense',
    play: (rule) => engaged(`A2 C2, ${rule}`, 'D1 E2 W9').rolls(3, 3, 1, 1).clash(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  'Relentless Blows': {
    says: 'adds a die for a 1, but not for an added 1',
    play: (rule) => engaged(`A1 C5, ${rule}`, 'W9').rolls(1, 1, 1).clash(),
    see: woundsOf(1),
    with: 2,
    without: 1,
  },
  Smite: {
    says: 'Breaks and Drives Back a target that Blocked its Hit',
    play: (rule) => engaged(rule, 'D1 W9').rolls(3, 1).clash(),
    see: (fight) => [fight.warrior(1).broken, fight.gap(0, 1)],
    with: [true, 2],
    without: [false, 0.5],
  },
  Trample: {
    says: 'adds a die against a smaller Warrior',
    play: (rule) => engaged(`A1 Brute, ${rule}`, 'W9').rolls(6, 6).clash(),
    see: attackDice,
    with: 2,
    without: 1,
  },
});
