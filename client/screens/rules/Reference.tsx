import quillIcon from '@iconify-icons/game-icons/quill-ink';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ReferenceEntry } from '../../../shared/engine/game';
import { counted } from '../../../shared/engine/words';
import { Badge } from '../../ui/Badge';
import { Field } from '../../ui/Field';
import { Panel } from '../../ui/Panel';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { classes } from '../../ui/classes';
import styles from './Reference.module.css';
import { findEntry, searchEntries } from './search';

interface ReferenceProps {
  entries: ReferenceEntry[];
  /** Opens at this entry, or searches for it if there is none of that name. */
  wanted?: string;
}

/** A game's rules, to search or to read through. */
export function Reference({ entries, wanted }: ReferenceProps): ReactElement {
  const opened = wanted === undefined ? undefined : findEntry(entries, wanted);
  const [query, setQuery] = useState(opened ? '' : (wanted ?? ''));
  const [section, setSection] = useState<string | null>(null);
  const [onlyOurs, setOnlyOurs] = useState(false);
  const search = useRef<HTMLInputElement>(null);
  const pages = useRef<HTMLDivElement>(null);

  const sections = [...new Set(entries.map((entry) => entry.section))];
  const searching = query.trim() !== '';
  const inOrder = sections.flatMap((name) => entries.filter((entry) => entry.section === name));
  const found = (searching ? searchEntries(inOrder, query) : inOrder).filter(
    (entry) => (section === null || entry.section === section) && (!onlyOurs || entry.ours?.length),
  );

  useEffect(() => {
    const current = pages.current?.querySelector<HTMLElement>('[aria-current]');
    pages.current?.scrollTo({ top: current && !query ? current.offsetTop - 12 : 0 });
  }, [query, section, onlyOurs]);

  useEffect(() => {
    // On a touch screen the keyboard would rise over the rules.
    if (matchMedia('(pointer: fine)').matches) search.current?.focus();
  }, []);

  return (
    <div className={styles.reference}>
      <div className={styles.filters} role="search">
        <Field
          ref={search}
          label="Search the rules"
          hideLabel
          placeholder="Search the rules"
          value={query}
          onChange={setQuery}
        />
        <Select
          label="Section"
          hideLabel
          value={section}
          options={[{ value: null, label: 'Every section' }, ...sections.map((name) => ({ value: name, label: name }))]}
          onChange={setSection}
        />
        <Toggle label="Only our rulings" checked={onlyOurs} onChange={setOnlyOurs} />
        <p className="visually-hidden" role="status">
          {counted(found.length, 'entry', 'entries')}
        </p>
      </div>
      <Panel tone="parchment" className={styles.book}>
        <div ref={pages} className={styles.pages} tabIndex={0} role="region" aria-label="Rules">
          {found.map((entry, at) => (
            <Entry
              key={entry.id}
              entry={entry}
              current={entry === opened}
              opensSection={entry.section !== found[at - 1]?.section}
            />
          ))}
          {found.length === 0 && <p className={styles.nothing}>No rule matches. Try fewer words, or every section.</p>}
        </div>
      </Panel>
    </div>
  );
}

interface EntryProps {
  entry: ReferenceEntry;
  current: boolean;
  opensSection: boolean;
}

function Entry({ entry, current, opensSection }: EntryProps): ReactElement {
  return (
    <>
      {opensSection && <h2 className={styles.section}>{entry.section}</h2>}
      <article className={classes(styles.entry, current && styles.current)} aria-current={current || undefined}>
        <h3>{entry.title}</h3>
        <div className={styles.text}>
          {entry.text.map((paragraph, at) => (
            <p key={at}>{paragraph}</p>
          ))}
          {entry.ours?.map((ruling, at) => (
            <p key={at} className={styles.ours}>
              <Badge tone="gold" icon={quillIcon}>
                Our ruling
              </Badge>{' '}
              {ruling}
            </p>
          ))}
        </div>
      </article>
    </>
  );
}
