import emptyIcon from '@iconify-icons/game-icons/round-table';
import { useState, type ReactElement } from 'react';
import { GAME_LISTINGS } from '../../games/registry';
import { fetchTables } from '../../match/api';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Loading, Placeholder } from '../../ui/Placeholder';
import { Select } from '../../ui/Select';
import { useNewTable } from '../home/use-new-table';
import { Page, PageHeading } from '../page/Page';
import { useLoaded } from '../page/use-loaded';
import styles from './LobbyScreen.module.css';
import { TableList } from './TableList';

const REFRESH_MS = 4000;
const SECTIONS = [
  { phase: 'waiting', title: 'Looking for players' },
  { phase: 'playing', title: 'In play' },
];

export function LobbyScreen(): ReactElement {
  const { value: tables, error } = useLoaded(fetchTables, 'public', REFRESH_MS);
  const [game, setGame] = useState(GAME_LISTINGS[0]?.id ?? '');
  const { opening, open } = useNewTable();
  return (
    <Page title="Lobby">
      <div className={styles.head}>
        <PageHeading title="Lobby">
          Public tables to join or to watch. A private table is found only by its link.
        </PageHeading>
        <div className={styles.open}>
          <Select
            label="Game"
            hideLabel
            value={game}
            options={GAME_LISTINGS.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={setGame}
          />
          <Button variant="primary" disabled={opening} onClick={() => open({ game, listed: true })}>
            Open a table
          </Button>
        </div>
      </div>
      {error !== undefined && <Notice tone="error">{error}</Notice>}
      {!tables && error === undefined && <Loading label="Looking round the hall" />}
      {tables?.length === 0 && (
        <Placeholder icon={emptyIcon} title="The hall is quiet">
          Nobody has a public table open. Open one, and it will be listed here for others to join.
        </Placeholder>
      )}
      {SECTIONS.map(({ phase, title }) => {
        const listed = tables?.filter((table) => table.phase === phase) ?? [];
        return (
          listed.length > 0 && (
            <Panel key={phase} title={title}>
              <TableList tables={listed} />
            </Panel>
          )
        );
      })}
    </Page>
  );
}
