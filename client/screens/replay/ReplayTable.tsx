import downloadIcon from '@iconify-icons/lucide/download';
import branchIcon from '@iconify-icons/lucide/git-branch';
import proofIcon from '@iconify-icons/lucide/shield-check';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Replay } from '../../../shared/match/replay';
import { isEndless } from '../../../shared/match/table-state';
import type { GameClient } from '../../games/game-client';
import { GameTable, useShownLog, type TableActions } from '../../match/GameTable';
import { usePlayers } from '../../match/use-players';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Players } from '../frame/Players';
import { TableFrame } from '../frame/TableFrame';
import { useTitle } from '../page/use-title';
import { DiceReport } from '../result/DiceReport';
import { downloadRecord } from '../result/fetch-record';
import { PlayOnDialog } from './PlayOnDialog';
import styles from './Replay.module.css';
import { Scrubber } from './Scrubber';
import { useReplay } from './use-replay';

const refuse = (): Promise<string> => Promise.resolve('This is a replay.');
const ignore = (): void => undefined;
const WATCHING: TableActions = { answer: refuse, command: refuse, signal: ignore, onSignal: () => ignore };

interface ReplayTableProps {
  client: GameClient;
  replay: Replay;
  /** The table on this server where it was played. A record from a file has none. */
  table?: string;
}

export function ReplayTable({ client, replay, table }: ReplayTableProps): ReactElement {
  const { record } = replay;
  const controls = useReplay(client, replay);
  const { playback, move } = controls;
  const frame = useStore(playback.store);
  const log = useShownLog(frame);
  const players = usePlayers(record.seats);
  const [dialog, setDialog] = useState<'proof' | 'play-on' | null>(null);
  const closeDialog = (): void => setDialog(null);
  useTitle(`${client.game.title} replay`);

  function offer(next: 'proof' | 'play-on'): void {
    if (controls.running) controls.toggleRunning();
    setDialog(next);
  }

  const bar = (
    <>
      <Players players={players} deciding={frame.sight.deciding} />
      <p className={styles.outcome}>{frame.state === 'present' && frame.sight.result?.reason}</p>
      <Button size="small" variant="quiet" icon={proofIcon} onClick={() => offer('proof')}>
        Dice
      </Button>
      {!isEndless(client.game) && (
        <Button
          className={styles.branch}
          size="small"
          icon={branchIcon}
          disabled={frame.sight.result !== null}
          onClick={() => offer('play-on')}
        >
          Play on
        </Button>
      )}
    </>
  );
  const download = (
    <Button icon={downloadIcon} onClick={() => downloadRecord(record)}>
      Save the record
    </Button>
  );
  return (
    <TableFrame
      game={client.game}
      log={log}
      bar={bar}
      foot={<Scrubber controls={controls} names={players.map(({ name }) => name)} />}
      menu={() => download}
      data={{ 'data-status': frame.state === 'present' ? 'replay' : 'playing', 'data-move': move }}
    >
      <GameTable {...{ client, playback, players }} actions={WATCHING} />
      <Dialog open={dialog === 'proof'} title="Dice and proof" size="medium" onClose={closeDialog} actions={download}>
        <DiceReport record={record} table={table} />
      </Dialog>
      {dialog === 'play-on' && (
        <PlayOnDialog
          {...{ replay, move, table }}
          game={client.game}
          seenFrom={frame.sight.seat}
          onClose={closeDialog}
        />
      )}
    </TableFrame>
  );
}
