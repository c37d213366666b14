import { expect, test } from 'vitest';
import { hero } from '../../../../shared/games/hero/game';
import { READY_HEROES } from '../../../../shared/games/hero/lists';
import { withEffort } from '../../../support/card-bots';
import { expectSecretsKept } from '../../../support/secrets';
import { redeal } from '../../../support/swap-hidden';

test.each([2, 3])('other hands and the order of the deck change nothing that a seat is sent, among %i', (players) => {
  const { moves } = expectSecretsKept(withEffort(hero, 0.001), {
    seats: READY_HEROES.slice(-players).map((list, seat) => ({
      bot: players === 2 ? ['hard', 'easy'][seat]! : 'normal',
      list,
    })),
    seed: players,
    every: 5,
    // A Quest shows by its back, so the Quests keep their places.
    swap({ hands, deck, fixed }, seat, random) {
      const plain = deck.filter(({ def }) => fixed.cards[def]!.type !== 'quest');
      redeal([...hands.filter((_, other) => other !== seat).flat(), ...plain], random);
    },
  });
  expect(moves).toBeGreaterThan(10);
});
