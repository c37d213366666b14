/** The button and the dialog for changes by hand. The other players have to agree to each. */
import handIcon from '@iconify-icons/lucide/hand';
import { type ReactElement, useState } from 'react';
import { must } from '../../shared/engine/value';
import type { TableProps } from '../games/game-client';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/Select';
import type { Chosen, CorrectionForm } from './correction-forms';

const TITLE = 'Change the game by hand';

interface DialogProps {
  forms: CorrectionForm[];
  propose: TableProps['command'];
  onClose: () => void;
}

function CorrectionsDialog({ forms, propose, onClose }: DialogProps): ReactElement {
  const [chosen, setChosen] = useState<Chosen>({});
  const [sending, setSending] = useState(false);
  const form = forms.find(({ kind }) => kind === chosen.kind) ?? must(forms[0], 'A form');
  const fields = Object.entries(form.fields(chosen)).map(([name, { label, choices }]) => {
    const choice = choices.find(({ value }) => value === chosen[name]) ?? choices[0];
    return { name, label, choices, value: choice?.value };
  });
  const complete = fields.every(({ value }) => value !== undefined);

  async function submit(): Promise<void> {
    setSending(true);
    const refusal = await propose({
      ...Object.fromEntries(fields.map(({ name, value }) => [name, value])),
      kind: form.kind,
    });
    setSending(false);
    if (refusal === null) onClose();
  }
  return (
    <Dialog
      title={TITLE}
      description="For text that the table does not enforce, and to put a mistake right. The other players have to agree."
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={!complete || sending} onClick={() => void submit()}>
          Propose
        </Button>
      }
    >
      <Select
        label="What"
        value={form.kind}
        options={forms.map(({ kind, label }) => ({ value: kind, label }))}
        onChange={(kind) => setChosen({ ...chosen, kind })}
      />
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

/** `button` is for the card table's `tools`, and `dialog` goes beside the table. `formsFor` gives null where the seat may not correct. */
export function useCorrections(
  { seat, live, command }: Pick<TableProps, 'seat' | 'live' | 'command'>,
  formsFor: (seat: number) => CorrectionForm[] | null,
): { button: ReactElement | null; dialog: ReactElement | null } {
  const [open, setOpen] = useState(false);
  const forms = live && seat !== null ? formsFor(seat) : null;
  return {
    button: forms && (
      <IconButton icon={handIcon} label={TITLE} variant="secondary" size="small" onClick={() => setOpen(true)} />
    ),
    dialog: forms && open ? <CorrectionsDialog forms={forms} propose={command} onClose={() => setOpen(false)} /> : null,
  };
}
