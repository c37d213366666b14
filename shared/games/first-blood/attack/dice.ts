// Rolling, the Secondary Roll, and reading the dice.
import { tell } from '../narrate/tell';
import { rulesIn } from '../special-rules/rulebook';
import type { Battle, RollPurpose, Secondary, SecondaryDie, Side, Value, WarriorId } from '../types';

export const FAILING_FACE = 6;

/** A chosen re-roll is suggested from this face up. */
const WORTH_REROLLING = 4;

export interface Roller {
  purpose: RollPurpose;
  side: Side;
  warrior: WarriorId | null;
}

export function rollDice(battle: Battle, { purpose, side, warrior }: Roller, count: number, pool?: Value): number[] {
  if (count === 0) return [];
  const faces = battle.roll(side, count);
  tell(battle, { kind: 'roll', purpose, side, warrior, faces, pool, rules: pool && rulesIn(pool) });
  return faces;
}

/** Returns all the dice as they lie afterwards. */
export function rollSecondary(
  battle: Battle,
  roller: Roller,
  first: readonly number[],
  dice: SecondaryDie[],
): number[] {
  const result = [...first];
  if (dice.length === 0) return result;
  const { purpose, side, warrior } = roller;
  const faces = battle.roll(side, dice.length);
  for (const [index, face] of faces.entries()) result[dice[index]?.replaces ?? result.length] = face;
  const rules = dice.map(({ rule }) => rule);
  tell(battle, { kind: 'roll', purpose, side, warrior, faces, secondary: { dice, result }, rules });
  return result;
}

export function rerollRule({ rerolls }: Secondary, face: number): string | undefined {
  return rerolls.find((trigger) => trigger.face === face)?.rule;
}

/** Every trigger is read from the first roll, and no die is re-rolled twice. */
export function secondaryDice(secondary: Secondary, faces: readonly number[], chosen: number | null): SecondaryDie[] {
  const dice: SecondaryDie[] = [];
  faces.forEach((face, index) => {
    const rule = rerollRule(secondary, face) ?? (index === chosen ? secondary.chosen : null);
    if (rule) dice.push({ rule, replaces: index });
  });
  for (const { rule, face } of secondary.extras) {
    for (const rolled of faces) if (rolled === face) dice.push({ rule, replaces: null });
  }
  return dice;
}

/** The face that a free re-roll is best spent on, given which faces show; null where none is worth it. */
export function suggestedReroll(secondary: Secondary, shows: (face: number) => boolean): number | null {
  if (secondary.chosen === null) return null;
  for (let face = FAILING_FACE; face >= WORTH_REROLLING; face--) {
    if (shows(face) && rerollRule(secondary, face) === undefined) return face;
  }
  return null;
}

export function lowestHits(faces: readonly number[], cap = faces.length): number[] {
  return faces
    .filter((face) => face !== FAILING_FACE)
    .sort((one, other) => one - other)
    .slice(0, cap);
}

/** For each Hit, lowest first, the index of the Block die that cancels it. */
export function matchBlocks(
  hits: readonly number[],
  blocks: readonly number[],
  needsLower: boolean,
): (number | null)[] {
  const spare = blocks.map((face, index) => ({ face, index })).sort((one, other) => one.face - other.face);
  return hits.map((hit) => {
    const [lowest] = spare;
    if (!lowest || lowest.face > (needsLower ? hit - 1 : hit)) return null;
    spare.shift();
    return lowest.index;
  });
}
