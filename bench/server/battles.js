// The First Blood battles that the benchmark replays, recorded from bots when it starts.
import { defaultOptions } from '../../shared/engine/game';
import { firstBlood } from '../../shared/games/first-blood/game';
import { playGame } from '../../shared/match/simulate';

const WARRIORS = 43;

function sizeOf(lists) {
  const seats = lists.map((list) => ({ name: list.name, list, bot: true }));
  return firstBlood.rules.start({ seats, options: defaultOptions(firstBlood) }).warriors.length;
}

/** Between the pairs of ready warbands that come nearest to 43 Warriors. */
export function recordBattles(count) {
  const ready = firstBlood.lists.ready(defaultOptions(firstBlood));
  const pairs = ready.flatMap((one, at) => ready.slice(at).map((other) => [one, other]));
  pairs.sort((one, other) => Math.abs(sizeOf(one) - WARRIORS) - Math.abs(sizeOf(other) - WARRIORS));
  return pairs.slice(0, count).map((lists, seed) => {
    const { start, moves, seals } = playGame(firstBlood, {
      seats: lists.map((list) => ({ bot: 'normal', list })),
      seed,
    }).record();
    return { lists, start, secret: seals[0].secret, answers: moves.slice(1).map(({ cause }) => cause) };
  });
}
