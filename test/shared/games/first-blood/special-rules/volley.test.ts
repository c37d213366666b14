import { VOLLEY_RULES } from '../../../../../shared/games/first-blood/special-rules/volley';
import { apart, circle, piece, Skirmish, troop } from '../skirmish';
import { attackDice, attempt, rulings, statusOf, woundsOf } from './rulings';

const BOW = 'V3, Barrage 2 (12")';

rulings(VOLLEY_RULES, {
  'Armor Piercing': {
    says: 'removes a Block die for each low Hit',
    written: 'Armor Piercing 1',
    play: (rule) => apart(`${BOW}, ${rule}`, 'D2 W9').rolls(1, 2, 1, 1).volley(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  Barrage: {
    says: 'allows a Volley of X dice',
    written: 'Barrage 3 (4")',
    play: (rule) => attempt(apart(rule, 'W9').rolls(6, 6, 6), (fight) => fight.volley()),
    see: attackDice,
    with: 3,
    without: 0,
  },
  'Deadly Shot': {
    says: 'has a passed Resolve test rolled again',
    play: (rule) => apart(`${BOW}, ${rule}`, 'R3').rolls(1, 6, 3, 4).volley(),
    see: statusOf(1),
    with: 'slain',
    without: 'fighting',
  },
  Deft: {
    says: 're-rolls 6s',
    play: (rule) => apart(`${BOW}, ${rule}`, 'W9').rolls(6, 2, 4).volley(),
    see: woundsOf(1),
    with: 2,
    without: 1,
  },
  'Precise Shot': {
    says: 'cannot be Blocked on a 1',
    play: (rule) => apart(`${BOW}, ${rule}`, 'D1 W9').rolls(1, 6, 1).volley(),
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  'Rapid Volley': {
    says: 'adds a die for each 1',
    play: (rule) => apart(`${BOW}, ${rule}`, 'W9').rolls(1, 6, 5).volley(),
    see: woundsOf(1),
    with: 2,
    without: 1,
  },
  Sureshot: {
    says: 'shoots past a Brute and through a Forest, unobscured',
    play: (rule) => {
      const scene = { terrain: [piece('forest', circle(26, 20, 1))], dice: [2, 6] };
      const fight = new Skirmish(
        [troop(`${BOW}, ${rule}`, 20, 20)],
        [troop('W9', 28, 20), troop('Brute', 23, 20)],
        scene,
      );
      return attempt(fight, () => fight.volley());
    },
    see: woundsOf(1),
    with: 1,
    without: 0,
  },
  'Torrential Fire': {
    says: 'leaves the target only its Defense',
    play: (rule) => apart(`${BOW}, ${rule}`, 'E2 W9').rolls(3, 3, 1, 1).volley(),
    see: woundsOf(1),
    with: 2,
    without: 0,
  },
});
