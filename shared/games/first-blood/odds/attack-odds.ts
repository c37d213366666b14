// The odds of one attack on the Board as it stands, from the same hooks as the attack itself.
import { sum } from '../../../engine/value';
import { basePool, blockPool, bonusDice, defenceOf, flaggedBy, hitCap, matchup, secondaryOf } from '../attack/matchup';
import { chanceToPass, harmOf, woundTest } from '../attack/resolve';
import { type Portion, portionsOf } from '../attack/shares';
import { beforeHits, hitsOf } from '../magic/effects';
import { ruleNamed } from '../special-rules/rulebook';
import {
  type AttackKind,
  type Board,
  isTarget,
  type Secondary,
  type Share,
  type Spell,
  sumOf,
  type Value,
  type Warrior,
} from '../types';
import { canBreak } from '../warrior/states';
import type { Rival } from './shared-cap';
import { MOST_DICE, MOST_HITS, woundChances } from './wound-chances';

export interface Modifier {
  rule: string;
  text: string;
}

/** A Bodyguard's or an Incantation's part is not foreseen. */
export interface Odds {
  /** The chance of each number of unblocked Wounds, from 0. */
  wounds: readonly number[];
  wounded: number;
  expectedWounds: number;
  slain: number;
  /** It survives, newly Broken. */
  broken: number;
  /** A Monster survives, newly Injured. */
  injured: number;
  pool: Value;
  cap: Value;
  /** Before any Hit pierces it. */
  blockPool: Value;
  /** Before Overkill. */
  resolve: Value;
  /** The rules at work that the four values do not show. */
  modifiers: Modifier[];
}

type Fate = Pick<Odds, 'slain' | 'broken' | 'injured'>;

function fateOf(board: Board, target: Warrior, wounds: readonly number[], deadly: string | null): Fate {
  const fate = { slain: 0, broken: 0, injured: 0 };
  for (const [count, chance] of wounds.entries()) {
    if (count === 0 || chance === 0) continue;
    const { injures, overkill } = harmOf(board, target, count);
    const hurt = injures ? { ...target, injured: true } : target;
    let survival = 1;
    if (overkill !== null) {
      survival = isTarget(target) ? 0 : chanceToPass(woundTest(board, hurt, overkill, deadly));
      if (!hurt.broken && canBreak(board, hurt)) fate.broken += chance * survival;
    }
    fate.slain += chance * (1 - survival);
    if (injures) fate.injured += chance * survival;
  }
  return fate;
}

function oddsOf({ found, pool }: Portion, cap: Value, attackRoll: Secondary, rivals: Rival[] = []): Odds {
  const { board, target } = found;
  const defence = defenceOf(found);
  const wounds = woundChances({
    dice: pool.total,
    cap: cap.total,
    attackRoll,
    defence,
    blockRoll: secondaryOf(found, 'blockRoll'),
    needsLowerBlocks: flaggedBy(found, 'needsLowerBlocks') !== null,
    doublesOnes: flaggedBy(found, 'doublesOnes') !== null,
    rivals,
  });
  const test = woundTest(board, target, 0, null);
  const modifiers = [...found.attacking, ...found.defending]
    .filter(({ rule }) => ![...pool.parts, ...cap.parts].some(({ source }) => source === rule))
    .map(({ rule, x }) => ({ rule, text: ruleNamed(rule)?.reminder({ x }) ?? '' }));
  if (test.rerollsSix) modifiers.push({ rule: test.rerollsSix, text: 'The target re-rolls a Resolve roll of 6.' });
  if (target.broken && !test.rolls)
    modifiers.push({ rule: 'Broken', text: 'The target fails Resolve without a roll.' });
  const blocks = blockPool(defence, []);
  if (Math.max(pool.total, blocks.total) > MOST_DICE || cap.total > MOST_HITS) {
    modifiers.push({
      rule: 'Estimate',
      text: `These odds count no more than ${MOST_DICE} dice and ${MOST_HITS} Hits.`,
    });
  }
  return {
    wounds,
    wounded: 1 - (wounds[0] ?? 1),
    expectedWounds: sum([...wounds.entries()], ([count, chance]) => count * chance),
    ...fateOf(board, target, wounds, flaggedBy(found, 'rerollsPassedResolve')),
    pool,
    cap,
    blockPool: blocks,
    resolve: test.against,
    modifiers,
  };
}

export function attackOdds(board: Board, attacker: Warrior, target: Warrior, attack: AttackKind): Odds {
  const found = matchup(board, attack, attacker, target);
  const pool = sumOf([...basePool(board, attacker, attack).parts, ...bonusDice(found)]);
  return oddsOf({ found, pool }, hitCap(board, attacker, attack, [found]), secondaryOf(found, 'attackRoll'));
}

/**
 * A split Clash that keeps its lowest Hits: the first target's odds, then each other's. Blessed's one re-roll counts at
 * the first alone.
 */
export function splitOdds(board: Board, attacker: Warrior, target: Warrior, split: readonly Share[]): Odds[] {
  const portions = portionsOf(board, { attack: 'clash', attacker, target, split });
  const cap = hitCap(
    board,
    attacker,
    'clash',
    portions.map(({ found }) => found),
  );
  const rolls = portions.map((portion, place) => ({
    portion,
    dice: Math.min(portion.pool.total, MOST_DICE),
    attackRoll: { ...secondaryOf(portion.found, 'attackRoll'), ...(place > 0 && { chosen: null }) },
  }));
  return rolls.map(({ portion, attackRoll }, own) => {
    const rivals = rolls.flatMap((roll, place) => (place === own ? [] : { ...roll, earlier: place < own }));
    return oddsOf(portion, cap, attackRoll, rivals);
  });
}

/** Null for a Spell that deals no Hits. */
export function spellOdds(board: Board, caster: Warrior, target: Warrior, spell: Spell): Odds | null {
  const amount = hitsOf(spell);
  if (amount === 0) return null;
  const pool = sumOf([{ source: spell.name, amount }]);
  const then = beforeHits(board, caster, spell, target);
  const found = matchup(then.board, null, caster, then.target);
  return oddsOf({ found, pool }, pool, { rerolls: [], extras: [], chosen: null });
}
