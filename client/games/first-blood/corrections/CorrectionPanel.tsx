// Takes the dock's place while a player makes a change by hand, so the table stays in view and can be pointed at.
import type { ReactElement } from 'react';
import { correctionProblem, describeCorrection } from '../../../../shared/games/first-blood/queries';
import type { Board, Correction } from '../../../../shared/games/first-blood/types';
import { Button } from '../../../ui/Button';
import { Select, type Choice } from '../../../ui/Select';
import { useShortcut } from '../../../ui/shortcuts';
import { useBattle } from '../battle';
import { setHand } from '../hand/hand';
import { ARROW_KEYS, nudged } from '../hand/useKeys';
import dock from '../panels/Dock.module.css';
import { forPointer } from '../panels/hints';
import { Order } from '../panels/Order';
import styles from './Corrections.module.css';
import { Fields } from './Fields';
import { correctionOf, needsSpot, pointAt, setForm, spotOf, subjectOf, useForm, type Form } from './form';

const KINDS: Choice<Correction['kind']>[] = [
  { value: 'move', label: 'Move a Warrior' },
  { value: 'wounds', label: 'Set Wound markers' },
  { value: 'suffer', label: 'Deal Hits or Wounds' },
  { value: 'slay', label: 'Slay a Warrior' },
  { value: 'revive', label: 'Bring one back' },
  { value: 'status', label: 'Switch a status' },
  { value: 'stat', label: 'Change a stat' },
  { value: 'roll', label: 'Roll extra dice' },
  { value: 'score', label: 'Change VP' },
];

function whatIsMissing(board: Board, form: Form): string {
  if (subjectOf(board, form)) return forPointer('Drag it, or click where it goes.');
  if (form.kind !== 'revive') return forPointer('Click a figure, or choose it from the list.');
  const fallen = [...board.warriors, ...board.targets].some(({ status }) => status === 'slain');
  return fallen ? 'Choose one of the slain.' : 'Nobody has been slain.';
}

function close(): void {
  setHand({ tool: 'play' });
}

export function CorrectionPanel(): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const form = useForm();
  const correction = correctionOf(board, form);
  const problem = correction && correctionProblem(board, correction);

  useShortcut(
    { keys: ARROW_KEYS, label: 'Move the spot 1" (Shift: 0.2")', group: 'Corrections', repeat: true },
    (event) => {
      const warrior = subjectOf(board, form);
      if (warrior && needsSpot(form)) pointAt(board, nudged(battle, spotOf(board, form, warrior) ?? warrior.at, event));
    },
  );

  async function propose(): Promise<void> {
    if (correction && (await battle.command(correction)) === null) close();
  }

  return (
    <section className={dock.dock} aria-label="Correction" data-mine>
      <p className={dock.headline} role="status">
        <strong>Correction</strong>{' '}
        {correction ? (problem ?? `${describeCorrection(board, correction)}.`) : whatIsMissing(board, form)}
      </p>
      <div className={styles.fields}>
        <Select label="What" value={form.kind} options={KINDS} onChange={(kind) => setForm({ kind, to: null })} />
        <Fields form={form} />
      </div>
      <div className={dock.buttons}>
        <Order
          variant="primary"
          shortcut="Enter"
          listing="Propose the correction"
          disabled={!correction || problem !== null}
          onGive={() => void propose()}
        >
          Propose
        </Order>
        <Button size="small" keyHint="Esc" onClick={close}>
          Cancel
        </Button>
        <span className={dock.hint}>Your opponent has to agree. A bot always does.</span>
      </div>
    </section>
  );
}
