import { expect, test } from 'vitest';
import { FULL_DECKS } from '../../../../shared/games/firmament/content/decks';
import { firmament } from '../../../../shared/games/firmament/game';
import { withEffort } from '../../../support/card-bots';
import { expectSecretsKept } from '../../../support/secrets';
import { redeal } from '../../../support/swap-hidden';

test.each([0, 1, 2, 3])(
  'the other hand and the order of the decks change nothing that a seat is sent (game %i)',
  (seed) => {
    const { moves } = expectSecretsKept(withEffort(firmament, 0.0025), {
      seats: [seed, (seed + 1) % 4].map((deck, seat) => ({
        bot: seed === 1 ? ['hard', 'easy'][seat]! : 'normal',
        list: FULL_DECKS[deck]!,
      })),
      seed,
      every: 1,
      swap({ hands, decks }, seat, random) {
        redeal([...hands[1 - seat]!, ...decks[1 - seat]!], random);
        redeal(decks[seat]!, random);
      },
    });
    expect(moves).toBeGreaterThan(10);
  },
);
