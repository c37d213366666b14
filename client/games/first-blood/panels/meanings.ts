// What an answer would do, so that a player need not know the book to pick one.
import { describeSpell, spellNamed } from '../../../../shared/games/first-blood/queries';
import { chartRow } from '../../../../shared/games/first-blood/scenarios/draft';
import { TACTICS } from '../../../../shared/games/first-blood/scenarios/tactics';
import {
  warriorOf,
  type Answer,
  type Board,
  type Detail,
  type WarriorId,
} from '../../../../shared/games/first-blood/types';

const ABILITIES: Record<string, string> = {
  'Rallying Cry': 'Broken friends in its Command Range Rally, and friends there may re-roll a failed Combat Rally.',
  'Press Forward': 'Friends that activate in its Command Range go their full March twice.',
  Duel: 'Challenge an enemy Character. The challenger is Inspired, and one that declines is Broken.',
};

/** Of a Tactic, a row of a chart, or a Command Ability that needs no target. */
export function meaningOf(detail: Detail | undefined, answer: Answer): string | undefined {
  if (answer.kind === 'tactic') return TACTICS[answer.tactic].text;
  if (answer.kind === 'ability' && answer.target === undefined) return ABILITIES[answer.ability];
  return answer.kind === 'draft' && detail?.kind === 'draft' ? chartRow(answer.chart, detail.row).text : undefined;
}

/** Of a Spell or a Duel that is waiting for its target. */
export function meaningOfAim(board: Board, warrior: WarriorId | null, name: string): string | undefined {
  const spell = warrior === null ? undefined : spellNamed(board, warriorOf(board, warrior), name);
  return spell ? describeSpell(spell) : ABILITIES[name];
}
