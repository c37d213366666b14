// `npm run bench:readers`: what ten times the input costs each reader, as a ratio within one run.
import { findGame } from '../../shared/games/registry';

const lines = (count: number, line: (nth: number) => string) =>
  Array.from({ length: count }, (_, nth) => line(nth)).join('\n');

const ABILITY = '[AUTO](VC/RC):When this unit attacks, this unit gets [Power]+3000 until end of that battle.';

const INPUTS: [game: string, name: string, text: (size: number) => string][] = [
  [
    'first-blood',
    'profile sheet',
    (size) =>
      `Name,Type,Role,Points,M,V,C,A,W,R,D,E,CR,Special Rules\n${lines(size, (nth) => `Pikes ${nth},Infantry,Mainstay,90/20,5,1,2,1,1,2,2,0,3,"Shield, Cleave 2"`)}`,
  ],
  [
    'vanguard',
    'card pool',
    (size) =>
      `Name,Clan,Grade,Power,Shield,Text\n${lines(size, (nth) => `Knight ${nth},Wardens,1,7000,5000,"${ABILITY.replace('3000', String(1000 + nth))}"`)}`,
  ],
  ['vanguard', 'deck of unknown names', (size) => lines(size, (nth) => `1x Unheard-of Knight ${nth}th`)],
  [
    'firmament',
    'card pool',
    (size) => `Name,Type,Cost,Resource,Power\n${lines(size, (nth) => `Troll ${nth},Warrior,4 strength,1 mana,5`)}`,
  ],
  [
    'hero',
    'card pool',
    (size) => `Name,Type,Cost,Quick,Deed\n${lines(size, (nth) => `Hex ${nth},Spell,3,no,enemy (damage target 2)`)}`,
  ],
];

const SIZE = 45;

/** The quickest of several tries, which is the one that least else disturbed. */
function cost(game: string, text: string, entries: number) {
  const times = Array.from({ length: 12 }, () => {
    const started = performance.now();
    const { length } = findGame(game)!.lists.read({ name: 'input', text }, [], {}).entries;
    if (length !== entries) throw new Error(`The ${game} reader gave ${length} entries of ${entries}.`);
    return performance.now() - started;
  });
  return Math.min(...times);
}

const ratios = INPUTS.map(([game, name, text]) => {
  const large = cost(game, text(10 * SIZE), 10 * SIZE);
  const ratio = large / cost(game, text(SIZE), SIZE);
  console.log(
    `${game}, ${name}: ${10 * SIZE} rows take ${large.toFixed(1)} ms, ${ratio.toFixed(1)} times what ${SIZE} do`,
  );
  return ratio;
});
console.log(JSON.stringify({ worstRatio: Number(Math.max(...ratios).toFixed(1)) }));
