import { CARDS } from '../../shared/games/firmament/content/cards';
import { HEROES } from '../../shared/games/firmament/content/decks';
import { firmament } from '../../shared/games/firmament/game';
import type { State } from '../../shared/games/firmament/types';
import { Sitting } from '../support/sitting';
import { seededRandom } from '../../shared/engine/random';
import { accountFor, judgeUse, nthPair, score } from './card-games';
import { count, judgeRate, type Tally, type Verdict } from './tally';

const FORMATS = ['full', 'first'];

export function allCards({ sides, hands, decks, attacks, fixed }: State) {
  return [
    ...sides.flatMap(({ resources, pages, warriors, discard }) => [...resources, ...pages, ...warriors, ...discard]),
    ...hands.flat(),
    ...decks.flat(),
    ...attacks.flatMap((attack) => [
      ...attack.defenses,
      ...(fixed.cards[attack.def]!.type === 'attack' ? [attack] : []),
    ]),
  ];
}

export function playOne(tally: Tally, seed: number, format: string, levels: string[]) {
  const lists = nthPair(firmament.lists.ready({ format }), seed);
  const setup = { seats: lists.map((list) => ({ name: list.name, list, bot: true })), options: { format } };
  const brought = allCards(firmament.rules.start(setup));
  const game = Sitting.begin(firmament.rules, setup, seededRandom(`${format} ${levels} ${seed}`));
  game.playOut(
    levels.map((level) => firmament.bots[level]!),
    seed,
    () => accountFor(allCards(game.state), brought),
  );
  for (const event of game.events) {
    if (event.kind === 'play') count(tally, `used ${game.state.fixed.cards[event.card.def]!.name}`);
    if (event.kind === 'page') count(tally, `used the ability of ${game.state.fixed.cards[event.card.def]!.name}`);
    if (event.kind === 'hero') count(tally, `used ${lists[event.seat!]!.hero.name}`);
  }
  const result = game.state.result!;
  count(tally, 'games');
  count(tally, 'turns', game.state.turn);
  if (levels.includes('random')) return score(tally, 'normal against random', levels.indexOf('normal'), result);
  lists.forEach(({ name }, seat) => score(tally, `${name} (${format})`, seat, result));
  score(tally, 'the starting player', (game.state.active + game.state.turn + 1) % 2, result);
}

export function soak(part: number, parts: number) {
  const tally: Tally = {};
  for (let seed = part; seed < 1200; seed += parts) {
    for (const format of FORMATS) playOne(tally, seed, format, ['normal', 'normal']);
    if (seed < 480) playOne(tally, seed, 'full', seed < 240 ? ['normal', 'random'] : ['random', 'normal']);
  }
  return tally;
}

export function judge(tally: Tally) {
  const verdict: Verdict = {
    lines: [`${tally.games} games, of ${(tally.turns! / tally.games!).toFixed(1)} turns on average`],
    failures: [],
  };
  const tapped = CARDS.filter((card) => card.type === 'page' && card.gift.kind === 'tap').map(
    ({ name }) => `the ability of ${name}`,
  );
  judgeUse(verdict, tally, [...[...CARDS, ...HEROES].map(({ name }) => name), ...tapped], 'cards and abilities');
  for (const format of FORMATS) {
    for (const { name } of firmament.lists.ready({ format }))
      judgeRate(verdict, tally, `${name} (${format})`, 0.35, 0.65);
  }
  judgeRate(verdict, tally, 'the starting player', 0);
  judgeRate(verdict, tally, 'normal against random', 0.9);
  return verdict;
}
