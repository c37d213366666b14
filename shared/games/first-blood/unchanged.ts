// Warriors are most of a state, and a move changes few of them. Comparing them by name is several times as quick as
// the host's search through any object's keys.
import type { State, Warrior } from './types';

/** It must name every property of a Warrior, or a change would go unstored. */
function isUnchanged(was: Warrior, now: Warrior): boolean {
  return (
    was.id === now.id &&
    was.side === now.side &&
    was.neutral === now.neutral &&
    was.card === now.card &&
    was.name === now.name &&
    was.rank === now.rank &&
    was.radius === now.radius &&
    was.status === now.status &&
    (was.at === now.at || (was.at.x === now.at.x && was.at.y === now.at.y)) &&
    was.wounds === now.wounds &&
    was.broken === now.broken &&
    was.injured === now.injured &&
    was.essence === now.essence &&
    was.activated === now.activated &&
    was.commanded === now.commanded
  );
}

function shared(before: Warrior[], warriors: Warrior[]): Warrior[] {
  return warriors.map((now, index) => {
    const was = before[index];
    return was && isUnchanged(was, now) ? was : now;
  });
}

export function shareUnchanged(before: State, state: State): State {
  return {
    ...state,
    warriors: shared(before.warriors, state.warriors),
    targets: shared(before.targets, state.targets),
  };
}
