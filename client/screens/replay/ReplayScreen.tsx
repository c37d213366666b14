import { useState, type ReactElement } from 'react';
import { Unreadable } from '../../../shared/engine/list-rules';
import { MOST_RECORD_BYTES, readRecord } from '../../../shared/match/read-record';
import { Replay } from '../../../shared/match/replay';
import type { MatchRecord } from '../../../shared/match/protocol';
import type { GameClient } from '../../games/game-client';
import { loadGame } from '../../games/registry';
import { fetchTables } from '../../match/api';
import { FileDrop } from '../../ui/FileDrop';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { messageOf } from '../../ui/toasts';
import { TableList } from '../lobby/TableList';
import { Page, PageHeading } from '../page/Page';
import { LoadingPage, TroublePage } from '../page/states';
import { useLoaded } from '../page/use-loaded';
import { fetchRecord } from '../result/fetch-record';
import { ReplayTable } from './ReplayTable';

interface Opened {
  client: GameClient;
  replay: Replay;
}

async function open(record: MatchRecord): Promise<Opened> {
  const client = await loadGame(record.game);
  return { client, replay: new Replay(record, client.game.rules.view) };
}

async function openTable(id: string): Promise<Opened> {
  return open(await fetchRecord(id));
}

async function openFile(file: File): Promise<Opened> {
  if (file.size > MOST_RECORD_BYTES) throw new Unreadable(`${file.name} is too large to be a record.`);
  return open(readRecord(await file.text()));
}

export function ReplayScreen({ id }: { id?: string }): ReactElement {
  return id === undefined ? <RecordChooser /> : <StoredReplay id={id} />;
}

function StoredReplay({ id }: { id: string }): ReactElement {
  const { value: opened, error } = useLoaded(openTable, id);
  if (error !== undefined) return <TroublePage title="That match cannot be replayed">{error}</TroublePage>;
  return opened ? <ReplayTable {...opened} table={id} /> : <LoadingPage label="Reading the record" />;
}

function RecordChooser(): ReactElement {
  const { value: mine = [] } = useLoaded(fetchTables, 'mine');
  const [opened, setOpened] = useState<Opened>();
  const [refusal, setRefusal] = useState<string>();
  const finished = mine.filter(({ phase }) => phase === 'finished');
  if (opened) return <ReplayTable {...opened} />;

  function choose([file]: File[]): void {
    if (file) openFile(file).then(setOpened, (error: unknown) => setRefusal(messageOf(error)));
  }
  return (
    <Page title="Replay">
      <PageHeading title="Replay">
        Watch a finished match from either side, or with everything revealed. Check its dice, and play on from any move.
      </PageHeading>
      <Panel title="From a file">
        <FileDrop
          label="Choose or drop a record"
          hint="A file saved from a result screen. It stays on this device, unless you play on from it."
          onFiles={choose}
        />
        {refusal !== undefined && <Notice tone="error">{refusal}</Notice>}
      </Panel>
      <Panel title="My finished matches">
        {finished.length > 0 ? (
          <TableList tables={finished} />
        ) : (
          <p>None yet. Each match that you finish will be kept here.</p>
        )}
      </Panel>
    </Page>
  );
}
