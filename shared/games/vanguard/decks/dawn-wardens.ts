import type { Deck } from '../card';
import { clanWriter, FORERUNNER } from './clan';

const { unit, trigger, sentinel } = clanWriter('Dawn Wardens');

export const dawnWardens: Deck = {
  name: 'Dawn Wardens',
  plan: 'Knights who call each other from the deck, and grow stronger as the ranks fill.',
  starter: 'Lantern Page, Wick',
  entries: [
    unit(
      4,
      3,
      11000,
      { name: 'Sunrise Marshal, Aurelie', race: 'Human', icon: 'visored-helm' },
      '[CONT](VC):During your turn, this unit gets [Power] +1000 for each of your <<Dawn Wardens>> rear-guards.',
      '[AUTO]:[Counter-Blast 2] When this unit is placed on (VC), you may pay the cost. If you do, search your deck for up to one grade 2 or less <<Dawn Wardens>>, call it to (RC), and shuffle your deck.',
    ),
    unit(
      4,
      3,
      11000,
      { name: 'Gilded Griffin, Halcyon', race: 'Beast', icon: 'griffin-symbol' },
      '[AUTO](VC)[Limit-Break 4]:When this unit attacks a vanguard, all of your <<Dawn Wardens>> rear-guards in the front row get [Power] +3000 until end of turn.',
      '[AUTO](RC):When this unit is boosted by a <<Dawn Wardens>>, this unit gets [Power] +1000 until end of that battle.',
    ),
    unit(4, 2, 10000, { name: 'Rampart Knight, Osric', race: 'Human', icon: 'mounted-knight' }),
    unit(
      4,
      2,
      9000,
      { name: 'Banner Captain, Maren', race: 'Human', icon: 'knight-banner' },
      '[AUTO](VC/RC):When this unit attacks, if the number of other <<Dawn Wardens>> rear-guards you have is three or more, this unit gets [Power] +3000 until end of that battle.',
    ),
    unit(
      3,
      2,
      9000,
      { name: 'Hornblower of the Pass', race: 'Human', icon: 'hunting-horn' },
      "[AUTO](VC/RC):[Counter-Blast 1] When this unit's attack hits a vanguard, you may pay the cost. If you do, look at three cards from the top of your deck, search for up to one grade 1 or less <<Dawn Wardens>> from among them, call it to an open (RC), and shuffle your deck.",
    ),
    unit(4, 1, 8000, { name: 'Pikeman of First Light', race: 'Human', icon: 'pikeman' }),
    unit(
      4,
      1,
      7000,
      { name: 'Muster Sergeant, Brann', race: 'Human', icon: 'swordman' },
      '[AUTO]:When this unit is placed on (RC), choose another of your <<Dawn Wardens>> in the same column as this unit, and that unit gets [Power] +2000 until end of turn.',
    ),
    unit(
      3,
      1,
      6000,
      { name: 'Daybreak Hound', race: 'Beast', icon: 'wolf-howl' },
      '[AUTO](RC):When this unit boosts a <<Human>>, the boosted unit gets [Power] +3000 until end of that battle.',
    ),
    sentinel(3, { name: 'Aegis Bearer, Solveig', race: 'Human', icon: 'templar-shield' }),
    unit(1, 0, 5000, { name: 'Lantern Page, Wick', race: 'Human', icon: 'lantern-flame' }, FORERUNNER),
    trigger('critical', { name: 'Sunlance Rider', race: 'Human', icon: 'cavalry' }),
    trigger('critical', { name: 'Noon Falcon', race: 'Beast', icon: 'eagle-emblem' }),
    trigger('draw', { name: 'Herald of the Watch', race: 'Human', icon: 'scroll-unfurled' }),
    trigger('heal', { name: 'Chaplain of Morning Dew', race: 'Human', icon: 'holy-grail' }),
  ],
};
