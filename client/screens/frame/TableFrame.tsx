import bookIcon from '@iconify-icons/lucide/book-open';
import menuIcon from '@iconify-icons/lucide/menu';
import logIcon from '@iconify-icons/lucide/scroll-text';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Game } from '../../../shared/engine/game';
import type { LogEntry } from '../../../shared/match/protocol';
import { IconButton } from '../../ui/Button';
import { Loading } from '../../ui/Placeholder';
import { ShortcutsSheet } from '../../ui/ShortcutsSheet';
import { classes } from '../../ui/classes';
import { openRules } from '../../ui/rules-overlay';
import { useShortcut } from '../../ui/shortcuts';
import { RulesOverlay } from '../rules/RulesOverlay';
import { Log } from './Log';
import { Menu } from './Menu';
import styles from './TableFrame.module.css';

interface TableFrameProps {
  game: Game;
  log: LogEntry[];
  /** Along the top: who is playing, and what is happening. */
  bar: ReactNode;
  /** Across the screen, under the bar. */
  strip?: ReactNode;
  /** Under the log, and folded away with it. */
  side?: ReactNode;
  /** Across the screen, under the table. */
  foot?: ReactNode;
  /** The screen's own buttons in the menu. */
  menu?: (close: () => void) => ReactNode;
  /** How many lines of chat there are, so that the folded side can show that there are new ones. */
  chatLines?: number;
  /** How things stand, for tests. */
  data: Record<`data-${string}`, string | number | undefined>;
  children: ReactNode;
}

/** Below this width the log starts folded away. */
const ROOMY = '(min-width: 1100px)';

/** What surrounds a game's table, in a match or a replay. Every part takes its own space, so none covers the play. */
export function TableFrame(props: TableFrameProps): ReactElement {
  const { game, log, bar, strip, side, foot, menu, chatLines = 0, data, children } = props;
  const [sideOpen, setSideOpen] = useState(() => matchMedia(ROOMY).matches);
  const [linesRead, setLinesRead] = useState(chatLines);
  const [dialog, setDialog] = useState<'menu' | 'shortcuts' | null>(null);
  const unread = sideOpen ? 0 : chatLines - linesRead;

  function toggleSide(): void {
    setSideOpen(!sideOpen);
    setLinesRead(chatLines);
  }
  const closeDialog = (): void => setDialog(null);
  useShortcut({ keys: 'l', label: 'Show or hide the log', group: 'Anywhere' }, toggleSide);
  useShortcut({ keys: '?', label: 'This sheet', group: 'Anywhere' }, () => setDialog('shortcuts'));

  return (
    <div className={styles.frame} {...data}>
      <header className={styles.top}>
        <div className={styles.bar}>
          <Link href="/" className={classes(styles.home, styles.wideOnly)}>
            <img src="/icon.svg" alt="Back to the hall" width={26} height={26} />
          </Link>
          <h1 className="visually-hidden">{game.title}</h1>
          {bar}
          <IconButton className={styles.wideOnly} icon={bookIcon} label="Rules" onClick={() => openRules()} />
          <span className={styles.counted} data-count={unread > 0 ? unread : undefined}>
            <IconButton
              icon={logIcon}
              label={unread > 0 ? `Log and chat, ${unread} unread` : 'Log and chat'}
              aria-pressed={sideOpen}
              onClick={toggleSide}
            />
          </span>
          <IconButton icon={menuIcon} label="Menu" onClick={() => setDialog('menu')} />
        </div>
        {strip}
      </header>
      <main className={styles.table}>
        <Suspense fallback={<Loading label="Setting the table" />}>{children}</Suspense>
      </main>
      {/* Folded, the log is still there for screen readers. */}
      <aside className={sideOpen ? styles.side : 'visually-hidden'} aria-label="Log and chat">
        <Log game={game} entries={log} folded={!sideOpen} />
        {sideOpen && side}
      </aside>
      {foot && <footer className={styles.foot}>{foot}</footer>}
      {dialog === 'menu' && (
        <Menu onClose={closeDialog} onShortcuts={() => setDialog('shortcuts')}>
          {menu?.(closeDialog)}
        </Menu>
      )}
      {dialog === 'shortcuts' && <ShortcutsSheet onClose={closeDialog} />}
      <RulesOverlay game={game} />
    </div>
  );
}
