// What a decision costs, by replaying recorded games.
import { Play } from '../../shared/engine/play';
import { advance, answerDecision } from '../../shared/engine/steps';
import { copy, sum } from '../../shared/engine/value';
import { KeyedDice, sealOf } from '../../shared/match/dice';
import { Match } from '../../shared/match/match';

const TURNS = 6;
const TURN_MICROSECONDS = 200_000;

/** As a bot's search uses them. Like `inMatch`, it starts the game, and returns what gives an answer and the result. */
function rulesAlone(rules, { start, secret }) {
  const [state, dice] = [copy(start), new KeyedDice(sealOf(secret, []), 0)];
  let open = advance(rules, new Play(state, dice));
  return ({ seat, answer }) => {
    open = answerDecision(rules, new Play(state, dice), seat, copy(answer), open);
    return state.result;
  };
}

/** As the host uses them: each move also gets its patch, and what takes it back. */
function inMatch(rules, { start, secret }) {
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

function turn(begin, { rules, recordings }) {
  let [spent, decisions] = [0, 0];
  while (spent < TURN_MICROSECONDS) {
    spent += sum(recordings, (recording) => replay(begin, rules, recording));
    decisions += sum(recordings, ({ answers }) => answers.length);
  }
  return spent / decisions;
}

/** Adds CPU microseconds a decision to each subject. They take turns, and the best counts: the first ones only warm up. */
export function measured(subjects) {
  const rows = subjects.map((subject) => ({ ...subject, alone: Infinity, hosted: Infinity }));
  for (let round = 0; round < TURNS; round++) {
    for (const row of rows) {
      row.alone = Math.min(row.alone, turn(rulesAlone, row));
      row.hosted = Math.min(row.hosted, turn(inMatch, row));
    }
  }
  return rows;
}
