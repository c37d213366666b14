// Making a record, and checking that its dice and shuffles are the ones that its secrets dictate.
import { equal } from '../engine/value';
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
  entropy: string;
}

function sortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The SHA-256 of a value as JSON, with its keys sorted. */
export function checksum(value: object): string {
  return fingerprint(JSON.stringify(value, sortedKeys));
}

function digestOf({ game, options, seats, lists, start, moves, seals, result }: Contents): string {
  return checksum({ game, options, seats, lists, start, moves, seals, result });
}

export function recordOf(contents: Contents): MatchRecord {
  return { musterhall: 'record', format: RECORD_FORMAT, ...contents, digest: digestOf(contents) };
}

/** A server that could add a contribution of its own, or put them in any order, could try keys until it liked one. */
function isPadded({ contributions }: Seal, people: number): boolean {
  return contributions.length > people || !equal(contributions, [...new Set(contributions)].sort());
}

function sealProblems({ seals, seats, result }: MatchRecord): string[] {
  const problems: string[] = [];
  const people = seats.filter(({ bot }) => bot === null).length;
  if (seals.some(({ secret, commitment }) => secret !== null && fingerprint(secret) !== commitment)) {
    problems.push('The revealed secret is not the one that was committed to.');
  }
  if (result && seals.some(({ secret }) => secret === null)) problems.push('The secret has not been revealed.');
  if (result && seals.length > 1) problems.push('The dice were given a new key during the match.');
  if (seals.some((seal) => isPadded(seal, people))) problems.push('The dice have a part that no player gave.');
  return problems;
}

function witnessProblem({ seals }: MatchRecord, { commitment, entropy }: Witness): string | undefined {
  // At an endless table, a secret's seals gain a part as each browser gives one.
  const last = seals.findLast((seal) => seal.commitment === commitment);
  if (!last) return 'The commitment is not the one that this browser was shown.';
  return last.contributions.includes(entropy) ? undefined : "This browser's part in the dice was left out.";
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

export function verifyRecord(record: MatchRecord, witnesses: readonly Witness[] = []): Verdict {
  const problems = sealProblems(record);
  problems.push(...new Set(witnesses.flatMap((witness) => witnessProblem(record, witness) ?? [])));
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
