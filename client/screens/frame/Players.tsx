import hourglassIcon from '@iconify-icons/lucide/hourglass';
import awayIcon from '@iconify-icons/lucide/unplug';
import type { ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/game';
import { Icon } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import styles from './Players.module.css';
import { SeatDisc } from './SeatDisc';

export interface Player {
  name: string;
  bot: boolean;
  you?: boolean;
  away?: boolean;
  clock?: ReactNode;
}

interface PlayersProps {
  players: Player[];
  /** Left out at a table that has no turns. */
  deciding?: Seat[];
}

/** Who is at the table. Those whom the game is waiting for are ringed, and have an hourglass. */
export function Players({ players, deciding }: PlayersProps): ReactElement {
  return (
    <ul className={classes(styles.players, deciding && players.length > 2 && styles.crowd)} aria-label="Players">
      {players.map(({ name, bot, you, away, clock }, seat) => (
        <li key={seat} className={classes(styles.player, deciding?.includes(seat) && styles.deciding)} title={name}>
          <SeatDisc seat={seat} name={name} bot={bot} />
          <span className={styles.name}>
            {name}
            {you && <small> (you)</small>}
          </span>
          {away && <Icon icon={awayIcon} label="away" size={15} className={styles.away} />}
          {clock}
          <Icon icon={hourglassIcon} label="deciding" size={14} className={styles.hourglass} />
        </li>
      ))}
    </ul>
  );
}
