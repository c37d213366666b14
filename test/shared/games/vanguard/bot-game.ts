import type { Bot } from '../../../../shared/engine/game';
import { seededRandom } from '../../../../shared/engine/random';
import { bots } from '../../../../shared/games/vanguard/bots';
import type { Deck } from '../../../../shared/games/vanguard/card';
import { abilitiesOf } from '../../../../shared/games/vanguard/library';
import { rules } from '../../../../shared/games/vanguard/rules';
import { inForce } from '../../../../shared/games/vanguard/rules/values';
import { cardOf, type State, type Vanguard } from '../../../../shared/games/vanguard/state';
import { Sitting } from '../../../support/sitting';

export function hardAt(effort: number): Bot<Vanguard> {
  return { choose: (view, decision, random) => bots.hard.choose(view, decision, random, effort) };
}

export function beginGame(decks: Deck[], seed: number | string) {
  const seats = decks.map((list, seat) => ({ name: ['Ann', 'Bo'][seat]!, list, bot: true }));
  return Sitting.begin(rules, { seats, options: {} }, seededRandom(seed));
}

/** Throws unless each card lies in exactly one place, the one that it says, under a handle of its own. */
export function accountForCards(state: State) {
  const places = state.players.flatMap(({ piles, circles }, seat) => [
    ...Object.entries(piles).flatMap(([zone, ids]) => ids.map((id) => ({ id, seat, zone }))),
    ...Object.entries(circles).flatMap(([zone, id]) => (id === null ? [] : { id, seat, zone })),
  ]);
  const handles = state.pieces.flatMap(({ handle, zone }) => (zone === 'deck' ? [] : handle));
  const misplaced = places.some(
    ({ id, seat, zone }) => state.pieces[id]!.seat !== seat || state.pieces[id]!.zone !== zone,
  );
  const whole = places.length === state.pieces.length && new Set(places.map(({ id }) => id)).size === places.length;
  if (misplaced || !whole || handles.includes(null) || new Set(handles).size < handles.length)
    throw new Error('A card is not accounted for.');
}

export function abilityNames(decks: Deck[]) {
  return decks.flatMap(({ entries }) =>
    entries.flatMap(({ card }) => abilitiesOf(card).map(({ text }) => `${card.name}: ${text}`)),
  );
}

/** A whole game. An AUTO or ACT counts as used when it resolves, and a CONT when it gives something. */
export function playGame(decks: Deck[], players: Bot<Vanguard>[], seed: number | string) {
  const sitting = beginGame(decks, seed);
  const used = new Set<string>();
  const watch = () => {
    const { state } = sitting;
    for (const { id, grant } of inForce(state)) {
      const card = cardOf(state, state.pieces[id]!);
      for (const ability of abilitiesOf(card)) {
        const gives =
          ability.kind === 'cont' &&
          ability.grants.some(
            (each) =>
              each.grant === grant ||
              ('per' in each.grant &&
                grant.kind === 'stat' &&
                grant.amount > 0 &&
                !state.lasting.some((lasting) => lasting.grant === grant)),
          );
        if (gives) used.add(`${card.name}: ${ability.text}`);
      }
    }
    accountForCards(state);
  };
  try {
    sitting.playOut(players, seed, watch);
  } catch (error) {
    throw new Error(`Game ${seed} failed.`, { cause: error });
  }
  for (const event of sitting.events) if (event.kind === 'ability') used.add(event.text);
  return { winner: sitting.state.result!.winners[0], used, state: sitting.state };
}
