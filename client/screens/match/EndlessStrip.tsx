// What a table that never ends needs instead of a waiting room and a result: joining, inviting, and the proof.
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../../shared/engine/words';
import { type Verdict, verifyRecord } from '../../../shared/match/proof';
import { MOST_NAME_LETTERS, type TableInfo } from '../../../shared/match/protocol';
import { chooseName, chosenName, DEFAULT_NAME, myName } from '../../match/identity';
import type { Session } from '../../match/session';
import { witnessesOf } from '../../match/witness';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/Placeholder';
import { toastError } from '../../ui/toasts';
import { useLoaded } from '../page/use-loaded';
import { downloadRecord, fetchRecord } from '../result/fetch-record';
import { Invite } from '../waiting-room/Invite';
import styles from './Match.module.css';

interface Props {
  session: Session;
  table: TableInfo;
}

export function EndlessStrip({ session, table, mostSeats }: Props & { mostSeats: number }): ReactElement {
  const seated = useStore(session.store, ({ you }) => you.seats.length > 0);
  const [dialog, setDialog] = useState<'invite' | 'proof' | null>(null);
  const [name, setName] = useState(chosenName);
  const full = table.seats.length >= mostSeats;
  function sit(event: SubmitEvent): void {
    event.preventDefault();
    chooseName(name);
    session.send({ kind: 'sit', name: myName() });
  }
  return (
    <div className={styles.strip}>
      {!seated && full && 'Every seat is taken, but you can watch.'}
      {!seated && !full && (
        <form className={styles.join} onSubmit={sit}>
          <Field
            label="Your name"
            hideLabel
            placeholder={DEFAULT_NAME}
            maxLength={MOST_NAME_LETTERS}
            value={name}
            onChange={setName}
          />
          <Button size="small" variant="primary" type="submit">
            Join the table
          </Button>
        </form>
      )}
      <Button size="small" onClick={() => setDialog('invite')}>
        Invite
      </Button>
      <Button size="small" onClick={() => setDialog('proof')}>
        Proof
      </Button>
      {dialog === 'invite' && (
        <Dialog
          title="Invite to the table"
          description="Whoever opens the link can watch, or join and roll."
          size="medium"
          onClose={() => setDialog(null)}
        >
          <Invite label="Table link" path={`/match/${table.id}`} />
        </Dialog>
      )}
      {dialog === 'proof' && <ProofDialog {...{ session, table, seated }} onClose={() => setDialog(null)} />}
    </div>
  );
}

async function check(id: string): Promise<Verdict> {
  // Read first, so that each of them is in the record.
  const witnesses = witnessesOf(id);
  return verifyRecord(await fetchRecord(id), witnesses);
}

function Checked({ id }: { id: string }): ReactElement {
  const { value: verdict, error } = useLoaded(check, id);
  if (error !== undefined) return <Notice tone="error">{error}</Notice>;
  if (!verdict) return <Loading label="Checking the rolls" />;
  const sealed =
    verdict.sealed > 0
      ? `The current secret covers ${counted(verdict.sealed, 'die', 'dice')} so far.`
      : 'Nothing has been rolled with the current secret.';
  if (verdict.rolls === 0) return <Notice>{sealed}</Notice>;
  return verdict.ok ? (
    <Notice tone="good">
      <strong>The proof holds.</strong> This browser checked {counted(verdict.rolls, 'die', 'dice')}. {sealed}
    </Notice>
  ) : (
    <Notice tone="error">
      <strong>The proof fails.</strong> {verdict.problems.join(' ')}
    </Notice>
  );
}

function ProofDialog({
  session,
  table,
  seated,
  onClose,
}: Props & { seated: boolean; onClose: () => void }): ReactElement {
  return (
    <Dialog
      title="Prove the dice"
      description="The server sealed a secret before each of your browsers added randomness to it. Revealing it lets everybody check the rolls so far, and begins a new one."
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => void fetchRecord(table.id).then(downloadRecord, toastError)}>
            Download the record
          </Button>
          {seated && (
            <Button variant="primary" onClick={() => session.send({ kind: 'reseal' })}>
              Reveal the secret
            </Button>
          )}
        </>
      }
    >
      <Checked key={table.commitment} id={table.id} />
    </Dialog>
  );
}
