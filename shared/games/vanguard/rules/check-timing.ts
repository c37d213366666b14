// There is no stack. At a check timing the rules act, then one waiting ability resolves, and it starts over.

import type { Seat } from '../../../engine/game';
import type { StepRules } from '../../../engine/steps';
import { must } from '../../../engine/value';
import { flatten, type Effect } from '../ability';
import {
  abilityKey,
  CHECK_TIMING,
  opponentOf,
  playerName,
  type Move,
  type State,
  type Step,
  type Vanguard,
  type Waiting,
} from '../state';
import type { Ending } from '../types';
import { canPay } from './costs';
import { holds, type Standpoint } from './select';
import { standpoint } from './values';

export const LETHAL_DAMAGE = 6;
/** Far more abilities in a row, or waiting at once, than any real chain. */
const ENDLESS = 300;

export function finish(play: Move, winner: Seat | null, ending: Ending, reason: string): void {
  play.state.ending = ending;
  const text = `${reason} ${winner === null ? 'The game is a draw.' : `${playerName(play.state, winner)} wins.`}`;
  play.emit({ kind: 'ended', winner, ending, text });
  play.finish({ winners: winner === null ? [] : [winner], reason });
}

function applyLosses(play: Move): void {
  const { state } = play;
  const losses: { seat: Seat; ending: Ending; reason: string }[] = [];
  state.players.forEach(({ piles: { damage, deck } }, seat) => {
    if (damage.length >= LETHAL_DAMAGE)
      losses.push({ seat, ending: 'damage', reason: `${playerName(state, seat)} has taken six damage.` });
    else if (deck.length === 0)
      losses.push({ seat, ending: 'deck-out', reason: `${playerName(state, seat)} has run out of cards.` });
  });
  const [loss, both] = losses;
  if (loss)
    finish(play, both ? null : opponentOf(loss.seat), loss.ending, losses.map(({ reason }) => reason).join(' '));
  else if (Math.max(state.unbroken, state.waiting.length) > ENDLESS)
    finish(play, null, 'loop', 'Abilities set each other off without end.');
}

function wouldAct(from: Standpoint, { frame, effects }: Waiting): boolean {
  return effects.some((effect) => {
    if (effect.kind === 'pay') return canPay(from, frame.cost, true);
    return (
      effect.kind !== 'if' ||
      wouldAct(from, { frame, effects: holds(from, effect.condition) ? effect.then : effect.otherwise })
    );
  });
}

/** A bonus for a unit already known is never worse for coming first. */
function isPlainBonus(effect: Effect): boolean {
  if (effect.kind === 'grant')
    return effect.subject.kind !== 'all' && !(effect.grant.kind === 'stat' && effect.grant.per);
  return effect.kind === 'if';
}

/** The seat's waiting abilities that would do something now: just one, unless their order could matter. */
function contenders(state: State, seat: Seat): Waiting[] {
  const live = state.waiting.filter(
    (each) =>
      each.frame.seat === seat &&
      !state.thisTurn.spent.includes(abilityKey(each.frame.self, each.frame.text)) &&
      wouldAct(standpoint(state, each.frame), each),
  );
  const plain = live.find(({ effects }) => flatten(effects).every(isPlainBonus));
  if (plain) return [plain];
  return live.filter(
    ({ frame }, index) =>
      live.findIndex((twin) => twin.frame.text === frame.text && twin.frame.card.handle === frame.card.handle) ===
      index,
  );
}

function start(play: Move, chosen: Waiting): void {
  const { state } = play;
  state.waiting = state.waiting.filter((each) => each !== chosen);
  state.unbroken++;
  play.next({ kind: 'resolve', frame: chosen.frame, tasks: chosen.effects });
}

export const checkTimingSteps: StepRules<Vanguard, Extract<Step, { kind: 'check-timing' | 'auto' }>> = {
  'check-timing': {
    run(play) {
      const { state } = play;
      applyLosses(play);
      const { active, waiting } = state;
      if (waiting.length === 0) return;
      const seat = waiting.some(({ frame }) => frame.seat === active) ? active : opponentOf(active);
      play.next({ kind: 'auto', seat }, CHECK_TIMING);
    },
  },
  auto: {
    ask(state, { seat }) {
      const live = contenders(state, seat);
      if (live.length < 2) return null;
      const options = live.map(({ frame }, index) => ({
        answer: { kind: 'choice' as const, index, card: frame.card.handle },
        label: `${frame.name}: ${frame.text}`,
      }));
      return {
        seat,
        prompt: 'Which ability resolves first?',
        detail: { kind: 'choice', topic: 'order', cards: [], source: null },
        options,
        default: must(options[0]).answer,
      };
    },
    answer(play, { seat }, answer) {
      start(play, must(contenders(play.state, seat)[answer.kind === 'choice' ? answer.index : 0]));
    },
    run(play, { seat }) {
      const [only] = contenders(play.state, seat);
      if (only) start(play, only);
      else play.state.waiting = play.state.waiting.filter(({ frame }) => frame.seat !== seat);
    },
    whyNot: () => 'Choose which ability resolves first.',
  },
};
