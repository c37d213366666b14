import fewerIcon from '@iconify-icons/lucide/minus';
import moreIcon from '@iconify-icons/lucide/plus';
import removeIcon from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import { sum } from '../../../shared/engine/value';
import { IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import type { Line, LineProps, Named } from '../builder';
import parts from '../parts.module.css';
import type { Bench } from './bench';
import styles from './rows.module.css';
import { grouped } from './search';
import { Summary } from './Summary';

type RosterBench = Bench & Pick<LineProps<Named, Named>, 'known' | 'onEdit'>;

export function Roster({ problems, ...bench }: RosterBench & { problems: string[] }): ReactElement {
  const { builder, list } = bench;
  const lines = builder.lines(list);
  return (
    <Panel title={`Your ${builder.game.lists.noun}`}>
      {grouped(builder, lines).map(([group, members]) => (
        <div key={group}>
          <h3 className={parts.heading}>
            {group}
            {!members[0]?.fixed && <span className={styles.total}>({sum(members, ({ count }) => count)})</span>}
          </h3>
          <ul>
            {members.map((line) => (
              <RosterLine key={line.definition.name} line={line} {...bench} />
            ))}
          </ul>
        </div>
      ))}
      {lines.every(({ fixed }) => fixed) && (
        <p className={parts.muted}>Add {builder.words.definitions} with their + buttons, or make your own.</p>
      )}
      {/* Under the lines, so that no button moves from beneath the pointer as rules are broken and mended. */}
      {problems.length > 0 && (
        <Notice tone="error">
          <ul aria-label="Broken rules">
            {problems.map((problem, at) => (
              <li key={at}>{problem}</li>
            ))}
          </ul>
        </Notice>
      )}
    </Panel>
  );
}

function RosterLine({ line, ...bench }: RosterBench & { line: Line<Named> }): ReactElement {
  const { builder, list, known, shown, onChange, onShow, onEdit } = bench;
  const { definition, count, price, fixed, single } = line;
  const { name } = definition;
  const step = (by: 1 | -1) => () => onChange(builder.step(list, definition, by), definition);
  return (
    <li className={styles.line} aria-label={name}>
      <div className={styles.row}>
        <Summary {...{ builder, definition, onShow }} shown={name === shown?.name} />
        {price && <span className={styles.price}>{price}</span>}
        {!fixed && (
          <div className={styles.stepper}>
            {!single && (
              <>
                <IconButton size="small" icon={fewerIcon} label={`One fewer ${name}`} onClick={step(-1)} />
                <span>{count}</span>
                <IconButton size="small" icon={moreIcon} label={`One more ${name}`} onClick={step(1)} />
              </>
            )}
            <IconButton
              size="small"
              icon={removeIcon}
              label={`Remove ${name}`}
              onClick={() => onChange(builder.replace(list, name, null))}
            />
          </div>
        )}
      </div>
      {builder.LineOptions && (
        <builder.LineOptions {...{ list, definition, known, onEdit }} onChange={(next) => onChange(next, definition)} />
      )}
    </li>
  );
}
