import scroll from '@iconify-icons/game-icons/scroll-unfurled';
import { useState, type ReactElement } from 'react';
import { liveScore, pointsOf } from '../../../../shared/games/first-blood/scenarios/scoring';
import { ROUNDS, SIDES } from '../../../../shared/games/first-blood/types';
import { Icon } from '../../../ui/Icon';
import { useShortcut } from '../../../ui/shortcuts';
import { playerOf, useBattle } from '../battle';
import { Rim } from './Rim';
import { ScenarioSheet } from './ScenarioSheet';
import styles from './Scoreboard.module.css';

export function Scoreboard(): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const [open, setOpen] = useState(false);
  useShortcut({ keys: 's', label: 'The scenario and the score', group: 'The table' }, () => setOpen(true));
  const live = board.phase === 'command' || board.phase === 'action' ? liveScore(board) : [];

  return (
    <>
      <button type="button" className={styles.board} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className={styles.round}>
          {board.round === 0 ? 'Setting up' : `Round ${board.round} of ${ROUNDS}`}
          <Icon icon={scroll} label="Scenario" />
        </span>
        {SIDES.map((side) => {
          const { name } = playerOf(battle, side);
          const coming = pointsOf(live, side);
          return (
            <span key={side} className={styles.side}>
              <Rim side={side} />
              <span className={styles.name}>{name}</span>
              {coming > 0 && (
                <span className={styles.coming} title="If the Round ended now">
                  +{coming}
                </span>
              )}
              <strong>{board.score[side]} VP</strong>
            </span>
          );
        })}
      </button>
      {open && <ScenarioSheet live={live} onClose={() => setOpen(false)} />}
    </>
  );
}
