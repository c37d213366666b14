import type { ReactElement } from 'react';
import { counted, listed } from '../../../shared/engine/words';
import type { TableSummary } from '../../../shared/match/protocol';
import { DICE_LISTING, findListing } from '../../games/registry';
import { Badge } from '../../ui/Badge';
import { LinkButton } from '../../ui/Button';
import { GamePicture } from '../page/GamePicture';
import styles from './TableList.module.css';
import { ago } from './ago';

function openSeats({ seats }: TableSummary): number {
  return seats.filter(({ holder }) => holder === 'open').length;
}

function Standing({ table }: { table: TableSummary }): ReactElement {
  const { phase, result, yours, deciding, seats } = table;
  if (phase === 'waiting')
    return <Badge>{openSeats(table) > 0 ? counted(openSeats(table), 'open seat') : 'Getting ready'}</Badge>;
  if (table.game === DICE_LISTING.id) return <Badge>Open</Badge>;
  if (!result)
    return deciding.some((seat) => yours.includes(seat)) ? (
      <Badge tone="gold">Your turn</Badge>
    ) : (
      <Badge>In play</Badge>
    );
  if (result.winners.length === 0) return <Badge>Drawn</Badge>;
  if (yours.length !== 1) return <Badge>{listed(result.winners.map((seat) => seats[seat]?.name ?? ''))} won</Badge>;
  return result.winners.some((seat) => yours.includes(seat)) ? (
    <Badge tone="good">Won</Badge>
  ) : (
    <Badge tone="danger">Lost</Badge>
  );
}

function wayIn(table: TableSummary): string {
  if (table.phase === 'finished') return 'Replay';
  if (table.yours.length > 0) return 'Resume';
  return table.phase === 'waiting' && openSeats(table) > 0 ? 'Join' : 'Watch';
}

export function TableList({ tables }: { tables: TableSummary[] }): ReactElement {
  return (
    <ul className={styles.tables}>
      {tables.map((table) => {
        const game = findListing(table.game);
        const names = table.seats.flatMap(({ holder, name }) => (holder === 'open' ? [] : name));
        const players = (game === DICE_LISTING ? listed(names) : names.join(' v ')) || 'Nobody yet';
        return (
          <li key={table.id} className={styles.table}>
            {game && <GamePicture game={game} className={styles.picture} />}
            <div className={styles.words}>
              <strong>{players}</strong>
              <span>
                <span>
                  {game?.title} · {ago(table.updatedAt, Date.now())}
                </span>
                <Standing table={table} />
              </span>
            </div>
            <LinkButton
              href={`/${table.phase === 'finished' ? 'replay' : 'match'}/${table.id}`}
              size="small"
              aria-label={`${wayIn(table)}: ${players}`}
            >
              {wayIn(table)}
            </LinkButton>
          </li>
        );
      })}
    </ul>
  );
}
