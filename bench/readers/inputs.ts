// Files of any size for each reader. Some grow by their number of lines, and some by the length of one.

export interface Input {
  game: string;
  name: string;
  text: (size: number) => string;
  /** How many entries the reading must have, where that is not the size. */
  entries?: number;
}

const many = (size: number, item: (nth: number) => string, joint = '\n') =>
  Array.from({ length: size }, (_, nth) => item(nth)).join(joint);

const PROFILES = 'Name,Type,Role,Points,M,V,C,A,W,R,D,E,CR,Special Rules';
const PIKES = 'Infantry,Mainstay,90/20,5,1,2,1,1,2,2,0,3';
const ability = (nth: number) =>
  `[AUTO](VC/RC):When this unit attacks, this unit gets [Power]+${1000 + nth} until end of that battle.`;
const knight = (name: string, nth: number) =>
  JSON.stringify({ name, clan: 'Wardens', grade: 1, power: 7000, shield: 5000, effect: ability(nth) });

export const INPUTS: Input[] = [
  {
    game: 'first-blood',
    name: 'profile sheet',
    text: (size) => `${PROFILES}\n${many(size, (nth) => `Pikes ${nth},${PIKES},"Shield, Cleave 2"`)}`,
  },
  {
    game: 'first-blood',
    name: 'one line, repeated',
    text: (size) => many(size, () => '* Lord Marshal [120]: Tower Plate'),
    entries: 1,
  },
  {
    game: 'first-blood',
    name: 'army text of unknown names',
    text: (size) => `=== First Blood ===\n${many(size, (nth) => `* Unheard-of Pikes ${nth}th (6) [120]: Leader`)}`,
  },
  {
    game: 'first-blood',
    name: 'one cell of unknown rules',
    text: (size) => `${PROFILES}\nPikes,${PIKES},"${many(size, (nth) => `Mire Walker ${nth}`, ', ')}"`,
    entries: 1,
  },
  {
    game: 'vanguard',
    name: 'card pool as a sheet',
    text: (size) =>
      `Name,Clan,Grade,Power,Shield,Text\n${many(size, (nth) => `Knight ${nth},Wardens,1,7000,5000,"${ability(nth)}"`)}`,
  },
  {
    game: 'vanguard',
    name: 'card pool as JSON',
    text: (size) => `[${many(size, (nth) => knight(`Knight ${nth}`, nth), ',\n')}]`,
  },
  {
    game: 'vanguard',
    name: 'printings of one name',
    text: (size) => `[${many(size, (nth) => knight('Knight', nth), ',\n')}]`,
  },
  { game: 'vanguard', name: 'deck of unknown names', text: (size) => many(size, (nth) => `1x Unheard-of ${nth}th`) },
  {
    game: 'vanguard',
    name: 'Cockatrice deck',
    text: (size) =>
      `<cockatrice_deck><zone name="main">${many(size, (nth) => `<card number="1" name="Unheard-of ${nth}th"/>`)}</zone></cockatrice_deck>`,
  },
  {
    game: 'firmament',
    name: 'card pool',
    text: (size) => `Name,Type,Cost,Resource,Power\n${many(size, (nth) => `Troll ${nth},Warrior,4 strength,1 mana,5`)}`,
  },
  { game: 'firmament', name: 'deck of unknown names', text: (size) => many(size, (nth) => `1x Unheard-of ${nth}th`) },
  {
    game: 'hero',
    name: 'card pool',
    text: (size) =>
      `Name,Type,Cost,Quick,Deed\n${many(size, (nth) => `Hex ${nth},Spell,3,no,enemy (damage target 2)`)}`,
  },
];
