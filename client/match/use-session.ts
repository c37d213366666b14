import { useEffect, useState } from 'react';
import type { MatchProbe } from './probe';
import { Session } from './session';

/** The code of a link that moves a seat, which is then taken out of the address bar. */
function takeSeatCode(): string | undefined {
  const code = new URLSearchParams(location.hash.slice(1)).get('seat');
  if (code !== null) history.replaceState(null, '', location.pathname);
  return code ?? undefined;
}

function probeOf(session: Session): MatchProbe {
  return {
    table: () => session.state.table,
    sight: () => session.state.sight,
    request: (action) => session.request(action),
    skip: () => session.state.playback?.skip(),
  };
}

/** Stays at a table for as long as the component is mounted. */
export function useSession(id: string): Session | undefined {
  const [session, setSession] = useState<Session>();
  useEffect(() => {
    let opened: Session | undefined;
    // A tick later, so that React's trial mount in development neither joins nor spends a seat link.
    const opening = setTimeout(() => {
      opened = new Session(id, takeSeatCode());
      window.musterhallMatch = probeOf(opened);
      setSession(opened);
    });
    // Opening a seat link while already at the table changes only the fragment.
    const rejoin = (): void => location.reload();
    window.addEventListener('hashchange', rejoin);
    return () => {
      window.removeEventListener('hashchange', rejoin);
      clearTimeout(opening);
      opened?.close();
      delete window.musterhallMatch;
    };
  }, [id]);
  return session;
}
