// What a caster knows, and on whom it may cast.
import { counted, listed } from '../../../engine/words';
import { areEnemies, areWithin, duelPermits } from '../geometry/engagement';
import { hasSight } from '../geometry/sight';
import { describeGrant } from '../narrate/narrate';
import {
  type Board,
  inches,
  isFighting,
  isTarget,
  profileOf,
  type Spell,
  type SpellEffect,
  type Warrior,
} from '../types';
import { statOf } from '../warrior/stats';

/** Known to a caster whose profile names no Spells (ours). */
export const DEFAULT_SPELLS: Spell[] = [
  {
    name: 'Bolt',
    kind: 'action',
    cost: 2,
    range: 10,
    sight: true,
    target: 'enemy',
    effects: [{ kind: 'hits', count: 2 }],
  },
  {
    name: 'Ward',
    kind: 'incantation',
    cost: 1,
    range: 'CR',
    target: 'friend',
    when: 'targeted',
    effects: [{ kind: 'stat', stat: 'defense', amount: 1 }],
  },
  { name: 'Mend', kind: 'command', cost: 2, range: 'CR', target: 'friend', effects: [{ kind: 'heal', count: 1 }] },
];

const KIND_NAMES: Record<Spell['kind'], string> = {
  incantation: 'Incantation',
  action: 'Action',
  command: 'Command Ability or Action',
};

export function isSpellcaster(board: Board, warrior: Warrior): boolean {
  return statOf(board, warrior, 'attunement').parts.some(({ source }) => source === 'Spellcaster');
}

export function spellsOf(board: Board, warrior: Warrior): Spell[] {
  if (!isSpellcaster(board, warrior)) return [];
  const { spells } = profileOf(board, warrior);
  return spells?.length ? spells : DEFAULT_SPELLS;
}

export function spellNamed(board: Board, caster: Warrior, name: string): Spell | undefined {
  return spellsOf(board, caster).find((spell) => spell.name === name);
}

export function spellRange(board: Board, caster: Warrior, { range }: Spell): number {
  return inches(range === 'CR' ? statOf(board, caster, 'commandRange').total : range);
}

function describeEffect(effect: SpellEffect, span: string): string {
  switch (effect.kind) {
    case 'hits':
      return `suffers ${counted(effect.count, 'Hit')}`;
    case 'heal':
      return `Heals ${effect.count}`;
    case 'rally':
      return 'Rallies';
    case 'driveBack':
      return 'is Driven Back';
    case 'inspire':
      return `is Inspired for the ${span}`;
    default:
      return `has ${describeGrant(effect)} for the ${span}`;
  }
}

export function describeSpell({ kind, cost, range, sight, target, when = 'targeted', effects }: Spell): string {
  const instant = kind === 'incantation';
  const reach = `within ${range === 'CR' ? 'Command Range' : `${range}"`}${sight && !instant ? ' and in sight' : ''}`;
  const attacks = (when === 'attacking') === (target === 'friend');
  const condition = instant ? ` that ${attacks ? 'attacks' : 'is attacked'}` : '';
  const outcome = listed(effects.map((effect) => describeEffect(effect, instant ? 'Action' : 'Round')));
  return `${KIND_NAMES[kind]}, ${cost} Essence: ${target === 'friend' ? 'a friend' : 'an enemy'} ${reach}${condition} ${outcome}.`;
}

/** Whether it is the moment for this kind of Spell is for the caller to say. */
export function castProblem(board: Board, caster: Warrior, spell: Spell, target: Warrior): string | null {
  if (caster.essence < spell.cost) return `${spell.name} needs ${spell.cost} Essence, and it has ${caster.essence}.`;
  if (!isFighting(target)) return `${target.name} is not on the table.`;
  const friendly = !areEnemies(caster, target) && !isTarget(target);
  if (spell.target === 'friend' ? !friendly : !areEnemies(caster, target)) {
    return `${spell.name} is cast on ${spell.target === 'friend' ? 'a friend' : 'an enemy'}.`;
  }
  if (!duelPermits(board, caster, target)) return 'No Spell passes into or out of a Duel.';
  if (!areWithin(caster, target, spellRange(board, caster, spell))) return `${target.name} is out of range.`;
  const blind = spell.sight && spell.kind !== 'incantation' && !hasSight(board, caster, target);
  return blind ? `${target.name} is out of sight.` : null;
}

/** Whether casting it would change anything. */
export function wouldAffect(board: Board, spell: Spell, target: Warrior): boolean {
  return spell.effects.some(({ kind }) => {
    if (kind === 'heal') return target.wounds > 0;
    if (kind === 'rally') return target.broken;
    if (kind === 'hits' || kind === 'driveBack') return true;
    return !board.effects.some(({ warrior, source }) => warrior === target.id && source === spell.name);
  });
}

export function spellTargets(board: Board, caster: Warrior, spell: Spell): Warrior[] {
  if (caster.essence < spell.cost) return [];
  const range = spellRange(board, caster, spell);
  return [...board.warriors, ...board.targets].filter(
    (target) =>
      areWithin(caster, target, range) &&
      castProblem(board, caster, spell, target) === null &&
      wouldAffect(board, spell, target),
  );
}
