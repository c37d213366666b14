import type { CSSProperties, ReactElement } from 'react';
import { playerOf, useBattle } from '../battle';
import { isBarred } from '../scene/inks';
import styles from './Rim.module.css';

/** A side's mark in the panels: the rim of its bases, plain or barred. */
export function Rim({ side }: { side: number }): ReactElement {
  const style = { '--side': playerOf(useBattle(), side).colour } as CSSProperties;
  return <span className={styles.rim} style={style} data-barred={isBarred(side)} />;
}
