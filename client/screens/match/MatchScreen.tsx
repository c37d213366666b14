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

  // A quick table's terms are already agreed, so its player is ready as soon as the game has loaded. At an endless one
  // they are ready again for each new secret.
  const agreed = table?.phase === 'waiting' ? table.quick && you.seats.length > 0 : table?.endless === true;
  const due =
    agreed && client !== null && link.state === 'online' && you.seats.some((seat) => !table?.seats[seat]?.ready);
  useEffect(() => {
    if (due) void session.sayReady();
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
  if (!table && link.state === 'reconnecting') {
    if (link.reason === undefined) return <LoadingPage label="Waiting for the server" progress={0.3} />;
    return <TroublePage title="There is no room just now">{link.reason} This page keeps trying.</TroublePage>;
  }
  if (!table) return <LoadingPage label="Finding the table" progress={0.3} />;
  if (!client) return <LoadingPage label="Unpacking the game" progress={0.6} />;
  if (playback) return <Match {...{ session, table, client, playback }} />;

  // Whoever asks for a rematch waits where they can chat, and change their list.
  const awaited = table.seats.some(({ ready }, seat) => !ready && !you.seats.includes(seat));
  if (table.phase === 'waiting' && (!agreed || awaited)) {
    return <WaitingRoom session={session} table={table} game={client.game} />;
  }
  return <LoadingPage label="Setting the table" progress={0.9} />;
}
