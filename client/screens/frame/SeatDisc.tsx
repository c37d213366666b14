import botIcon from '@iconify-icons/lucide/bot';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/Icon';
import { seatColour } from '../../ui/seat-colours';
import styles from './SeatDisc.module.css';

/** A seat's colour, with its player's initial. The name itself always stands beside it. */
export function SeatDisc({ seat, name, bot }: { seat: number; name: string; bot?: boolean }): ReactElement {
  return (
    <span className={styles.disc} style={{ backgroundColor: seatColour(seat).fill }} aria-hidden>
      {bot ? <Icon icon={botIcon} /> : [...name][0]}
    </span>
  );
}
