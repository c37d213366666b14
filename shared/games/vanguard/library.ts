// What is derived from a printed card, worked out once.

import { deepFreeze } from '../../engine/value';
import type { Ability } from './ability';
import { skillOf, type Card } from './card';
import { compile } from './grammar/compile';
import type { Face } from './types';

const compiled = new WeakMap<Card, readonly Ability[]>();
const faces = new WeakMap<Card, Face>();

export function abilitiesOf(card: Card): readonly Ability[] {
  let abilities = compiled.get(card);
  if (!abilities) compiled.set(card, (abilities = deepFreeze(compile(card.text, card.clan))));
  return abilities;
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
