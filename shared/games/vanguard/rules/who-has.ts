// Which of a match's cards have abilities of each sort, worked out once, so that the rules can pass over the rest.

import { flatten, type Auto, type Effect, type Moment } from '../ability';
import { abilitiesOf } from '../library';
import type { State } from '../state';

/** Each list of flags goes by a card's place in `fixed.cards`. */
interface WhoHas {
  cont: boolean[];
  act: boolean[];
  /** An AUTO or a reminder with this timing. */
  auto: Map<Moment, boolean[]>;
  fromHand: { def: number; ability: Auto }[];
  /** Whether any CONT gives a card an ability. */
  lends: boolean;
  /** By seat: whether its deck has a card that cares which damage is face up. */
  fetchesDamage: boolean[];
}

const known = new WeakMap<State['fixed'], WhoHas>();

function fetches(effect: Effect, index: number, all: Effect[]): boolean {
  return (
    effect.kind === 'choose' &&
    effect.picks.some(
      ({ group }) =>
        group.area === 'damage' && (all[index + 1]?.kind !== 'flip' || !!(group.kin ?? group.names ?? group.nameHas)),
    )
  );
}

function survey({ cards, owners }: State['fixed']): WhoHas {
  const nobody = (): boolean[] => Array.from(cards, () => false);
  const found: WhoHas = {
    cont: nobody(),
    act: nobody(),
    auto: new Map(),
    fromHand: [],
    lends: false,
    fetchesDamage: [false, false],
  };
  cards.forEach((card, def) => {
    for (const ability of abilitiesOf(card)) {
      if (ability.kind === 'cont' || ability.kind === 'act') found[ability.kind][def] = true;
      if (ability.kind === 'cont') found.lends ||= ability.grants.some(({ grant }) => grant.kind === 'ability');
      if (ability.kind === 'auto' && ability.zones.includes('hand')) found.fromHand.push({ def, ability });
      if ('effects' in ability && flatten([...ability.cost, ...ability.effects]).some(fetches))
        found.fetchesDamage[owners[def] ?? 0] = true;
      const timed = ability.kind === 'manual' ? ability.reminder : ability;
      if (timed?.kind !== 'auto') continue;
      const flags = found.auto.get(timed.timing.on) ?? nobody();
      flags[def] = true;
      found.auto.set(timed.timing.on, flags);
    }
  });
  return found;
}

export function whoHas({ fixed }: State): WhoHas {
  let found = known.get(fixed);
  if (!found) known.set(fixed, (found = survey(fixed)));
  return found;
}
