// A game small enough to read at a glance, for tests of the engine and the host.
// Each seat secretly picks a lucky face; then they take turns to roll or to step, racing to the goal.
import { z } from 'zod';
import type { Game, GameEvent, GameState, GameTypes } from '../../shared/engine/game';
import { randomBot } from '../../shared/engine/random-bot';
import { refuse } from '../../shared/engine/refusal';

type Step = { kind: 'pick' } | { kind: 'turn'; seat: number };

interface State extends GameState<Step> {
  fixed: { names: string[]; goal: number };
  scores: number[];
  lucky: (number | null)[];
}

const answerSchema = z.union([
  z.strictObject({ kind: z.literal('pick'), face: z.int() }),
  z.strictObject({ kind: z.enum(['roll', 'step', 'break']) }),
]);
const commandSchema = z.strictObject({ kind: z.enum(['gift', 'wave']) });

export interface Toy extends GameTypes {
  state: State;
  step: Step;
  view: { scores: number[]; lucky: (number | null)[] };
  answer: z.infer<typeof answerSchema>;
  event: GameEvent;
  command: z.infer<typeof commandSchema>;
}

const options = (...answers: Toy['answer'][]) => ({
  options: answers.map((answer) => ({ answer, label: answer.kind })),
  default: answers[0]!,
});

export const toyGame: Game<Toy> = {
  id: 'toy',
  title: 'Toy Race',
  seats: { min: 2, max: 4 },
  options: [{ key: 'goal', label: 'Goal', choices: ['20', '5', '100000'].map((value) => ({ value, label: value })) }],
  quick: { lists: [{ name: 'Hare' }, { name: 'Tortoise' }], options: { goal: '20' } },
  bots: { normal: { choose: (_view, decision) => decision.default }, random: randomBot() },
  reference: [],
  lists: {
    noun: 'runner',
    schema: z.strictObject({ name: z.string().max(40) }),
    ready: () => ['Hare', 'Tortoise', 'Fox', 'Crow'].map((name) => ({ name })),
    summary: ({ name }) => ({ subtitle: name, lines: [] }),
    problems: ({ name }) => (name === 'Horse' ? ['A horse may not race.'] : []),
    read: ({ text }) => ({
      kind: 'list',
      legal: true,
      total: 1,
      entries: [],
      problems: [],
      notes: [],
      questions: [],
      list: { name: text },
    }),
  },
  rules: {
    answerSchema,
    start: ({ seats, options }) => ({
      fixed: { names: seats.map(({ name }) => name), goal: Number(options.goal) },
      stack: [{ kind: 'turn', seat: 0 }, { kind: 'pick' }],
      result: null,
      scores: seats.map(() => 0),
      lucky: seats.map(() => null),
    }),
    view: ({ scores, lucky }, viewer) => ({
      scores,
      lucky: lucky.map((face, seat) => (viewer === seat || viewer === 'all' ? face : null)),
    }),
    concede: (play, seat) =>
      play.finish({
        winners: play.state.scores.flatMap((_, other) => (other === seat ? [] : [other])),
        reason: 'Conceded.',
      }),
    commands: {
      schema: commandSchema,
      proposal: (_state, _seat, { kind }) => (kind === 'gift' ? 'Gain one point' : null),
      apply(play, seat, { kind }) {
        if (kind === 'gift') play.state.scores[seat]!++;
        play.emit({ kind, seat, text: kind });
      },
    },
    steps: {
      pick: {
        ask: ({ lucky }) =>
          lucky.flatMap((face, seat) =>
            face === null
              ? {
                  seat,
                  prompt: 'Pick a lucky face.',
                  detail: { kind: 'pick' },
                  ...options(...[1, 2, 3].map((face) => ({ kind: 'pick' as const, face }))),
                }
              : [],
          ),
        whyNot: () => 'Pick a face from 1 to 3.',
        answer(play, step, answer, seat) {
          if (answer.kind === 'pick') play.state.lucky[seat] = answer.face;
          play.whisper(
            [seat],
            { kind: 'picked', text: `You pick ${play.state.lucky[seat]}.` },
            { kind: 'picked', text: 'A face is picked.' },
          );
          play.next(step);
        },
      },
      turn: {
        ask: (_state, { seat }) => ({
          seat,
          prompt: 'Roll or step.',
          detail: { kind: 'turn' },
          free: true,
          ...options({ kind: 'roll' }, { kind: 'step' }),
        }),
        // Both failures come after a change, to prove that the host restores the state.
        answer(play, _step, { kind }, seat) {
          const { scores, fixed, lucky } = play.state;
          const gain = kind === 'roll' ? play.roll(seat, 1)[0]! : 1;
          scores[seat]! += gain;
          if (kind === 'pick') refuse('The faces are already picked.');
          if (kind === 'break') throw new Error('A fault in the rules.');
          play.emit({ kind, seat, text: `${fixed.names[seat]} gains ${gain}.` });
          if (scores[seat]! + lucky[seat]! >= fixed.goal)
            play.finish({ winners: [seat], reason: 'First to the goal.' });
          else play.next({ kind: 'turn', seat: (seat + 1) % scores.length });
        },
      },
    },
  },
};
