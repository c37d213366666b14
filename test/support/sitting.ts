import type { Bot, Decision, GameTypes, Rules, Seat, Setup } from '../../shared/engine/game';
import { Play, type Told } from '../../shared/engine/play';
import { type Random, seededRandom } from '../../shared/engine/random';
import { advance, answerDecision, begin } from '../../shared/engine/steps';
import { copy, deepFreeze } from '../../shared/engine/value';

/** A game on the bare engine, for tests of its rules. */
export class Sitting<T extends GameTypes> {
  readonly told: Told<T['event']>[] = [];
  open: Decision<T>[] = [];

  /** From any state, which runs on to its first decision. */
  constructor(
    readonly rules: Rules<T>,
    public state: T['state'],
    readonly random: Random = seededRandom(1),
  ) {
    deepFreeze(state.fixed);
    this.act(() => undefined);
  }

  static begin<T extends GameTypes>(rules: Rules<T>, setup: Setup<T>, random: Random = seededRandom(1)) {
    const { play } = begin(rules, setup, random);
    const sitting = new Sitting(rules, play.state, random);
    sitting.told.push(...play.told);
    return sitting;
  }

  get decision() {
    const [decision] = this.open;
    if (!decision) throw new Error('Nobody is being asked.');
    return decision;
  }

  get events() {
    return this.told.map(({ event }) => event);
  }

  /** Changes the game as a rule or a command would, then runs on. */
  act(change: (play: Play<T>) => void) {
    const play = new Play<T>(this.state, this.random);
    change(play);
    this.open = advance(this.rules, play);
    this.told.push(...play.told);
  }

  /** A refusal is thrown, and leaves the state as it was. */
  answer(answer: T['answer'], seat: Seat = this.decision.seat) {
    const before = copy(this.state);
    try {
      this.answerSurely(this.rules.answerSchema.parse(answer), seat);
    } catch (error) {
      this.state = before;
      throw error;
    }
  }

  /** Lets bots play to the end, and returns the number of decisions. `watch` is called after each. */
  playOut(bots: Bot<T>[], seed: number | string, watch?: () => void, most = 20_000) {
    const random = seededRandom(`bots ${seed}`);
    for (let decisions = 0; decisions < most; decisions++) {
      if (this.state.result) return decisions;
      const { decision } = this;
      const answer = bots[decision.seat]!.choose(this.rules.view(this.state, decision.seat), decision, random);
      this.answerSurely(copy(answer), decision.seat);
      watch?.();
    }
    throw new Error(`Game ${seed} stalled: no result after ${most} decisions.`);
  }

  private answerSurely(answer: T['answer'], seat: Seat) {
    const play = new Play<T>(this.state, this.random);
    this.open = answerDecision(this.rules, play, seat, answer, this.open);
    this.told.push(...play.told);
  }
}
