import addIcon from '@iconify-icons/lucide/plus';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { equal } from '../../../shared/engine/value';
import { capitalised } from '../../../shared/engine/words';
import { nameKey } from '../../../shared/lists/names';
import { Badge } from '../../ui/Badge';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Panel } from '../../ui/Panel';
import { Select } from '../../ui/Select';
import { useShortcut } from '../../ui/shortcuts';
import { toast } from '../../ui/toasts';
import type { Kind, Named } from '../builder';
import type { Listing } from '../definitions';
import parts from '../parts.module.css';
import { ROSTER_ID, type Bench } from './bench';
import styles from './rows.module.css';
import { choicesOf, grouped, searched, sievesOf } from './search';
import { Summary } from './Summary';

const PAGE = 120;

interface CatalogueProps extends Bench {
  listings: Listing[];
  onNew: (kind: Kind<Named>) => void;
}

export function Catalogue({ builder, list, listings, shown, onChange, onShow, onNew }: CatalogueProps): ReactElement {
  const { definitions } = builder.words;
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState<Partial<Record<string, string>>>({});
  const [most, setMost] = useState(PAGE);
  const found = useMemo(
    () =>
      searched(builder, listings, query, chosen).sort((one, other) =>
        one.definition.name.localeCompare(other.definition.name),
      ),
    [builder, listings, query, chosen],
  );
  const counts = new Map(builder.lines(list).map(({ definition, count }) => [nameKey(definition.name), count]));
  const page = grouped(builder, found)
    .flatMap(([, members]) => members)
    .slice(0, most);

  function add(definition: Named): void {
    const added = builder.step(list, definition, 1);
    if (equal(added, list))
      toast(
        `This ${builder.game.lists.noun} has no place for ${counts.has(nameKey(definition.name)) ? 'another ' : ''}${definition.name}.`,
      );
    onChange(added, definition);
  }
  const search = useRef<HTMLInputElement>(null);
  useShortcut({ keys: '/', label: 'Search' }, () => search.current?.focus());

  const makers = (
    <div className={parts.row}>
      {builder.kinds.map((kind) => (
        <Button key={kind.noun} size="small" onClick={() => onNew(kind)}>
          New {kind.noun}
        </Button>
      ))}
    </div>
  );
  return (
    <Panel title={capitalised(definitions)} actions={makers} className={styles.catalogue}>
      <Field
        type="search"
        label={`Search ${definitions}`}
        hideLabel
        placeholder="Search names and rules"
        value={query}
        onChange={setQuery}
        ref={search}
        onKeyDown={({ key }) => key === 'Enter' && found.length === 1 && found[0] && add(found[0].definition)}
      />
      <div className={styles.filters}>
        {sievesOf(builder).map((sieve) => {
          const { label, any } = sieve;
          const choices = choicesOf(sieve, listings).map((value) => ({ value, label: value }));
          const options = [{ value: undefined, label: any }, ...choices];
          const offered = choices.length > 1 || chosen[label] !== undefined;
          return (
            offered && (
              <Select
                key={label}
                hideLabel
                {...{ label, options }}
                value={chosen[label]}
                onChange={(value) => setChosen({ ...chosen, [label]: value })}
              />
            )
          );
        })}
      </div>
      <a className={styles.skip} href={`#${ROSTER_ID}`}>
        Skip to your {builder.game.lists.noun}
      </a>
      <div className={styles.results}>
        {grouped(builder, page).map(([group, members]) => (
          <div key={group}>
            <h3 className={parts.heading}>{group}</h3>
            <ul>
              {members.map(({ definition }, at) => {
                const count = counts.get(nameKey(definition.name));
                return (
                  <li key={`${definition.name} ${at}`} className={styles.row}>
                    <Summary {...{ builder, definition, onShow }} shown={definition.name === shown?.name} />
                    {count !== undefined && <Badge tone="gold">× {count}</Badge>}
                    <IconButton
                      size="small"
                      variant="secondary"
                      icon={addIcon}
                      label={`Add ${definition.name}`}
                      onClick={() => add(definition)}
                    />
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
        {found.length === 0 && <p className={parts.muted}>No {definitions} match. Try fewer words or filters.</p>}
        {found.length > most && (
          <Button size="small" onClick={() => setMost(most + PAGE)}>
            Show more of {found.length}
          </Button>
        )}
      </div>
    </Panel>
  );
}
