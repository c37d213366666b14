// One grid for every name that nothing defines. What is filled in is read as a sheet, and kept for later lists.
import { useState, type ReactElement } from 'react';
import { counted } from '../../../shared/engine/words';
import { textSource } from '../../../shared/lists/decode';
import { writeSheet } from '../../../shared/lists/sheet';
import { Button } from '../../ui/Button';
import { Field, TextArea } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import type { Builder, GridColumn } from '../builder';
import { changeOwn } from '../definitions';
import parts from '../parts.module.css';
import styles from './import.module.css';
import { readPastedText, type GridRow } from './pasted-text';
import { orRefusal } from './sources';

interface StatsGridProps {
  builder: Builder;
  names: string[];
  /** Whether the box for pasted text is open. */
  pasting: boolean;
}

export function StatsGrid({ builder, names, pasting }: StatsGridProps): ReactElement {
  const { game, grid: columns, words } = builder;
  const [rows, setRows] = useState(new Map<string, GridRow>());
  const [pasted, setPasted] = useState('');
  const [faults, setFaults] = useState<string[]>([]);
  const filled = names.filter((name) => Object.values(rows.get(name) ?? {}).some(Boolean));

  function fill(): void {
    const read = readPastedText(pasted, names, columns);
    setRows(new Map([...rows, ...read.rows]));
    const unplaced = `${counted(read.skipped.length, 'line')} came before any of these names, and went nowhere. Start each block with its name.`;
    setFaults(read.skipped.length > 0 ? [unplaced] : []);
  }

  function keep(): void {
    const headings = columns.map(({ heading }) => heading);
    const cells = filled.map((name) => [name, ...headings.map((heading) => rows.get(name)?.[heading] ?? '')]);
    const outcome = orRefusal(() => {
      const sheet = textSource('The grid', writeSheet(['Name', ...headings], cells));
      const definitions = builder.readPool(sheet, {});
      changeOwn(builder, definitions);
      return definitions.length < filled.length
        ? game.lists.read(sheet, [], {}).problems.map(({ message }) => message)
        : [];
    });
    setFaults(typeof outcome === 'string' ? [outcome] : outcome);
  }

  return (
    <div className={parts.stack}>
      {pasting && (
        <div className={styles.paste}>
          <TextArea
            label="Card text"
            hint="Start each block with its name. Values such as these fill the grid, and the other lines become its text."
            placeholder={[
              names[0],
              columns
                .filter(({ example }) => example)
                .slice(0, 4)
                .map(({ heading, example }) => `${heading}: ${example}`)
                .join(' / '),
            ].join('\n')}
            rows={5}
            value={pasted}
            onChange={setPasted}
          />
          <Button size="small" disabled={!pasted.trim()} onClick={fill}>
            Fill the grid from this
          </Button>
        </div>
      )}
      <div className={styles.scroller}>
        <table className={styles.grid} aria-label="Missing stats">
          <thead>
            <tr>
              <th scope="col">Name</th>
              {columns.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {columns.map((column) => (
                  <td key={column.heading} data-heading={column.heading} className={styles[column.size]}>
                    <Cell
                      column={column}
                      label={`${column.heading} of ${name}`}
                      value={rows.get(name)?.[column.heading] ?? ''}
                      onChange={(cell) =>
                        setRows(new Map(rows).set(name, { ...rows.get(name), [column.heading]: cell }))
                      }
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {faults.length > 0 && <Notice tone="error">{faults.join(' ')}</Notice>}
      <div className={parts.row}>
        <Button disabled={filled.length === 0} onClick={keep}>
          Keep these {words.definitions}
        </Button>
        <span className={parts.muted}>They are remembered for later lists.</span>
      </div>
    </div>
  );
}

interface CellProps {
  column: GridColumn;
  label: string;
  value: string;
  onChange: (cell: string) => void;
}

function Cell({ column: { choices, size, example }, ...control }: CellProps): ReactElement {
  if (choices) {
    const options = ['', ...choices].map((value) => ({ value, label: value || '–' }));
    return <Select hideLabel options={options} {...control} />;
  }
  if (size === 'text') return <TextArea hideLabel rows={1} placeholder={example} {...control} />;
  if (size === 'word') return <Field hideLabel autoComplete="off" placeholder={example} {...control} />;
  return <Field hideLabel autoComplete="off" inputMode="numeric" {...control} />;
}
