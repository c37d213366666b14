// This player's Command Cards: which are still to play, and a quick way to each.
import check from '@iconify-icons/lucide/check';
import type { ReactElement } from 'react';
import { warriorOf, type CommandCard } from '../../../../shared/games/first-blood/types';
import { Icon } from '../../../ui/Icon';
import { useBattle, type Battle } from '../battle';
import { pickCard } from '../hand/commands';
import { useHand } from '../hand/hand';
import styles from './CardList.module.css';

function stateOf({ board, decision }: Battle, { id }: CommandCard): 'ready' | 'used' | 'waiting' {
  if (decision && 'cards' in decision.detail && decision.detail.cards.includes(id)) return 'ready';
  return board.usedCards.includes(id) && board.turn?.card !== id ? 'used' : 'waiting';
}

export function CardList(): ReactElement | null {
  const battle = useBattle();
  const { board, side } = battle;
  const current = useHand(({ selected }) => (selected === null ? null : warriorOf(board, selected).card));
  if (side === null) return null;
  return (
    <ul className={styles.list} aria-label="Your Command Cards">
      {board.fixed.cards.map((card) => {
        const living = card.warriors.filter((id) => warriorOf(board, id).status !== 'slain').length;
        if (card.side !== side || living === 0) return null;
        const state = stateOf(battle, card);
        return (
          <li key={card.id}>
            <button
              type="button"
              data-state={state}
              aria-pressed={card.id === current}
              onClick={() => pickCard(battle, card.id)}
            >
              <span>{card.profile.name}</span>
              {card.warriors.length > 1 && <small>×{living}</small>}
              {state === 'used' && <Icon icon={check} label="played this Round" />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
