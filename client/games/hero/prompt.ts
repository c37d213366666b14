/** Turns a decision into gestures. */
import type { Decision, Option } from '../../../shared/engine/game';
import { must } from '../../../shared/engine/value';
import { counted } from '../../../shared/engine/words';
import { whyNotDefence } from '../../../shared/games/hero/actions';
import { findUnit, playerOf, unitsOf } from '../../../shared/games/hero/board';
import { blowOf } from '../../../shared/games/hero/stats';
import type { Answer, Defence, Hero, View } from '../../../shared/games/hero/types';
import type { Move, Prompt } from '../../cards/prompt';
import { toast } from '../../ui/toasts';
import { shownCard, talentFace } from './faces';
import { keyOf, talentKey } from './layout';

export interface Asking {
  view: View;
  decision: Decision<Hero> & { id: number };
  answer(answer: Answer): void;
  /** The defenders being arranged, or null while they stand as they were. */
  defence: Defence | null;
  setDefence(defence: Defence): void;
}

type Gestures = Omit<Prompt, 'id' | 'text'>;

function sourceOf({ decision }: Asking, answer: Answer): string | undefined {
  if (answer.kind === 'play') return String(answer.card);
  if (answer.kind === 'attack') return String(answer.attacker);
  if (answer.kind !== 'ability') return undefined;
  return answer.source === decision.seat ? talentKey(decision.seat, answer.index) : String(answer.source);
}

function moveFor(asking: Asking, { answer, label }: Option<Answer>): Move {
  const target = 'target' in answer && answer.target !== undefined ? keyOf(asking.view, answer.target) : undefined;
  return {
    label,
    source: sourceOf(asking, answer),
    target,
    primary: answer.kind === 'end' || answer.kind === 'pass',
    run: () => asking.answer(answer),
  };
}

/** Sends a play that is not on offer, so that the rules can say why. */
function attempt(asking: Asking, source: string, target: string | undefined): void {
  const { view, decision, answer } = asking;
  const { seat, options } = decision;
  const aimed = /^\d+$/.test(target ?? '') ? Number(target) : undefined;
  const talent = playerOf(view, seat).sides.findIndex((_, index) => talentKey(seat, index) === source);
  // Let go over nothing, a card that could have been played just goes back.
  if (aimed === undefined && options.some((option) => sourceOf(asking, option.answer) === source)) return;
  if (talent >= 0) answer({ kind: 'ability', source: seat, index: talent, target: aimed });
  else if (view.hands[seat]?.some(({ handle }) => String(handle) === source))
    answer({ kind: 'play', card: Number(source), target: aimed });
  else if (aimed !== undefined && findUnit(view, Number(source))?.seat === seat)
    answer({ kind: 'attack', attacker: Number(source), target: aimed });
}

function attackHint(view: View): string | undefined {
  const top = view.waiting.at(-1);
  const [attacker, target] = [findUnit(view, top?.source), findUnit(view, top?.target)];
  if (top?.kind !== 'attack' || !attacker || !target) return undefined;
  const { attack, shield, armor, damage } = blowOf(view, attacker, target);
  const taken = [...(shield.total > 0 ? [`${shield.total} defended`] : []), ...(armor > 0 ? [`${armor} armor`] : [])];
  return `It would deal ${damage}${taken.length > 0 ? `: ${attack.total} attack, less ${taken.join(' and ')}` : ''}.`;
}

function actionGestures(asking: Asking): Gestures {
  const { view, decision } = asking;
  const canAct = decision.detail.kind === 'act' && decision.options.some(({ answer }) => answer.kind !== 'end');
  const hint = canAct ? 'Drag a card to play it, or your hero or a companion at an enemy.' : attackHint(view);
  return {
    hint,
    moves: decision.options.map((option) => moveFor(asking, option)),
    attempt: (source, target) => attempt(asking, source, target),
  };
}

function defenceGestures({ view, decision, answer, defence, setDefence }: Asking): Gestures {
  const { seat, options } = decision;
  const current = defence ?? (decision.default.kind === 'defend' ? decision.default.defenders : []);
  const without = (defender: number): Defence => current.filter((each) => each.defender !== defender);
  const moves = playerOf(view, seat).companions.flatMap(({ handle: defender }): Move[] => {
    const source = String(defender);
    const wards = unitsOf(view, seat).flatMap(({ unit }) => {
      const next = [...without(defender), { defender, ward: unit.handle }];
      return whyNotDefence(view, seat, next)
        ? []
        : { label: 'Defend', source, target: String(unit.handle), run: () => setDefence(next) };
    });
    return without(defender).length < current.length
      ? [...wards, { label: 'Stop defending', source, run: () => setDefence(without(defender)) }]
      : wards;
  });
  return {
    hint: 'Drag a companion onto your hero or another companion.',
    moves: [
      ...moves,
      ...options.slice(1).map(({ answer: plan, label }) => ({ label, run: () => answer(plan) })),
      {
        label: `Confirm ${current.length > 0 ? counted(current.length, 'defender') : 'no defenders'}`,
        primary: true,
        run: () => answer({ kind: 'defend', defenders: current }),
      },
    ],
    attempt(source, target) {
      const reason =
        target !== undefined &&
        whyNotDefence(view, seat, [...without(Number(source)), { defender: Number(source), ward: Number(target) }]);
      if (reason) toast(reason, 'error');
    },
  };
}

function talentGestures({ view, decision, answer }: Asking, level: number): Gestures {
  const hero = must(view.heroes[decision.seat]);
  const offered = must(hero.talents[level / 2 - 1]).map((talent, side) => ({
    key: `side:${side}`,
    face: talentFace(hero, talent, level),
  }));
  const keys = offered.map(({ key }) => key);
  const run = ([key = '']: string[]): void => answer({ kind: 'choose', index: keys.indexOf(key) });
  return { moves: [], offered, picking: { keys, min: 1, max: 1, label: () => 'Learn it', run } };
}

function gesturesFor(asking: Asking): Gestures {
  const { detail, options } = asking.decision;
  if (detail.kind === 'defenders') return defenceGestures(asking);
  if (detail.kind === 'talent') return talentGestures(asking, detail.level);
  if (detail.kind !== 'quest') return actionGestures(asking);
  return {
    moves: options.map((option) => moveFor(asking, option)),
    offered: [{ ...shownCard(asking.view, detail.quest), key: 'quest' }],
  };
}

export function promptFor(asking: Asking): Prompt {
  return { id: asking.decision.id, text: asking.decision.prompt, ...gesturesFor(asking) };
}

/** The view with the defenders that are being arranged in their places. */
export function withDefence(view: View, defence: Defence | null): View {
  if (!defence) return view;
  const arranged = playerOf(view, view.active).companions.map((companion) => ({
    ...companion,
    ward: defence.find(({ defender }) => defender === companion.handle)?.ward ?? null,
  }));
  return {
    ...view,
    players: view.players.map((player, seat) => (seat === view.active ? { ...player, companions: arranged } : player)),
  };
}
