// How one attack's dice fall among its targets. The real attack and the exact odds both read it.
import { sum } from '../../../engine/value';
import { type AttackKind, type Board, type Share, sumOf, type Value, type Warrior, warriorOf } from '../types';
import { basePool, bonusDice, type Matchup, matchup } from './matchup';

export interface Aim {
  attack: AttackKind;
  attacker: Warrior;
  target: Warrior;
  /** The dice that go to other targets. */
  split: readonly Share[];
}

export interface Portion {
  found: Matchup;
  pool: Value;
}

/** The first target's dice, then each other's. Dice meant for a target that is no longer open are lost. */
export function portionsOf(board: Board, aim: Aim, isOpen: (target: Warrior) => boolean = () => true): Portion[] {
  const { attack, attacker, split } = aim;
  const elsewhere = split.length > 0 ? [{ source: 'for other targets', amount: -sum(split, ({ dice }) => dice) }] : [];
  const shares = [
    { target: aim.target, parts: [...basePool(board, attacker, attack).parts, ...elsewhere] },
    ...split.map(({ target, dice }) => ({
      target: warriorOf(board, target),
      parts: [{ source: 'of its Attacks', amount: dice }],
    })),
  ].filter(({ target }) => isOpen(target));

  const granted: string[] = [];
  return shares.map(({ target, parts }) => {
    const found = matchup(board, attack, attacker, target);
    const bonus = bonusDice(found).filter(({ source }) => !granted.includes(source));
    granted.push(...bonus.map(({ source }) => source));
    return { found, pool: sumOf([...parts, ...bonus]) };
  });
}
