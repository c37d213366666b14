import defeatIcon from '@iconify-icons/game-icons/broken-shield';
import victoryIcon from '@iconify-icons/game-icons/laurel-crown';
import drawIcon from '@iconify-icons/game-icons/scales';
import downloadIcon from '@iconify-icons/lucide/download';
import replayIcon from '@iconify-icons/lucide/history';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { Result, Seat } from '../../../shared/engine/game';
import { listed } from '../../../shared/engine/words';
import type { TableInfo } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { Button, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon, type IconData } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/Placeholder';
import { useLoaded } from '../page/use-loaded';
import { DiceReport } from './DiceReport';
import styles from './Result.module.css';
import { downloadRecord, fetchRecord } from './fetch-record';

interface ResultDialogProps {
  session: Session;
  table: TableInfo;
  result: Result;
  summary: string[];
  onClose: () => void;
}

function headline({ winners }: Result, names: string[], mine: Seat[]): [string, IconData] {
  if (winners.length === 0) return ['A draw', drawIcon];
  if (mine.length === 1)
    return winners.some((seat) => mine.includes(seat)) ? ['Victory', victoryIcon] : ['Defeat', defeatIcon];
  return [`${listed(winners.map((seat) => names[seat] ?? ''))} ${winners.length > 1 ? 'win' : 'wins'}`, victoryIcon];
}

export function ResultDialog({ session, table, result, summary, onClose }: ResultDialogProps): ReactElement {
  const [, navigate] = useLocation();
  const { value: record, error } = useLoaded(fetchRecord, table.id);
  const mine = session.state.you.seats;
  const names = table.seats.map(({ name }) => name);
  const [title, icon] = headline(result, names, mine);

  async function rematch(): Promise<void> {
    const outcome = await session.request({ kind: 'rematch' });
    if (outcome.ok) navigate(`/match/${String(outcome.value)}`);
  }

  const heading = (
    <span className={styles.headline}>
      <Icon icon={icon} size={52} />
      {title}
    </span>
  );
  const actions = (
    <div className={styles.actions}>
      <Button variant="quiet" icon={downloadIcon} disabled={!record} onClick={() => record && downloadRecord(record)}>
        Record
      </Button>
      <LinkButton href={`/replay/${table.id}`} icon={replayIcon}>
        Replay
      </LinkButton>
      <LinkButton href="/">Home</LinkButton>
      {mine.length > 0 && (
        <Button variant="primary" onClick={() => void rematch()}>
          {table.rematch ? 'Accept the rematch' : 'Rematch'}
        </Button>
      )}
      {mine.length === 0 && table.rematch && (
        <LinkButton href={`/match/${table.rematch}`}>Watch the rematch</LinkButton>
      )}
    </div>
  );
  return (
    <Dialog title={heading} size="medium" onClose={onClose} actions={actions}>
      <div className={styles.outcome} data-result>
        <p className={styles.reason}>{result.reason}</p>
        {summary.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      {record && <DiceReport record={record} table={table.id} />}
      {error !== undefined && <Notice tone="error">The record could not be fetched. {error}</Notice>}
      {!record && error === undefined && <Loading label="Checking the dice" />}
    </Dialog>
  );
}
