/** A form for changes by hand: how manual abilities are played. The other player has to agree to each. */
import { type ReactElement, useState } from 'react';
import { capitalised, signed } from '../../../shared/engine/words';
import { CIRCLES } from '../../../shared/games/vanguard/circles';
import type { CardRef, Correction, View } from '../../../shared/games/vanguard/types';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { type Choice, Select } from '../../ui/Select';
import { PILES } from './unfold';

interface Field {
  label: string;
  choices: Choice<unknown>[];
}

interface CorrectionsProps {
  view: View;
  seat: number;
  propose: (correction: Correction) => Promise<string | null>;
  onClose: () => void;
}

const KINDS: Choice<Correction['kind']>[] = [
  { value: 'move', label: 'Move a card' },
  { value: 'modify', label: 'Change power, critical or shield' },
  { value: 'turn', label: 'Stand or rest a unit' },
  { value: 'flip', label: 'Turn a damage card over' },
  { value: 'reveal', label: 'Reveal a card' },
  { value: 'take', label: 'Take from the top of your deck' },
  { value: 'look', label: 'Look at the top of your deck' },
  { value: 'search', label: 'Search your deck' },
  { value: 'shuffle', label: 'Shuffle your deck' },
];

function words(label: string, values: readonly string[]): Field {
  return { label, choices: values.map((value) => ({ value, label: capitalised(value.replace('-', ' ')) })) };
}

function numbers(label: string, values: readonly number[], write: (value: number) => string = String): Field {
  return { label, choices: values.map((value) => ({ value, label: write(value) })) };
}

function cards(view: View, seat: number, zones: readonly ((typeof PILES)[number] | 'circles')[]): Field {
  const choices = [seat, 1 - seat].flatMap((owner) => {
    const player = view.players[owner];
    function named(card: CardRef | null, place: string): Choice<string>[] {
      const name = view.faces[card?.face ?? '']?.name;
      const label = `${owner === seat ? 'Your' : 'Their'} ${place.replace('-', ' ')}: ${name}`;
      return card && name !== undefined ? [{ value: card.handle, label }] : [];
    }
    return zones.flatMap((zone) =>
      zone === 'circles'
        ? CIRCLES.flatMap((circle) => named(player?.circles[circle] ?? null, circle))
        : (player?.[zone] ?? []).flatMap((card) => named(card, zone)),
    );
  });
  return { label: 'Card', choices };
}

/** The fields of each kind of correction, by their names in it. */
function fieldsOf(kind: Correction['kind'], view: View, seat: number, stat: unknown): Record<string, Field> {
  const count = numbers('Cards', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const piles = ['hand', 'soul', 'drop', 'damage'];
  switch (kind) {
    case 'move': {
      const to = words('To', [...piles, ...CIRCLES, 'guardian', 'bind', 'deck-top', 'deck-bottom']);
      return { card: cards(view, seat, ['circles', ...PILES]), to };
    }
    case 'modify': {
      const gains = stat === 'critical' ? [1, 2, 3] : Array.from({ length: 20 }, (_, step) => (step + 1) * 1000);
      return {
        card: cards(view, seat, ['circles', 'guardian']),
        stat: words('Value', ['power', 'critical', 'shield']),
        amount: numbers('Change', [...gains, ...gains.map((gain) => -gain)], signed),
        until: words('Until the end of the', ['turn', 'battle']),
      };
    }
    case 'turn':
      return { card: cards(view, seat, ['circles']) };
    case 'flip':
      return { card: cards(view, seat, ['damage']) };
    case 'reveal':
      return { card: cards(view, seat, ['hand']) };
    case 'take':
      return { count, to: words('To', piles) };
    case 'look':
      return { count };
    case 'search': {
      const names = [...new Set(Object.values(view.faces).map(({ name }) => name))].sort();
      return { name: { label: 'For', choices: names.map((name) => ({ value: name, label: name })) } };
    }
    case 'shuffle':
      return {};
  }
}

export function Corrections({ view, seat, propose, onClose }: CorrectionsProps): ReactElement {
  const [kind, setKind] = useState<Correction['kind']>('move');
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  const fields = Object.entries(fieldsOf(kind, view, seat, chosen.stat)).map(([name, { label, choices }]) => {
    const choice = choices.find(({ value }) => value === chosen[name]) ?? choices[0];
    return { name, label, choices, value: choice?.value };
  });
  const complete = fields.every(({ value }) => value !== undefined);

  async function submit(): Promise<void> {
    const correction = { kind, ...Object.fromEntries(fields.map(({ name, value }) => [name, value])) } as Correction;
    if ((await propose(correction)) === null) onClose();
  }
  return (
    <Dialog
      title="Change the game by hand"
      description="For abilities marked Manual, and to put a mistake right. Your opponent has to agree."
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={!complete} onClick={() => void submit()}>
          Propose
        </Button>
      }
    >
      <Select label="What" value={kind} options={KINDS} onChange={setKind} />
      {complete ? (
        fields.map(({ name, label, choices, value }) => (
          <Select
            key={name}
            label={label}
            value={value}
            options={choices}
            onChange={(next) => setChosen({ ...chosen, [name]: next })}
          />
        ))
      ) : (
        <p>There is no such card on the table.</p>
      )}
    </Dialog>
  );
}
