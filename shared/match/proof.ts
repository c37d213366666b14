// Making a record, and checking that its dice and shuffles are the ones that its secrets dictate.
import { counted } from '../engine/words';
import { fingerprint, KeyedDice } from './dice';
import { type Draws, type MatchRecord, type Move, RECORD_FORMAT, type Seal } from './record';

const MOST_PROBLEMS = 20;

type Contents = Omit<MatchRecord, 'musterhall' | 'format' | 'digest'>;

export interface Verdict {
  ok: boolean;
  /** How many draws were checked: one for each die, and one for each step of a shuffle. */
  rolls: number;
  /** Draws under a secret that an endless table has not revealed yet. */
  sealed: number;
  problems: string[];
}

/** What a player's browser saw and gave before the match, which the record must agree with. */
export interface Witness {
  commitment: string;
  entropy?: string;
}

function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function digestOf({ game, options, seats, start, moves, seals, result }: Contents): string {
  return fingerprint(JSON.stringify({ game, options, seats, start, moves, seals, result }, sortedKeys));
}

export function recordOf(contents: Contents): MatchRecord {
  return { musterhall: 'record', format: RECORD_FORMAT, ...contents, digest: digestOf(contents) };
}

function sealProblems({ seals, result }: MatchRecord, witness?: Witness): string[] {
  const problems: string[] = [];
  if (seals.some(({ secret, commitment }) => secret !== null && fingerprint(secret) !== commitment)) {
    problems.push('The revealed secret is not the one that was committed to.');
  }
  if (result && seals.some(({ secret }) => secret === null)) problems.push('The secret has not been revealed.');
  if (!witness) return problems;
  const { commitment, entropy } = witness;
  const seen = seals.filter((seal) => seal.commitment === commitment);
  if (seen.length === 0) problems.push('The commitment is not the one that this browser was shown.');
  else if (entropy && !seen.some(({ contributions }) => contributions.includes(entropy))) {
    problems.push("This browser's part in the dice was left out.");
  }
  return problems;
}

function drawProblem({ counter, ranges, values }: Draws, seal: Seal, secret: string): string | undefined {
  const dice = new KeyedDice({ ...seal, secret }, counter);
  const wrong = ranges.findIndex((range, at) => dice.below(range) !== values[at]);
  return wrong < 0 ? undefined : `draw ${counter + wrong} is not what the secret gives`;
}

function rollProblem({ told, draws }: Move): string | undefined {
  const rolls = told.flatMap(({ event, others }) => [...(event.rolls ?? []), ...(others?.rolls ?? [])]);
  const wrong = rolls.find(({ faces, sides, counter }) => {
    const first = counter - (draws?.counter ?? 0);
    return faces.some((face, at) => draws?.ranges[first + at] !== sides || draws.values[first + at] !== face - 1);
  });
  return wrong && `the roll of ${wrong.faces.join(', ')} is not what was drawn`;
}

export function verifyRecord(record: MatchRecord, witness?: Witness): Verdict {
  const problems = sealProblems(record, witness);
  let [counter, sealed] = [0, 0];
  record.moves.forEach((move, index) => {
    const found = [rollProblem(move)];
    const { draws } = move;
    if (draws) {
      const seal = record.seals.findLast((candidate) => candidate.counter <= draws.counter);
      if (draws.counter !== counter || draws.ranges.length !== draws.values.length)
        found.push('draws are missing or repeated');
      if (!seal) found.push('no secret covers its draws');
      else if (seal.secret === null) sealed += draws.values.length;
      else found.push(drawProblem(draws, seal, seal.secret));
      counter = draws.counter + draws.values.length;
    }
    for (const problem of found) if (problem) problems.push(`Move ${index}: ${problem}.`);
  });
  if (digestOf(record) !== record.digest) problems.push('The record has been changed since it was made.');
  if (sealed > 0 && sealed === counter) problems.push('The secret has not been revealed yet.');

  const more = problems.splice(MOST_PROBLEMS).length;
  if (more > 0) problems.push(`And ${counted(more, 'more problem')}.`);
  return { ok: problems.length === 0, rolls: counter - sealed, sealed, problems };
}
