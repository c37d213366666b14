import swords from '@iconify-icons/game-icons/crossed-swords';
import { useMemo, type ReactElement } from 'react';
import type { WarriorId } from '../../../../shared/games/first-blood/types';
import { useBattle } from '../battle';
import { allAttackOrders, send } from '../hand/commands';
import { hand, setHand, useHand } from '../hand/hand';
import { Order } from './Order';

/** The rest of a Regiment attacks. Pointing at the button shows each move, and the odds, on the table. */
export function AllAttack({ preferred = null }: { preferred?: WarriorId | null }): ReactElement | null {
  const battle = useBattle();
  const selected = useHand((held) => held.selected);
  const orders = useMemo(() => allAttackOrders(battle, selected, preferred), [battle, selected, preferred]);
  if (orders.length === 0) return null;
  const peek = (): void => setHand({ peek: hand().peek ?? { kind: 'all-attack', orders } });
  const lookAway = (): void => setHand({ peek: null });
  return (
    <Order
      variant={preferred === null ? 'primary' : 'secondary'}
      icon={swords}
      shortcut="a"
      listing="All attack"
      onGive={() => send(battle, { kind: 'orders', orders })}
      onPointerMove={peek}
      onFocus={peek}
      onPointerLeave={lookAway}
      onBlur={lookAway}
    >
      All attack
    </Order>
  );
}
