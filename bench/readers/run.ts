// `npm run bench:readers`: what ten times the input costs each reader, in CPU time, so that other load hardly shows.
import { findGame } from '../../shared/games/registry';
import { textSource } from '../../shared/lists/decode';
import { type Input, INPUTS } from './inputs';

const [SMALL, LARGE] = [200, 2000];
const ROUNDS = 7;

/** Milliseconds for one reading. Each size reads the same amount in all, so that both pay alike for garbage. */
function cost({ game, name, text, entries }: Input, size: number) {
  const [file, readings] = [text(size), LARGE / size];
  const started = process.cpuUsage();
  for (let reading = 0; reading < readings; reading++) {
    const { length } = findGame(game)!.lists.read(textSource('input', file), [], {}).entries;
    if (length !== (entries ?? size)) throw new Error(`${game}, ${name}: ${length} entries of ${entries ?? size}.`);
  }
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / readings;
}

const ratios = INPUTS.map((input) => {
  // The least of the rounds leaves out those in which the code was still being compiled.
  const rounds = Array.from({ length: ROUNDS }, () => ({ small: cost(input, SMALL), large: cost(input, LARGE) }));
  const least = (size: 'small' | 'large') => Math.min(...rounds.map((round) => round[size]));
  const ratio = least('large') / least('small');
  console.log(
    `${input.game}, ${input.name}: ${LARGE} take ${least('large').toFixed(1)} ms, ${ratio.toFixed(1)} times what ${SMALL} do`,
  );
  return ratio;
});
console.log(JSON.stringify({ worstRatio: Number(Math.max(...ratios).toFixed(1)) }));
