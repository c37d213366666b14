// How the normal bot weighs a combat, from the defender's side: an attacker looks for the combat that suits it least.
import type { Card, Handle } from '../../../cards/piles';
import { best, sum } from '../../../engine/value';
import { defOf, enemyOf, findWarrior, powerOf, readyAttackers, readyBlockers, sideOf } from '../board';
import { hasTrait } from '../cards';
import { combatOutcome, withBlocks } from '../outcome';
import type { Attack, Block, Board } from '../types';

const FATAL = 1000;

/** Each point of damage matters more as the hero weakens. */
function harm(hp: number, damage: number): number {
  return damage >= hp ? FATAL + damage : 6 * (Math.sqrt(hp) - Math.sqrt(hp - damage));
}

export function defenderScore(board: Board, attacks: readonly Attack[]): number {
  const defender = enemyOf(board.active);
  const { toHero, destroyed } = combatOutcome(board, attacks);
  const trade = sum(destroyed, (handle) => {
    const [mine, theirs] = [findWarrior(board, defender, handle), findWarrior(board, board.active, handle)];
    return mine ? -1.5 - powerOf(board, defender, mine) : theirs ? 1.5 + powerOf(board, board.active, theirs) : 0;
  });
  return trade - harm(sideOf(board, defender).hp, toHero);
}

/** Adds the most useful block until none helps. */
export function chooseBlocks(board: Board, attacks: readonly Attack[]): { blocks: Block[]; score: number } {
  const blockable = attacks.filter((attack) => !hasTrait(defOf(board, attack), 'unblockable'));
  let free = readyBlockers(board).map(({ handle }) => handle);
  let chosen = { blocks: [] as Block[], score: defenderScore(board, attacks) };
  for (;;) {
    let better = chosen;
    for (const blocker of free) {
      for (const { handle } of blockable) {
        const blocks = [...chosen.blocks, { blocker, attack: handle }];
        const score = defenderScore(board, withBlocks(attacks, blocks));
        if (score > better.score) better = { blocks, score };
      }
    }
    if (better === chosen) return chosen;
    chosen = better;
    free = free.filter((blocker) => blocker !== better.blocks.at(-1)?.blocker);
  }
}

export function asAttack({ handle, def }: Card, target: Handle | null = null): Attack {
  return { handle, def, target, blockers: [], defenses: [] };
}

/** What the enemy's warriors could do next turn, if these have tapped to attack. */
function counterAttack(board: Board, attackers: readonly Attack[]): number {
  const [me, enemy] = [board.active, enemyOf(board.active)];
  const away = attackers.filter((attack) => !hasTrait(defOf(board, attack), 'steadfast')).map(({ handle }) => handle);
  const guards = readyBlockers(board, me).filter(({ handle }) => !away.includes(handle));
  const threats = sideOf(board, enemy)
    .warriors.filter(({ bound }) => !bound)
    .map((warrior) => powerOf(board, enemy, warrior));
  const unblocked = threats.sort((one, other) => other - one).slice(guards.length);
  return Math.min(
    40,
    harm(
      sideOf(board, me).hp,
      sum(unblocked, (power) => power),
    ),
  );
}

/** Starts from everybody and from nobody, and changes one warrior at a time while that helps. */
export function chooseAttackers(board: Board, cards: readonly Attack[]): Handle[] {
  const ready = readyAttackers(board).map((warrior) => asAttack(warrior));
  if (ready.length === 0) return [];
  const scores = new Map<string, number>();
  const score = (attackers: Attack[]): number => {
    const key = attackers.map(({ handle }) => handle).join();
    const known =
      scores.get(key) ?? -chooseBlocks(board, [...attackers, ...cards]).score - 0.7 * counterAttack(board, attackers);
    scores.set(key, known);
    return known;
  };
  const improved = [ready, []].map((start) => {
    let plan = { attackers: start, score: score(start) };
    for (const warrior of ready) {
      const attackers = ready.filter((each) => plan.attackers.includes(each) !== (each === warrior));
      const tried = { attackers, score: score(attackers) };
      if (tried.score > plan.score) plan = tried;
    }
    return plan;
  });
  return best(improved, (plan) => plan.score)?.attackers.map(({ handle }) => handle) ?? [];
}
