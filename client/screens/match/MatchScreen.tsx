import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Session } from '../../match/session';
import { useSession } from '../../match/use-session';
import { LoadingPage, TroublePage } from '../page/states';
import { WaitingRoom } from '../waiting-room/WaitingRoom';
import { Match } from './Match';

export function MatchScreen({ id }: { id: string }): ReactElement {
  const session = useSession(id);
  return session ? <AtTable session={session} /> : <LoadingPage label="Finding the table" progress={0.2} />;
}

/** Picks what to show as a table goes from being found, to waiting, to play. */
function AtTable({ session }: { session: Session }): ReactElement {
  const { link, table, you, client, playback } = useStore(session.store);

  // A quick table's terms are already agreed. Its player is ready as soon as the game has loaded.
  const agreed = table?.quick === true && table.phase === 'waiting' && you.seats.length > 0;
  const due =
    agreed && client !== null && link.state === 'online' && you.seats.some((seat) => !table.seats[seat]?.ready);
  useEffect(() => {
    if (due) session.sayReady();
  }, [due, session]);

  if (link.state === 'refused') return <TroublePage title="That table cannot be opened">{link.reason}</TroublePage>;
  if (link.state === 'replaced') {
    return (
      <TroublePage title="This match is open somewhere else" reload>
        Your seat has moved to another tab or device. Reload to come back to the table here. Tabs of one browser count
        as one player, so for a second player on this computer, use a private window.
      </TroublePage>
    );
  }
  if (!table) {
    return (
      <LoadingPage
        label={link.state === 'reconnecting' ? 'Waiting for the server' : 'Finding the table'}
        progress={0.3}
      />
    );
  }
  if (!client) return <LoadingPage label="Unpacking the game" progress={0.6} />;
  if (playback) return <Match {...{ session, table, client, playback }} />;
  if (!agreed && table.phase === 'waiting') return <WaitingRoom session={session} table={table} game={client.game} />;

  const awaited = table.seats.find(
    ({ holder, ready }, seat) => holder === 'person' && !ready && !you.seats.includes(seat),
  );
  return <LoadingPage label={awaited ? `Waiting for ${awaited.name}` : 'Setting the table'} progress={0.9} />;
}
