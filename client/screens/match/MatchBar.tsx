import eyeIcon from '@iconify-icons/lucide/eye';
import skipIcon from '@iconify-icons/lucide/fast-forward';
import trophyIcon from '@iconify-icons/lucide/trophy';
import undoIcon from '@iconify-icons/lucide/undo-2';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { TableInfo } from '../../../shared/match/protocol';
import type { Playback } from '../../match/playback';
import type { Session } from '../../match/session';
import { Badge } from '../../ui/Badge';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { useShortcut } from '../../ui/shortcuts';
import { Players } from '../frame/Players';
import { Clock } from './Clock';
import styles from './Match.module.css';
import { statusText } from './status';

interface MatchBarProps {
  session: Session;
  table: TableInfo;
  playback: Playback;
  onResult: () => void;
}

export function MatchBar({ session, table, playback, onResult }: MatchBarProps): ReactElement {
  const state = useStore(session.store);
  const frame = useStore(playback.store);
  const { you, link, sight, sightAt } = state;
  const present = frame.state === 'present';
  const decision = present ? frame.sight.decision : null;
  const deciding = present ? frame.sight.deciding : [];
  const over = present && frame.sight.result !== null;
  const clocks = sight?.clocks;
  const canUndo = Boolean(sight?.undo) && !table.endless && table.proposal === null;

  const undo = (): void => session.send({ kind: 'undo' });
  const skip = (): void => playback.skip();
  useShortcut({ keys: 'Mod+z', label: 'Undo', group: 'Anywhere', enabled: canUndo }, undo);
  useShortcut({ keys: '.', label: 'Skip the animation', group: 'Anywhere' }, skip);

  const players = table.seats.map(({ name, bot, holder, connected }, seat) => ({
    name,
    bot: bot !== null,
    you: you.seats.length === 1 && you.seats.includes(seat),
    away: holder === 'person' && !connected,
    clock: clocks && holder === 'person' && (
      <Clock
        left={clocks.left[seat] ?? 0}
        since={sightAt}
        running={link.state === 'online' && clocks.running.includes(seat)}
      />
    ),
  }));

  return (
    <>
      <Players players={players} deciding={table.endless ? undefined : deciding} />
      <p
        role="status"
        className={classes(
          styles.status,
          (decision !== null || frame.state === 'holding') && styles.yours,
          over && styles.over,
        )}
      >
        {statusText(state, frame)}
        {decision && <span className="visually-hidden">: {decision.prompt}</span>}
      </p>
      {table.spectators > 0 && (
        <span className={styles.watching}>
          <Badge icon={eyeIcon}>{you.seats.length > 0 ? `${table.spectators} watching` : 'You are watching'}</Badge>
        </span>
      )}
      {frame.state === 'playing' && (
        <Button size="small" icon={skipIcon} aria-label="Skip the animation" onClick={skip}>
          Skip
        </Button>
      )}
      {over ? (
        <Button size="small" icon={trophyIcon} onClick={onResult}>
          Result
        </Button>
      ) : (
        you.seats.length > 0 &&
        !table.endless && (
          <IconButton
            className={styles.undo}
            icon={undoIcon}
            label={sight?.undo === 'consent' ? 'Ask to undo' : 'Undo'}
            disabled={!canUndo}
            onClick={undo}
          />
        )
      )}
    </>
  );
}
