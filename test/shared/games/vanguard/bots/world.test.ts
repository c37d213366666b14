import { expect, test } from 'vitest';
import { seededRandom } from '../../../../../shared/engine/random';
import { openDecisions } from '../../../../../shared/engine/steps';
import { equal } from '../../../../../shared/engine/value';
import { bots } from '../../../../../shared/games/vanguard/bots';
import { imagination } from '../../../../../shared/games/vanguard/bots/hard/world';
import { DECKS } from '../../../../../shared/games/vanguard/decks';
import { rules } from '../../../../../shared/games/vanguard/rules';
import { cardOf, pileOf, type Vanguard } from '../../../../../shared/games/vanguard/state';
import type { Sitting } from '../../../../support/sitting';
import { accountForCards, beginGame } from '../bot-game';
import { blanks, FOE, position, unit } from '../position';

function imagined({ state, decision }: Sitting<Vanguard>, seed = 1) {
  return imagination(rules.view(state, decision.seat), decision)(seededRandom(seed));
}

function expectAlike(sitting: Sitting<Vanguard>) {
  const { state, decision } = sitting;
  const world = imagined(sitting);
  accountForCards(world);
  const [real, seen] = [state, world].map((each) => rules.view(each, decision.seat));
  if (!equal(seen, real)) expect(seen).toEqual(real);
  if (['ride', 'main', 'attack', 'guard'].includes(decision.detail.kind))
    expect(openDecisions(rules, world)).toEqual([decision]);
}

test.each([0, 2])('an imagined world gives back the view and the decision, all through game %i', (seed) => {
  const sitting = beginGame(DECKS.slice(seed, seed + 2), seed);
  const decisions = sitting.playOut([bots.normal, bots.normal], seed, () => {
    if (!sitting.state.result) expectAlike(sitting);
  });
  expect(decisions).toBeGreaterThan(50);
});

test('an imagined world keeps a passing effect, and an ability that is used up', () => {
  const text =
    '[ACT](VC)[1/Turn]:[Counter-Blast 1] Until end of turn, this unit gets [Power] +5000, and loses "Twin Drive!!".';
  const game = position({ vanguard: unit('Chief', 3, text), damage: blanks(2) }).activate('Chief');
  expect(game.unit('Chief').notes).toEqual(['Has lost Twin Drive']);
  expectAlike(game);
  expectAlike(game.attack('Chief'));
});

test('the other hand is imagined from what has been shown and from plain cards, never from what it holds', () => {
  const game = position({}, { hand: [unit('Secret', 1), unit('Secret too', 2)], drop: [unit('Shown', 1)] });
  const names = Array.from({ length: 40 }, (_, seed) => imagined(game, seed)).flatMap((world) =>
    pileOf(world, FOE, 'hand').map((piece) => cardOf(world, piece).name),
  );
  expect(names).toContain('Shown');
  expect(names).toContain('Unseen Critical trigger');
  expect(names.filter((name) => name.startsWith('Secret'))).toEqual([]);
});
