// A table with no game on it: everybody may roll at any time, and it never ends.
import type { Decision, Rules, Seat } from '../../engine/game';
import type { Play } from '../../engine/play';
import { refuse } from '../../engine/refusal';
import { must } from '../../engine/value';
import { counted } from '../../engine/words';
import { BadNotation, bodiesOf, type Formula, MOST_DICE, parseNotation } from './notation';
import { scoreOf } from './score';
import { answerSchema, type DiceTable, type Die, type Throw } from './types';

export const USUAL_ROLL = '2d6';

function rollDie(play: Play<DiceTable>, seat: Seat, sides: number): Die {
  const face = must(play.roll(seat, 1, sides)[0]);
  const counts = (must(play.state.tallies[seat])[sides] ??= Array<number>(sides).fill(0));
  counts[face - 1] = must(counts[face - 1]) + 1;
  return { id: play.state.nextDie++, sides, face };
}

function formulaOf(notation: string): Formula {
  try {
    return parseNotation(notation);
  } catch (error) {
    if (error instanceof BadNotation) refuse(error.message);
    throw error;
  }
}

function land(play: Play<DiceTable>, thrown: Throw, deed: string, notes: string[] = []): void {
  const { state } = play;
  const { seat, formula, dice } = thrown;
  state.throws = [...state.throws.filter((other) => other.seat !== seat), thrown];
  while (bodiesOf(state.throws.flatMap((each) => each.dice)) > MOST_DICE) state.throws.shift();
  const { verdict, working } = scoreOf(
    formula,
    dice.map(({ face }) => face),
  );
  play.emit({ kind: 'thrown', seat });
  play.emit({ kind: 'landed', seat, text: `${state.names[seat]} ${deed}: ${verdict}`, notes: [...notes, working] });
}

function answer(play: Play<DiceTable>, seat: Seat, given: DiceTable['answer']): void {
  const fling = given.fling ? { ...given.fling } : null;
  if (given.kind === 'roll') {
    const formula = formulaOf(given.notation);
    const notation = given.notation.replace(/\s/g, '').toLowerCase();
    const dice = formula.terms.flatMap(({ count, sides }) =>
      Array.from({ length: count }, () => rollDie(play, seat, sides)),
    );
    return land(play, { seat, notation, formula, dice, fling }, `rolls ${notation}`);
  }
  const last = play.state.throws.find((thrown) => thrown.seat === seat) ?? refuse('You have no dice in the tray.');
  const again = last.dice.filter(({ id }) => given.dice.includes(id));
  if (again.length !== given.dice.length) refuse('Only your own dice in the tray can be rolled again, each once.');
  const dice = last.dice.map((die) => (again.includes(die) ? rollDie(play, seat, die.sides) : die));
  const note = `Picked up: ${again.map(({ face }) => face).join(', ')}`;
  land(play, { ...last, dice, fling }, `re-rolls ${counted(again.length, 'die', 'dice')} of ${last.notation}`, [note]);
}

function decisionFor(seat: Seat): Decision<DiceTable> {
  const usual = { answer: { kind: 'roll' as const, notation: USUAL_ROLL }, label: `Roll ${USUAL_ROLL}` };
  return {
    seat,
    prompt: 'Roll any dice.',
    detail: { kind: 'roll' },
    options: [usual],
    default: usual.answer,
    free: true,
  };
}

export const rules: Rules<DiceTable> = {
  answerSchema,
  steps: {
    table: {
      ask: ({ names }) => names.map((_, seat) => decisionFor(seat)),
      answer(play, step, given, seat) {
        answer(play, seat, given);
        play.next(step);
      },
    },
  },
  start: ({ seats }) => ({
    fixed: {},
    stack: [{ kind: 'table' }],
    result: null,
    names: seats.map(({ name }) => name),
    nextDie: 0,
    throws: [],
    tallies: seats.map(() => ({})),
  }),
  view: ({ throws, tallies }) => ({ throws, tallies }),
  concede: () => refuse('There is nothing to concede at this table.'),
  seatLate(play, name) {
    play.state.tallies.push({});
    play.emit({ kind: 'joined', seat: play.state.names.push(name) - 1, text: `${name} joins the table.` });
  },
};
