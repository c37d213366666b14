import { seededRandom, shuffle } from '../../shared/engine/random';
import { MAIN_DECK, SIDE_DECK } from '../../shared/games/hero/content/decks';
import { HEROES } from '../../shared/games/hero/content/heroes';
import { hero } from '../../shared/games/hero/game';
import { READY_HEROES } from '../../shared/games/hero/lists';
import type { State } from '../../shared/games/hero/types';
import { Sitting } from '../support/sitting';
import { accountFor, judgeUse, nthPair, score } from './card-games';
import { count, judgeRate, type Tally, type Verdict } from './tally';

export function allCards({ players, hands, deck, graveyard, sideDeck, quests, spentQuests, waiting }: State) {
  return [
    ...players.flatMap(({ companions, equipment }) => [
      ...equipment,
      ...companions,
      ...companions.flatMap(({ buffs }) => buffs),
    ]),
    ...[hands.flat(), deck, graveyard, sideDeck, quests, spentQuests].flat(),
    ...waiting.flatMap(({ card }) => card ?? []),
  ];
}

export function playOne(tally: Tally, seed: number, levels: string[]) {
  const players = levels.length;
  const lists =
    players === 2 ? nthPair(READY_HEROES, seed) : shuffle([...READY_HEROES], seededRandom(seed)).slice(0, players);
  const setup = { seats: lists.map((list) => ({ name: list.name, list, bot: true })), options: {} };
  const brought = allCards(hero.rules.start(setup));
  const game = Sitting.begin(hero.rules, setup, seededRandom(`${levels} ${seed}`));
  game.playOut(
    levels.map((level) => hero.bots[level]!),
    seed,
    () => accountFor(allCards(game.state), brought),
  );
  const { fixed, round, result } = game.state;
  for (const event of game.events) {
    if (event.kind === 'quest' || event.kind === 'summon') count(tally, `used ${fixed.cards[event.card.def]!.name}`);
    if (event.kind === 'resolved' && event.action.kind !== 'attack') {
      count(tally, `used ${event.action.kind === 'ability' ? 'the ability of ' : ''}${event.action.name}`);
    }
  }
  game.state.players.forEach(({ sides }, seat) =>
    sides.forEach((side, card) => count(tally, `used ${fixed.heroes[seat]!.talents[card]![side]!.name}`)),
  );
  if (levels.includes('random')) return score(tally, 'normal against random', levels.indexOf('normal'), result!);
  count(tally, `games of ${players}`);
  count(tally, `rounds of ${players}`, round);
  if (round <= 12) count(tally, `short games of ${players}`);
  if (players === 2) lists.forEach(({ name }, seat) => score(tally, name, seat, result!));
}

export function soak(part: number, parts: number) {
  const tally: Tally = {};
  for (let seed = part; seed < 1000; seed += parts) {
    playOne(tally, seed, ['normal', 'normal']);
    if (seed < 250) for (const players of [3, 4, 5]) playOne(tally, seed, Array(players).fill('normal'));
    if (seed < 400) playOne(tally, seed, seed < 200 ? ['normal', 'random'] : ['random', 'normal']);
  }
  return tally;
}

export function judge(tally: Tally) {
  const verdict: Verdict = { lines: [], failures: [] };
  for (const players of [2, 3, 4, 5]) {
    const games = tally[`games of ${players}`]!;
    const short = (tally[`short games of ${players}`] ?? 0) / games;
    verdict.lines.push(
      `${games} games of ${players} last ${(tally[`rounds of ${players}`]! / games).toFixed(1)} rounds; ${Math.round(short * 100)}% end by round 12`,
    );
    if (players === 3 && short < 0.7) verdict.failures.push('Three-player games do not usually end by round 12.');
  }
  const cards = [...MAIN_DECK, ...SIDE_DECK].map(({ card }) => ({
    name: card.name,
    abilities: 'abilities' in card ? card.abilities : [],
  }));
  const talents = HEROES.flatMap((each) => each.talents.flat()).map(({ name, ability }) => ({
    name,
    abilities: [ability],
  }));
  const names = [...cards, ...talents].flatMap(({ name, abilities }) =>
    abilities.some(({ kind }) => ['active', 'dawn', 'death'].includes(kind)) ? [name, `the ability of ${name}`] : name,
  );
  judgeUse(verdict, tally, names, 'cards and abilities');
  for (const { name } of HEROES) judgeRate(verdict, tally, name, 0.35, 0.65);
  judgeRate(verdict, tally, 'normal against random', 0.9);
  return verdict;
}
