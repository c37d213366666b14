// What a Spell does to its target. Its Hits come as one lot, after whatever it grants and before it Drives Back.
import { altered, sum } from '../../../engine/value';
import type { Battle, Board, Effect, Spell, SpellEffect, Warrior } from '../types';
import { addEffect, canRally, grant, heal, rally } from '../warrior/effects';

export function hitsOf({ effects }: Spell): number {
  return sum(effects, (effect) => (effect.kind === 'hits' ? effect.count : 0));
}

function lastingEffect(caster: Warrior, spell: Spell, effect: SpellEffect, target: Warrior): Effect | null {
  if (effect.kind !== 'inspire' && effect.kind !== 'stat' && effect.kind !== 'rule') return null;
  return {
    warrior: target.id,
    source: spell.name,
    lasts: spell.kind === 'incantation' ? 'action' : 'round',
    grant: effect.kind === 'inspire' ? { kind: 'inspired' } : { ...effect },
    ...(spell.kind === 'command' && { commander: caster.id }),
  };
}

export function takeEffect(battle: Battle, caster: Warrior, spell: Spell, target: Warrior): void {
  const count = hitsOf(spell);
  if (count > 0) battle.next({ kind: 'suffer-hits', source: spell.name, by: caster.id, victims: [target.id], count });
  for (const effect of spell.effects) {
    const lasting = lastingEffect(caster, spell, effect, target);
    if (lasting) grant(battle, lasting);
    if (effect.kind === 'heal') heal(battle, target, effect.count);
    if (effect.kind === 'rally') rally(battle, target);
    if (effect.kind === 'driveBack')
      battle.next({ kind: 'repel', spell: spell.name, caster: caster.id, target: target.id });
  }
}

/** Copies of the Board and the target, as the Spell's Hits will find them. */
export function beforeHits(
  original: Board,
  caster: Warrior,
  spell: Spell,
  victim: Warrior,
): { board: Board; target: Warrior } {
  const [board, target] = [altered(original, { effects: [...original.effects] }), altered(victim)];
  for (const effect of spell.effects) {
    const lasting = lastingEffect(caster, spell, effect, target);
    if (lasting) addEffect(board, lasting);
    if (effect.kind === 'heal') target.wounds = Math.max(0, target.wounds - effect.count);
    if (effect.kind === 'rally' && canRally(board, target)) target.broken = false;
  }
  return { board, target };
}
