import type { Deck } from '../card';
import { clanWriter, FORERUNNER } from './clan';

const { unit, trigger, sentinel } = clanWriter('Iron Carnival');

export const ironCarnival: Deck = {
  name: 'Iron Carnival',
  plan: 'Clockwork performers who stand up for an encore, so the attacks keep coming.',
  starter: 'Wind-up Usher',
  entries: [
    unit(
      4,
      3,
      11000,
      { name: 'Ringmaster Mainspring', race: 'Automaton', icon: 'robot-golem' },
      '[AUTO](VC):[Counter-Blast 1] When this unit attacks a vanguard, you may pay the cost. If you do, choose one of your [Rest] <<Iron Carnival>> rear-guards in the front row, [Stand] it, and that unit gets [Power] +5000 until end of turn.',
      '[CONT](RC):This unit gets [Power] -1000.',
    ),
    unit(
      4,
      3,
      11000,
      { name: 'Big Top Colossus', race: 'Automaton', icon: 'mecha-head' },
      '[AUTO](VC):At the beginning of your main phase, [Soul-Charge 1].',
      '[AUTO](VC):[Soul-Blast 3] When this unit attacks a vanguard, you may pay the cost. If you do, this unit gets [Power] +5000/[Critical] +1 until end of that battle.',
    ),
    unit(4, 2, 10000, { name: 'Piston Strongman', race: 'Automaton', icon: 'strong-man' }),
    unit(
      4,
      2,
      9000,
      { name: 'Encore Acrobat, Zigzag', race: 'Automaton', icon: 'acrobatic' },
      '[AUTO](RC):During your battle phase, when this unit becomes [Stand], this unit gets [Power] +3000 until end of turn.',
    ),
    unit(
      3,
      2,
      9000,
      { name: 'Finale Cannoneer', race: 'Human', icon: 'human-cannonball' },
      '[AUTO](VC/RC):When this unit attacks, if it is the third battle of that turn or more, this unit gets [Power] +3000 until end of that battle.',
    ),
    unit(4, 1, 8000, { name: 'Brass Juggler', race: 'Automaton', icon: 'juggler' }),
    unit(
      4,
      1,
      7000,
      { name: 'Key Turner, Tock', race: 'Automaton', icon: 'clockwork' },
      "[AUTO](RC):When your vanguard's drive check reveals a grade 3 <<Iron Carnival>>, [Stand] this unit.",
    ),
    unit(
      3,
      1,
      7000,
      { name: 'Oilcan Clown', race: 'Human', icon: 'clown' },
      '[AUTO](RC):When an attack hits during the battle that this unit boosted, choose a card from your damage zone, and turn it face up.',
    ),
    sentinel(3, { name: 'Safety Net Spinner', race: 'Automaton', icon: 'spider-bot' }),
    unit(1, 0, 5000, { name: 'Wind-up Usher', race: 'Automaton', icon: 'vintage-robot' }, FORERUNNER),
    trigger('critical', { name: 'Knife Wheel', race: 'Automaton', icon: 'thrown-knife' }),
    trigger('stand', { name: 'Jack-in-the-Gearbox', race: 'Automaton', icon: 'jester-hat' }),
    trigger('draw', { name: 'Fortune Machine', race: 'Automaton', icon: 'card-joker' }),
    trigger('heal', { name: 'Tinker of the Sideshow', race: 'Human', icon: 'auto-repair' }),
  ],
};
