import { memo, useState, type ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import type { LogEntry } from '../../../shared/match/protocol';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { seatColour } from '../../ui/seat-colours';
import { LinkedText } from '../rules/LinkedText';
import styles from './Log.module.css';
import { useStuckToEnd } from './use-stuck-to-end';

const PAGE_LINES = 120;

interface LogProps {
  game: Game;
  entries: LogEntry[];
  folded: boolean;
}

/** What has happened, with the notes that explain each number. Screen readers hear each new line. */
export const Log = memo(function Log({ game, entries, folded }: LogProps): ReactElement {
  const [most, setMost] = useState(PAGE_LINES);
  const { box: scroller, scrolledBack, toEnd } = useStuckToEnd();
  const lines = entries.map((entry, at) => ({ entry, at })).filter(({ entry }) => entry.event.text);
  return (
    <div
      className={folded ? undefined : styles.log}
      role="log"
      aria-label="Log"
      tabIndex={folded ? undefined : 0}
      {...scroller}
    >
      {lines.length > most && !folded && (
        <Button size="small" variant="quiet" onClick={() => setMost(most + 4 * PAGE_LINES)}>
          Show earlier lines
        </Button>
      )}
      {lines.slice(-most).map(({ entry, at }) => (
        <Line key={at} entry={entry} linkTo={folded ? undefined : game} />
      ))}
      {lines.length === 0 && <p className={styles.empty}>Every move and roll will be written here.</p>}
      {scrolledBack && !folded && (
        <div className={styles.latest}>
          <Button size="small" onClick={toEnd}>
            Jump to the latest
          </Button>
        </div>
      )}
    </div>
  );
});

interface LineProps {
  entry: LogEntry;
  /** The game whose reference the rule names link to. A folded log has no links, since nobody could see them take the focus. */
  linkTo?: Game;
}

const Line = memo(function Line({ entry: { event, undone }, linkTo }: LineProps): ReactElement {
  if (event.heading) return <h2 className={classes(styles.heading, undone && styles.undone)}>{event.text}</h2>;
  return (
    <div
      className={classes(styles.line, event.kind === 'notice' && styles.notice, undone && styles.undone)}
      style={event.seat === undefined ? undefined : { borderColor: seatColour(event.seat).fill }}
      data-event={event.kind}
    >
      <p>
        {undone && <span className="visually-hidden">Undone: </span>}
        {linkTo && event.text ? <LinkedText game={linkTo} text={event.text} quiet /> : event.text}
      </p>
      {event.notes?.map((note, at) => (
        <p key={at} className={styles.note}>
          {linkTo ? <LinkedText game={linkTo} text={note} /> : note}
        </p>
      ))}
    </div>
  );
});
