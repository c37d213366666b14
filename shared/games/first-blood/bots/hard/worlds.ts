// A state rebuilt from one seat's view, for playing on from it.
import { pick, type Random } from '../../../../engine/random';
import {
  type BattleDecision,
  duelRival,
  isFighting,
  opponentOf,
  type Side,
  sideOfSeat,
  type State,
  type Step,
  type View,
  warriorOf,
} from '../../types';

/** The rest of the Round, the last step first. Null in the middle of an attack or of deployment, which a view does not show. */
export function stackAt(view: View, { detail, seat }: BattleDecision): Step[] | null {
  const side = sideOfSeat(seat);
  const commanding = (sides: Side[]): Step[] => [
    { kind: 'victory-phase' },
    { kind: 'action-phase' },
    ...sides.map((each): Step => ({ kind: 'command-abilities', side: each, delegated: false })),
  ];
  const fromTurnOf = (first: Side): Step[] =>
    commanding(first === view.supremacy ? [opponentOf(first), first] : [first]);

  if (detail.kind === 'orders') {
    return [{ kind: 'victory-phase' }, { kind: 'next-turn', side: opponentOf(side) }, { kind: 'turn' }];
  }
  if (detail.kind === 'ability') return fromTurnOf(side);
  if (detail.kind !== 'choice' || detail.topic !== 'Duels' || detail.warrior === null) return null;
  // The challenger is the last Warrior that a Duel has Inspired, unless a correction has taken that away.
  const challenge = view.effects.findLast(({ source }) => source === 'Duel');
  const challenger = challenge && warriorOf(view, challenge.warrior);
  const unanswered =
    challenger && challenger.side !== side && isFighting(challenger) && duelRival(view, challenger.id) === undefined;
  if (!unanswered) return null;
  return [
    ...fromTurnOf(opponentOf(side)),
    { kind: 'end-action' },
    { kind: 'answer-duel', challenger: challenger.id, challenged: detail.warrior },
  ];
}

/** Once the battle has begun, the only secret is an enemy's Relief Force, which is among its cards in reserve. */
export function imagine(view: View, stack: Step[], random: Random): State {
  const held = (side: Side): { card: number } | null => {
    const relief = view.scenario.relief[side];
    if (!relief) return null;
    const absent = view.warriors.filter((warrior) => warrior.side === side && warrior.status === 'reserve');
    return { card: relief.card ?? pick(absent, random).card };
  };
  const { fixed, terrain, ...changing } = view;
  // `copy` would share whatever is frozen, and the rules are going to change all of this.
  const board = JSON.parse(JSON.stringify(changing)) as typeof changing;
  const scenario: State['scenario'] = { ...board.scenario, placed: [], relief: [held(0), held(1)] };
  return { ...board, fixed, terrain, scenario, stack, strikes: [], result: null };
}
