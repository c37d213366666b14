import type { ReactElement } from 'react';
import { capitalised } from '../../../../shared/engine/words';
import { TRIGGER_KINDS, type Card, type Deck, type TriggerKind } from '../../../../shared/games/vanguard/card';
import type { LineProps } from '../../../builder/builder';
import { replaced } from '../../../builder/cards/counts';
import { keepReply } from '../../../library/changes';
import { Select } from '../../../ui/Select';
import { Toggle } from '../../../ui/Toggle';
import { triggerKey } from './pool';

/** Asks for a trigger's kind where its pool did not say, and offers a grade 0 as the first vanguard. */
export function LineOptions({ list: deck, definition: card, onChange }: LineProps<Deck, Card>): ReactElement | null {
  const { starter, ...rest } = deck;
  function settle(trigger: TriggerKind): void {
    keepReply('vanguard', triggerKey(card), trigger);
    onChange({ ...deck, entries: replaced(deck.entries, card.name, { ...card, trigger }) });
  }
  if (card.trigger === 'unknown') {
    const options = TRIGGER_KINDS.map((value) => ({ value, label: capitalised(value) }));
    return (
      <Select
        label={`Trigger kind of ${card.name}`}
        hideLabel
        placeholder="Which kind of trigger?"
        value={undefined}
        options={options}
        onChange={settle}
      />
    );
  }
  if (card.grade > 0 || (card.trigger && starter !== card.name)) return null;
  return (
    <Toggle
      label="First vanguard"
      checked={starter === card.name}
      onChange={(on) => onChange(on ? { ...rest, starter: card.name } : rest)}
    />
  );
}
