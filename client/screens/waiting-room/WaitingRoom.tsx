import readyIcon from '@iconify-icons/game-icons/crossed-swords';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../../shared/engine/game';
import { listed } from '../../../shared/engine/words';
import type { TableInfo } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { Chat } from '../frame/Chat';
import { Page, PageHeading } from '../page/Page';
import { RulesOverlay } from '../rules/RulesOverlay';
import { Invite } from './Invite';
import { SeatCard } from './SeatCard';
import { Terms } from './Terms';
import styles from './WaitingRoom.module.css';

interface WaitingRoomProps {
  session: Session;
  table: TableInfo;
  game: Game;
}

function whatIsAwaited({ seats }: TableInfo, mine: number[]): string {
  const open = seats.some(({ holder }) => holder === 'open');
  const unready = seats.filter(({ holder, ready }, seat) => holder === 'person' && !ready && !mine.includes(seat));
  if (mine.length === 0)
    return open ? 'Take an open seat to play, or stay to watch.' : 'Every seat is taken. Stay to watch.';
  if (open) return 'The match starts when every seat is taken and everybody is ready.';
  if (unready.length > 0) return `Waiting for ${listed(unready.map(({ name }) => name))} to be ready.`;
  return 'The match starts as soon as you are ready.';
}

export function WaitingRoom({ session, table, game }: WaitingRoomProps): ReactElement {
  const { you, link, sending } = useStore(session.store);
  const seated = you.seats.length > 0;
  const ready = seated && you.seats.every((seat) => table.seats[seat]?.ready);
  const botsOnly = you.owner && table.seats.every(({ holder }) => holder === 'bot');
  const rulesBroken = table.seats.some(({ holder, problems }) => holder !== 'open' && problems.length > 0);

  return (
    <Page title={`${game.title} waiting room`}>
      <div className={styles.head} data-waiting-room={link.state === 'online' && sending === 0 ? 'settled' : 'busy'}>
        <PageHeading title={game.title}>
          <span role="status">{whatIsAwaited(table, you.seats)}</span>
        </PageHeading>
        {ready && (
          <Button size="large" onClick={() => session.send({ kind: 'unready' })}>
            Not ready yet
          </Button>
        )}
        {(botsOnly || (seated && !ready)) && (
          <Button size="large" variant="primary" icon={readyIcon} onClick={() => void session.sayReady()}>
            {botsOnly ? 'Watch the bots' : 'Ready'}
          </Button>
        )}
      </div>
      {link.state !== 'online' && <Notice tone="error">The connection has dropped. Reconnecting…</Notice>}
      {rulesBroken && (
        <Notice>A {game.lists.noun} breaks the list rules. Saying ready agrees to play with it anyway.</Notice>
      )}
      <div className={styles.room}>
        <div className={styles.column}>
          {seated && table.seats.some(({ holder }) => holder === 'open') && (
            <Panel title="Invite a friend">
              <Invite label="Invite link" path={`/match/${table.id}`} />
            </Panel>
          )}
          <div className={styles.seats}>
            {table.seats.map((info, seat) => (
              <SeatCard key={seat} {...{ session, game, seat, info, you }} options={table.options} />
            ))}
          </div>
        </div>
        <div className={styles.column}>
          <Terms {...{ session, table, game }} editable={you.owner} />
          <Panel title="Chat">
            <Chat session={session} />
          </Panel>
        </div>
      </div>
      <RulesOverlay game={game} />
    </Page>
  );
}
