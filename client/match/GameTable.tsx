import { memo, useCallback, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { hashText } from '../../shared/engine/random';
import type { LogEntry } from '../../shared/match/protocol';
import type { GameClient, TableProps } from '../games/game-client';
import { isGameEvent, type Frame, type Playback } from './playback';

export type TableActions = Pick<TableProps, 'live' | 'answer' | 'command' | 'signal' | 'onSignal'>;

interface GameTableProps {
  client: GameClient;
  playback: Playback;
  players: TableProps['players'];
  actions: TableActions;
}

/** The log as far as the playback has got. */
export function useShownLog({ sight: { log }, pending: { length: unshown } }: Frame): LogEntry[] {
  return useMemo(() => (unshown > 0 ? log.slice(0, -unshown) : log), [log, unshown]);
}

/** A game's own table, fed by a playback. It draws again only when that moves, and not for chat or clocks. */
export const GameTable = memo(function GameTable({ client, playback, players, actions }: GameTableProps): ReactElement {
  const frame = useStore(playback.store);
  const { sight, before, playing, state } = frame;
  const entries = useShownLog(frame);
  const log = useMemo(
    () => entries.flatMap(({ event, undone }) => (undone || !isGameEvent(event) ? [] : event)),
    [entries],
  );
  const shown = useMemo(() => frame.shown.filter(isGameEvent), [frame.shown]);
  const pending = useMemo(() => frame.pending.filter(isGameEvent), [frame.pending]);
  const asked = state === 'present' ? sight.decision : null;
  const decision = useMemo(() => asked && { ...asked, id: hashText(asked.id) }, [asked]);
  const proceed = useCallback(() => playback.proceed(), [playback]);
  return (
    <client.Table
      view={sight.view}
      seat={sight.seat}
      deciding={sight.deciding}
      {...{ before, playing, shown, pending, log, players, decision, proceed, ...actions }}
      live={actions.live && !sight.result}
    />
  );
});
