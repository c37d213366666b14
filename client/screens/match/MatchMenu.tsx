import eyeIcon from '@iconify-icons/lucide/eye';
import flagIcon from '@iconify-icons/lucide/flag';
import swapIcon from '@iconify-icons/lucide/repeat';
import deviceIcon from '@iconify-icons/lucide/smartphone';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { TableInfo } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/Placeholder';
import { useLoaded } from '../page/use-loaded';
import { Invite } from '../waiting-room/Invite';

export type MatchDialog = 'concede' | 'seat-link' | 'watch-link';

interface MatchMenuProps {
  session: Session;
  table: TableInfo;
  onOpen: (dialog: MatchDialog) => void;
  onDone: () => void;
}

/** The menu's buttons that only a live match has. */
export function MatchMenu({ session, table, onOpen, onDone }: MatchMenuProps): ReactElement {
  const { you, sight } = useStore(session.store);
  const playing = you.seats.length > 0 && !sight?.result;
  function open(dialog: MatchDialog): void {
    onDone();
    onOpen(dialog);
  }
  function lookFrom(seat: number): void {
    onDone();
    session.send({ kind: 'look', seat });
  }
  return (
    <>
      {!table.endless && (
        <Button icon={eyeIcon} onClick={() => open('watch-link')}>
          Invite to watch
        </Button>
      )}
      {playing && (
        <>
          <Button icon={deviceIcon} onClick={() => open('seat-link')}>
            Move my seat
          </Button>
          {you.seats
            .filter((seat) => seat !== sight?.seat)
            .map((seat) => (
              <Button key={seat} icon={swapIcon} onClick={() => lookFrom(seat)}>
                Look as {table.seats[seat]?.name}
              </Button>
            ))}
          {!table.endless && (
            <Button icon={flagIcon} onClick={() => open('concede')}>
              Concede
            </Button>
          )}
        </>
      )}
    </>
  );
}

interface DialogProps {
  session: Session;
  onClose: () => void;
}

export function ConcedeDialog({
  session,
  onClose,
  onConceded,
}: DialogProps & { onConceded: () => void }): ReactElement {
  function concede(): void {
    onClose();
    void session.request({ kind: 'concede' }).then(({ ok }) => ok && onConceded());
  }
  return (
    <Dialog
      title="Concede the match?"
      description="This cannot be undone. If you only need a break, just leave: the match will wait for you."
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Play on</Button>
          <Button variant="danger" onClick={concede}>
            Concede
          </Button>
        </>
      }
    />
  );
}

async function fetchSeatCode(session: Session): Promise<string> {
  const outcome = await session.request({ kind: 'transfer' });
  if (!outcome.ok) throw new Error(outcome.reason);
  return String(outcome.value);
}

function SeatLink({ session }: { session: Session }): ReactElement {
  const { value: code, error } = useLoaded(fetchSeatCode, session);
  if (error !== undefined) return <Notice tone="error">{error}</Notice>;
  if (code === undefined) return <Loading label="Making the link" />;
  return <Invite label="Seat link" path={`/match/${session.id}#seat=${encodeURIComponent(code)}`} />;
}

export function ShareDialog({
  session,
  link,
  onClose,
}: DialogProps & { link: 'seat-link' | 'watch-link' }): ReactElement {
  return link === 'seat-link' ? (
    <Dialog
      title="Move my seat"
      description="Open this link on your other device. It works once, and whoever opens it takes your seat, so keep it private."
      size="medium"
      onClose={onClose}
    >
      <SeatLink session={session} />
    </Dialog>
  ) : (
    <Dialog
      title="Invite to watch"
      description="Spectators see only what is public. They can chat, but cannot act."
      size="medium"
      onClose={onClose}
    >
      <Invite label="Spectator link" path={`/match/${session.id}`} />
    </Dialog>
  );
}
