// What a decision costs, by replaying recorded games.
import { Play } from '../../shared/engine/play';
import { advance, answerDecision } from '../../shared/engine/steps';
import { copy, sum } from '../../shared/engine/value';
import { KeyedDice, sealOf } from '../../shared/match/dice';
import { Match } from '../../shared/match/match';

const TURNS = 5;
const TURN_MICROSECONDS = 250_000;

/** As a bot's search uses them. Like `inMatch`, it starts the game, and returns what gives an answer and the result. */
export function rulesAlone(rules, { start, secret }) {
  const [state, dice] = [copy(start), new KeyedDice(sealOf(secret, []), 0)];
  let open = advance(rules, new Play(state, dice));
  return ({ seat, answer }) => {
    open = answerDecision(rules, new Play(state, dice), seat, copy(answer), open);
    return state.result;
  };
}

/** As the host uses them: each move also gets its patch, and what takes it back. */
export function inMatch(rules, { start, secret }) {
  const [match, seal] = [Match.from(rules, start), sealOf(secret, [])];
  match.play({ kind: 'start' }, seal);
  return (cause) => {
    match.play(cause, seal);
    return match.position.state.result;
  };
}

function cpu() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function replay(begin, rules, recording) {
  const give = begin(rules, recording);
  const began = cpu();
  if (!recording.answers.map(give).at(-1)) throw new Error('A replay did not reach the end of its game.');
  return cpu() - began;
}

function turn({ begin, rules, recordings }) {
  let [spent, decisions] = [0, 0];
  while (spent < TURN_MICROSECONDS) {
    spent += sum(recordings, (recording) => replay(begin, rules, recording));
    decisions += sum(recordings, ({ answers }) => answers.length);
  }
  return spent / decisions;
}

/** CPU microseconds a decision for each subject. They take turns, and each one's best counts: the first only warm up. */
export function costs(subjects) {
  const turns = Array.from({ length: TURNS }, () => subjects.map(turn));
  return subjects.map((_, at) => Math.min(...turns.map((each) => each[at])));
}
