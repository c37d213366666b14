import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { TableInfo } from '../../../shared/match/protocol';
import type { GameClient } from '../../games/game-client';
import { useCoach } from '../../lessons/use-coach';
import { GameTable, useShownLog } from '../../match/GameTable';
import type { Playback } from '../../match/playback';
import type { Session } from '../../match/session';
import { usePlayers } from '../../match/use-players';
import { playSound } from '../../table/sound';
import { Chat } from '../frame/Chat';
import { TableFrame } from '../frame/TableFrame';
import { useTitle } from '../page/use-title';
import { ResultDialog } from '../result/ResultDialog';
import { EndlessStrip } from './EndlessStrip';
import styles from './Match.module.css';
import { MatchBar } from './MatchBar';
import { ConcedeDialog, MatchMenu, ShareDialog, type MatchDialog } from './MatchMenu';
import { ConsentDialog, TableNotices } from './TableNotices';
import { statusOf } from './status';

interface MatchProps {
  session: Session;
  table: TableInfo;
  client: GameClient;
  playback: Playback;
}

/** A match in play, or just finished. */
export function Match({ session, table, client, playback }: MatchProps): ReactElement {
  const state = useStore(session.store);
  const frame = useStore(playback.store);
  const log = useShownLog(frame);
  const players = usePlayers(table.seats);
  const coach = useCoach(session, table, client, frame);
  const [actions] = useState(() => {
    const { answer, command, signal, onSignal } = session;
    return { live: true, answer, command, signal, onSignal };
  });
  const [dialog, setDialog] = useState<MatchDialog | null>(null);
  const [resultPutAway, setResultPutAway] = useState(false);
  const closeDialog = (): void => setDialog(null);

  const { sight } = frame;
  const present = frame.state === 'present';
  const decision = present ? sight.decision : null;
  const result = present ? sight.result : null;
  const company =
    table.spectators > 0 ||
    table.seats.some(({ holder }, seat) => holder === 'person' && !state.you.seats.includes(seat));

  const yourTurn = !table.endless && (sight.decision !== null || frame.state === 'holding');
  useTitle(yourTurn ? `▶ Your turn · ${client.game.title}` : client.game.title);
  useEffect(() => {
    if (yourTurn) playSound('turn');
  }, [yourTurn]);

  return (
    <TableFrame
      game={client.game}
      log={log}
      bar={
        <>
          <MatchBar {...{ session, table, playback }} onResult={() => setResultPutAway(false)} />
          {coach.button}
        </>
      }
      foot={coach.strip}
      strip={
        table.endless ? (
          <EndlessStrip session={session} table={table} mostSeats={client.game.seats.max} />
        ) : (
          <TableNotices session={session} table={table} />
        )
      }
      side={(company || state.chat.length > 0) && <Chat session={session} className={styles.chat} />}
      chatLines={state.chat.length}
      menu={(close) => <MatchMenu session={session} table={table} onOpen={setDialog} onDone={close} />}
      data={{
        'data-status': statusOf(state, frame),
        'data-seat': sight.seat ?? undefined,
        'data-deciding': sight.deciding.join(' '),
        'data-decision': decision?.detail.kind,
        'data-decision-id': decision?.id,
      }}
    >
      <GameTable {...{ client, playback, players, actions }} />
      {coach.pointer}
      <ConsentDialog session={session} table={table} />
      {/* Dice that wait to be thrown would otherwise keep the result back. */}
      {dialog === 'concede' && (
        <ConcedeDialog session={session} onClose={closeDialog} onConceded={() => playback.skip()} />
      )}
      {(dialog === 'seat-link' || dialog === 'watch-link') && (
        <ShareDialog session={session} link={dialog} onClose={closeDialog} />
      )}
      {result && !resultPutAway && (
        <ResultDialog
          {...{ session, table, result }}
          summary={[...(client.summary?.(sight.view) ?? []), ...coach.parting]}
          onClose={() => setResultPutAway(true)}
        />
      )}
    </TableFrame>
  );
}
