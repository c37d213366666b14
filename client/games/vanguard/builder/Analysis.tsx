import type { ReactElement } from 'react';
import { capitalised } from '../../../../shared/engine/words';
import { TRIGGER_KINDS, type Deck } from '../../../../shared/games/vanguard/card';
import { faceOf, isSentinel } from '../../../../shared/games/vanguard/library';
import { countOf } from '../../../../shared/games/vanguard/lists/legality';
import type { ListProps } from '../../../builder/builder';
import { Curve, SampleHand } from '../../../builder/cards/DeckAnalysis';
import { cardFace } from '../faces';

const OPENING_HAND = 5;

export function Analysis({ list: { entries, starter } }: ListProps<Deck>): ReactElement {
  const triggers = TRIGGER_KINDS.map(
    (kind) => `${countOf(entries, ({ trigger }) => trigger === kind)} ${capitalised(kind)}`,
  );
  // The first vanguard is on the table before any card is drawn.
  const shuffled = entries.map(({ card, count }) => ({ card, count: card.name === starter ? count - 1 : count }));
  return (
    <>
      <Curve
        measure="Grade"
        range={[0, 3]}
        cards={entries}
        valueOf={({ grade }) => grade}
        note={`Triggers: ${triggers.join(', ')}. Sentinels: ${countOf(entries, isSentinel)}.`}
      />
      <SampleHand cards={shuffled} size={OPENING_HAND} faceOf={(card) => cardFace(faceOf(card))} />
    </>
  );
}
