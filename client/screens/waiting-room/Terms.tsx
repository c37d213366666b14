import bookIcon from '@iconify-icons/lucide/book-open';
import type { ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import type { ClockTerms, TableInfo } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { openRules } from '../../ui/rules-overlay';
import styles from './WaitingRoom.module.css';

const CLOCKS: ClockTerms[] = [
  { minutes: 5, incrementSeconds: 3 },
  { minutes: 10, incrementSeconds: 5 },
  { minutes: 20, incrementSeconds: 5 },
  { minutes: 45, incrementSeconds: 10 },
];

function clockLabel(clock: ClockTerms | null): string {
  return clock ? `${clock.minutes} min + ${clock.incrementSeconds} s` : 'No clock';
}

interface TermsProps {
  session: Session;
  table: TableInfo;
  game: Game;
  editable: boolean;
}

export function Terms({ session, table, game, editable }: TermsProps): ReactElement {
  const { min, max } = game.seats;
  const seatCounts = Array.from({ length: max - min + 1 }, (_, more) => min + more);
  const clocks = new Map([null, ...CLOCKS, table.clock].map((clock) => [clockLabel(clock), clock]));
  const rules = (
    <Button size="small" variant="quiet" icon={bookIcon} onClick={() => openRules()}>
      Rules
    </Button>
  );
  return (
    <Panel title="Terms" actions={rules}>
      {max > min && (
        <Segmented
          label="Seats"
          disabled={!editable}
          value={table.seats.length}
          options={seatCounts.map((count) => ({ value: count, label: String(count) }))}
          onChange={(seats) => session.send({ kind: 'terms', seats })}
        />
      )}
      <div className={styles.options}>
        {game.options.map(({ key, label, choices }) => (
          <Select
            key={key}
            label={label}
            disabled={!editable}
            value={table.options[key]}
            options={choices}
            onChange={(value) => session.send({ kind: 'terms', options: { [key]: value } })}
          />
        ))}
        <Select
          label="Clocks"
          disabled={!editable}
          value={clockLabel(table.clock)}
          options={[...clocks.keys()].map((label) => ({ value: label, label }))}
          onChange={(label) => session.send({ kind: 'terms', clock: clocks.get(label) })}
        />
      </div>
      <Toggle
        label="Public table"
        hint={table.listed ? 'Anybody can find it in the lobby.' : 'Only people with the link can find it.'}
        disabled={!editable}
        checked={table.listed}
        onChange={(listed) => session.send({ kind: 'terms', listed })}
      />
    </Panel>
  );
}
