// What is derived from a printed card, worked out once.

import { deepFreeze } from '../../engine/value';
import type { Ability, Auto } from './ability';
import { skillOf, type Card } from './card';
import { compile } from './grammar/compile';
import type { Face } from './types';

const compiled = new WeakMap<Card, readonly Ability[]>();
const battleAbilities = new WeakMap<Card, Auto[]>();
const faces = new WeakMap<Card, Face>();

export function abilitiesOf(card: Card): readonly Ability[] {
  let abilities = compiled.get(card);
  if (!abilities) compiled.set(card, (abilities = deepFreeze(compile(card.text, card.clan))));
  return abilities;
}

/** Those that an attack or a boost sets off. */
export function battleAbilitiesOf(card: Card): Auto[] {
  let found = battleAbilities.get(card);
  if (!found) {
    found = abilitiesOf(card).filter(
      (each): each is Auto => each.kind === 'auto' && (each.timing.on === 'attacks' || each.timing.on === 'boosts'),
    );
    battleAbilities.set(card, found);
  }
  return found;
}

export function manualText(card: Card): string[] {
  return abilitiesOf(card).flatMap((ability) => (ability.kind === 'manual' ? [ability.text] : []));
}

export function isSentinel(card: Card): boolean {
  return abilitiesOf(card).some(
    (ability) =>
      ability.kind === 'cont' && ability.grants.some(({ grant }) => grant.kind === 'has' && grant.trait === 'sentinel'),
  );
}

export function faceOf(card: Card): Face {
  let face = faces.get(card);
  if (!face) {
    const abilities = abilitiesOf(card).map(({ text, kind }) => ({ text, manual: kind === 'manual' }));
    face = deepFreeze({ ...card, skill: skillOf(card.grade), sentinel: isSentinel(card), abilities });
    faces.set(card, face);
  }
  return face;
}
