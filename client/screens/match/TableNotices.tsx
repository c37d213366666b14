// What the people at a table ask of each other: to agree to something, or to deal with somebody who has left.
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { listed } from '../../../shared/engine/words';
import type { TableInfo } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { Button, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './Match.module.css';

interface Props {
  session: Session;
  table: TableInfo;
}

export function TableNotices({ session, table }: Props): ReactElement {
  const { seats: mine } = useStore(session.store, (state) => state.you);
  const { proposal, seats, phase } = table;
  const playing = phase === 'playing' && mine.length > 0;
  const people = seats.filter(({ holder }) => holder !== 'open').length;
  return (
    <div aria-live="polite">
      {proposal && mine.includes(proposal.seat) && (
        <div className={styles.strip}>
          Waiting for {listed(proposal.waitingFor.map((seat) => seats[seat]?.name ?? ''))} to agree.
          <Button size="small" onClick={() => session.send({ kind: 'consent', proposal: proposal.id, accept: false })}>
            Withdraw
          </Button>
        </div>
      )}
      {table.rematch && (
        <div className={styles.strip}>
          A rematch has been set up.
          <LinkButton size="small" href={`/match/${table.rematch}`}>
            Go to it
          </LinkButton>
        </div>
      )}
      {seats.map(
        ({ name, claimable, bot }, seat) =>
          playing &&
          claimable &&
          bot === null && (
            <div key={seat} className={styles.strip}>
              {name} has left the table. You can wait, or
              <Button size="small" onClick={() => session.send({ kind: 'claim', seat, remedy: 'bot' })}>
                Seat a bot
              </Button>
              <Button size="small" onClick={() => session.send({ kind: 'claim', seat, remedy: 'win' })}>
                {people > 2 ? 'Put them out' : 'Claim the win'}
              </Button>
            </div>
          ),
      )}
    </div>
  );
}

export function ConsentDialog({ session, table }: Props): ReactElement | null {
  const { seats: mine } = useStore(session.store, (state) => state.you);
  const { proposal } = table;
  if (!proposal?.waitingFor.some((seat) => mine.includes(seat))) return null;

  const reply = (accept: boolean, always?: boolean): void =>
    session.send({ kind: 'consent', proposal: proposal.id, accept, always });
  const asker = table.seats[proposal.seat]?.name;
  return (
    <Dialog
      title={proposal.about === 'undo' ? `${asker} asks to undo` : `${asker} proposes a correction`}
      description={proposal.text}
      actions={
        <>
          <Button onClick={() => reply(false)}>Refuse</Button>
          {proposal.about === 'command' && <Button onClick={() => reply(true, true)}>Always agree</Button>}
          <Button variant="primary" onClick={() => reply(true)}>
            Agree
          </Button>
        </>
      }
    />
  );
}
