import { bots } from '../../shared/games/vanguard/bots';
import { DECKS } from '../../shared/games/vanguard/decks';
import { abilityNames, playGame } from '../shared/games/vanguard/bot-game';
import { count, judgeRate, type Tally, type Verdict } from './tally';

const MIRROR_GAMES = 1008;
const RANDOM_GAMES = 240;
const PAIRS = DECKS.flatMap((one) => DECKS.filter((other) => other !== one).map((other) => [one, other]));

export function soak(part: number, parts: number): Tally {
  const tally: Tally = {};
  for (let game = part; game < MIRROR_GAMES + RANDOM_GAMES; game += parts) {
    const decks = PAIRS[game % PAIRS.length]!;
    const even = game < MIRROR_GAMES;
    const { winner, used, state } = playGame(decks, [bots.normal, even ? bots.normal : bots.random], game);
    const names = even ? decks.map(({ name }) => name) : ['normal against random'];
    names.forEach((name, seat) => {
      count(tally, `played ${name}`);
      if (winner === seat) count(tally, `won ${name}`);
    });
    for (const ability of used) count(tally, `used ${ability}`);
    if (even) count(tally, 'turns', state.turn);
    count(tally, `ended by ${state.ending}`);
  }
  return tally;
}

export function judge(tally: Tally): Verdict {
  const abilities = abilityNames(DECKS);
  const unused = abilities.filter((ability) => !tally[`used ${ability}`]);
  const verdict: Verdict = {
    lines: [
      `${MIRROR_GAMES + RANDOM_GAMES} games ended with every card accounted for, ${tally['ended by deck-out'] ?? 0} of them by deck-out`,
      `${abilities.length - unused.length} of ${abilities.length} abilities were used`,
      `a game between normal bots lasts ${((tally.turns ?? 0) / MIRROR_GAMES).toFixed(1)} turns`,
    ],
    failures: unused.map((ability) => `never used: ${ability}`),
  };
  judgeRate(verdict, tally, 'normal against random', 0.9);
  for (const { name } of DECKS) judgeRate(verdict, tally, name, 0.4, 0.6);
  return verdict;
}
