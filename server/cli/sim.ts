import { existsSync, openSync, closeSync, writeFileSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { defaultOptions, type Game, type GameTypes } from '../../shared/engine/game';
import { type Source, Unreadable } from '../../shared/engine/list-rules';
import { must } from '../../shared/engine/value';
import { counted } from '../../shared/engine/words';
import { checkSeatCount, chosenLevel, chosenOptions } from '../../shared/match/seating';
import { type Entrant, type Played, simulate, type Tally } from '../../shared/match/simulate';
import { EXIT, type Exit, fileTrouble, gameNamed, problemLine, readSource, type Terminal } from './terminal';

export interface SimOptions {
  games: number;
  seed: string;
  bots?: string[];
  lists?: string[];
  cards?: string[];
  option?: string[];
  record?: string;
  json?: boolean;
}

type List = GameTypes['list'];

/** Null if the file was read but cannot be played. A list that is only illegal is played, with a warning. */
function listFrom({ warn }: Terminal, game: Game, path: string, pools: Source[], ready: List[]): List | null {
  const shipped = ready.find(({ name }) => name.toLowerCase() === path.toLowerCase());
  if (shipped && !existsSync(path)) return shipped;
  const { kind, list, problems } = game.lists.read(readSource(path), pools, {});
  for (const problem of problems) warn(problemLine(path, problem));
  if (!list)
    warn(
      kind === 'pool'
        ? `${path} is a pool to look names up in, not a ${game.lists.noun}.`
        : `${path} cannot be played as it is.`,
    );
  return list;
}

function report(
  { say }: Terminal,
  entrants: Entrant[],
  { games, wins, draws, decisions }: Tally,
  seconds: number,
): void {
  const labels = entrants.map(({ bot, list }) => `${list.name} (${bot})`);
  const width = Math.max(...labels.map((label) => label.length));
  const row = (label: string, count: number): void =>
    say(
      `${label.padEnd(width)}  ${String(count).padStart(String(games).length)}  ${((100 * count) / games).toFixed(0).padStart(3)}%`,
    );
  labels.forEach((label, at) => row(label, must(wins[at])));
  row('Draws', draws);
  say(`${counted(games, 'game')}, ${counted(decisions, 'decision')}, ${seconds.toFixed(1)} s`);
}

/** Finds out before the games are played, and leaves an existing file as it is. */
function requireWritable(path: string): void {
  try {
    closeSync(openSync(path, 'a'));
  } catch (error) {
    throw new Unreadable(`Cannot write ${path}: ${fileTrouble(error)}.`);
  }
}

export function sim(terminal: Terminal, id: string, options: SimOptions): Exit {
  const game = gameNamed(terminal.games, id);
  const wanted = (options.option ?? []).map((pair) => [pair.split('=')[0] ?? '', pair.split('=')[1] ?? ''] as const);
  const chosen = chosenOptions(game, defaultOptions(game), Object.fromEntries(wanted));
  const count = options.bots?.length ?? options.lists?.length ?? game.seats.min;
  checkSeatCount(game, count);
  if (options.lists && options.lists.length !== count) {
    throw new Unreadable(
      `There are ${counted(count, 'bot')} but ${counted(options.lists.length, 'list')}. Give one list for each bot.`,
    );
  }
  if (game.rules.seatLate) throw new Unreadable(`${game.title} never ends, so bots cannot play it out.`);
  const levels = Array.from({ length: count }, (_, at) =>
    chosenLevel(game, options.bots?.[at], Object.keys(game.bots)),
  );

  const ready = game.lists.ready(chosen);
  const pools = (options.cards ?? []).map(readSource);
  const lists = options.lists?.map((path) => listFrom(terminal, game, path, pools, ready));
  if (lists?.includes(null)) return EXIT.problems;
  const entrants = levels.map((bot, at) => ({ bot, list: must(lists?.[at] ?? ready[at % ready.length]) }));
  if (options.record) requireWritable(options.record);

  // It draws on stderr, and only on a terminal.
  const bar = new SingleBar({ format: '{bar} {value}/{total} games, {eta_formatted} left', clearOnComplete: true });
  const began = performance.now();
  let last: Played | undefined;
  let tally: Tally;
  bar.start(options.games, 0);
  try {
    const onGame = (played: Played): void => {
      last = played;
      bar.increment();
    };
    tally = simulate(game, { seats: entrants, options: chosen, seed: options.seed, games: options.games, onGame });
  } finally {
    bar.stop();
  }
  const seconds = Math.round(performance.now() - began) / 1000;

  if (options.record) writeFileSync(options.record, JSON.stringify(must(last).record()));
  if (options.json) terminal.say(JSON.stringify({ ...tally, seconds }));
  else report(terminal, entrants, tally, seconds);
  return EXIT.success;
}
