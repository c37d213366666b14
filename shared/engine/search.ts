// The hard bots' search. It tries a few answers in the same sampled worlds, and spends most of its work on the best of them.
import type { Decision, GameTypes, Rules, Seat } from './game';
import { Play } from './play';
import { type Random, seededRandom } from './random';
import { answerDecision, openDecisions } from './steps';
import { best, copy, must, sum } from './value';

export interface Search<T extends GameTypes> {
  rules: Rules<T>;
  seat: Seat;
  /** Legal answers. The first is the one to give unless another proves better. */
  candidates: readonly T['answer'][];
  /** How many decisions may be played in all. Counting these, and not time, makes a game repeatable. */
  work: number;
  /** A state at this decision that fits the seat's view, with whatever the view hides dealt at random. */
  imagine(random: Random): T['state'];
  /** How every seat plays on. Null ends the playout there. `played` counts the decisions since the candidate. */
  policy(state: T['state'], decision: Decision<T>, random: Random, played: number): T['answer'] | null;
  /** How good the end of a playout is for the seat, on any scale. The game may be over. */
  worth(state: T['state']): number;
  /** By how many standard errors an answer must beat the first. It guards a good policy against a few lucky worlds. */
  caution?: number;
}

interface Trial<Answer> {
  answer: Answer;
  /** In each world, its worth less the first candidate's. */
  leads: number[];
}

/** Nobody reads the log of an imagined game. */
class SilentPlay<T extends GameTypes> extends Play<T> {
  override emit(): void {}
  override relate(): void {}
  override whisper(): void {}
}

const SEEDS = 2 ** 32;
/** Answers that have made no difference in this many worlds are taken to be the same. */
const WORLDS_TO_AGREE = 12;

function playOut<T extends GameTypes>(
  search: Search<T>,
  world: T['state'],
  open: readonly Decision<T>[],
  first: T['answer'],
  seed: number,
): { worth: number; work: number } {
  const { rules } = search;
  const play = new SilentPlay<T>(copy(world), seededRandom(seed));
  const whim = seededRandom(seed + 1);
  let next = answerDecision(rules, play, search.seat, first, open);
  let played = 0;
  for (let [decision] = next; decision; [decision] = next) {
    const answer = search.policy(play.state, decision, whim, played);
    if (answer === null) break;
    next = answerDecision(rules, play, decision.seat, answer, next);
    played++;
  }
  return { worth: search.worth(play.state), work: played + 1 };
}

function meanLead({ leads }: Trial<unknown>): number {
  return sum(leads, (lead) => lead) / leads.length;
}

function sureLead(trial: Trial<unknown>, caution: number): number {
  const [mean, worlds] = [meanLead(trial), trial.leads.length];
  if (worlds < 2) return mean;
  return mean - caution * Math.sqrt(sum(trial.leads, (lead) => (lead - mean) ** 2) / (worlds - 1) / worlds);
}

/** Successive halving: each stage has an equal share of the work, and drops the worse half of the rivals. */
export function bestBySearch<T extends GameTypes>(search: Search<T>, random: Random): T['answer'] {
  const [first, ...others] = search.candidates;
  const usual = must(first, 'A candidate');
  let rivals = others.map((answer): Trial<T['answer']> => ({ answer, leads: [] }));
  const stages = Math.ceil(Math.log2(rivals.length + 1));
  let spent = 0;

  const tryWorld = (): void => {
    const world = search.imagine(random);
    const open = openDecisions(search.rules, world);
    const seed = random.below(SEEDS);
    const worthOf = (answer: T['answer']): number => {
      const { worth, work } = playOut(search, world, open, answer, seed);
      spent += work;
      return worth;
    };
    const usualWorth = worthOf(usual);
    for (const { answer, leads } of rivals) leads.push(worthOf(answer) - usualWorth);
  };
  const differs = ({ leads }: Trial<unknown>): boolean =>
    leads.length < WORLDS_TO_AGREE || leads.some((lead) => lead !== 0);

  for (let stage = 1; stage <= stages; stage++) {
    while (rivals.length > 0 && (spent === 0 || spent < (search.work * stage) / stages)) {
      tryWorld();
      rivals = rivals.filter(differs);
    }
    if (stage < stages) {
      rivals = rivals.sort((one, other) => meanLead(other) - meanLead(one)).slice(0, Math.ceil(rivals.length / 2));
    }
  }
  const lead = (trial: Trial<unknown>): number => sureLead(trial, search.caution ?? 0);
  const rival = best(rivals, lead);
  return rival && lead(rival) > 0 ? rival.answer : usual;
}
