import wound from '@iconify-icons/game-icons/drop';
import block from '@iconify-icons/game-icons/shield';
import hit from '@iconify-icons/game-icons/plain-dagger';
import pass from '@iconify-icons/lucide/check';
import cross from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import { Pin } from '../../../table/ruler/Pins';
import { Icon, type IconData } from '../../../ui/Icon';
import type { Verdict } from './contest';
import styles from './DiceTray.module.css';
import type { StagedDie } from './staging';

/** A Block's shield lies between it and the Hit that it cancels. */
const SIGNS: Partial<Record<Verdict, IconData>> = { hit, wound, block, pass, fail: cross, miss: cross };

export function Verdicts({ dice }: { dice: StagedDie[] }): ReactElement {
  return (
    <>
      {dice.map(({ id, slot, die: { verdict } }) => {
        const sign = verdict && SIGNS[verdict];
        return (
          sign &&
          slot && (
            <Pin key={id} at={{ x: slot.x, y: 1, z: slot.z - 0.98 }} place="over">
              <span className={styles.verdict} data-verdict={verdict}>
                <Icon icon={sign} />
              </span>
            </Pin>
          )
        );
      })}
    </>
  );
}
