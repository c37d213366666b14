import uploadIcon from '@iconify-icons/lucide/file-up';
import addIcon from '@iconify-icons/lucide/plus';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { defaultOptions } from '../../../shared/engine/game';
import { GAME_LISTINGS } from '../../games/registry';
import { addList } from '../../library/changes';
import { useLibrary } from '../../library/library';
import { LibraryTroubles } from '../../library/LibraryTroubles';
import type { SavedImport, SavedList } from '../../library/stored';
import { Page, PageHeading } from '../../screens/page/Page';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Panel } from '../../ui/Panel';
import type { Builder, Named } from '../builder';
import { ImportDialog } from '../import/ImportDialog';
import parts from '../parts.module.css';
import { ImportRow } from './ImportRow';
import { Pools } from './Pools';
import { SavedRow } from './SavedRow';
import styles from './Shelf.module.css';

/** One game's lists and pools. */
export function Shelf({ builder }: { builder: Builder }): ReactElement {
  const { game, words } = builder;
  const { noun } = game.lists;
  const { lists, imports } = useLibrary(game.id);
  const [, navigate] = useLocation();
  const [importing, setImporting] = useState<{ resumed?: SavedImport }>();
  const empty = lists.length + imports.length === 0;
  const open = ({ id }: SavedList): void => navigate(`/build/${game.id}/${id}`);
  const begin = (list: Named): void => open(addList(game.id, list, builder.optionsFor(list)));

  return (
    <Page title={`Build a ${noun}`}>
      <div className={styles.head}>
        <PageHeading title={`Build a ${noun}`}>
          Bring what you own, or start from one of ours. Then test it, and take it to any table.
        </PageHeading>
        <div className={parts.row}>
          <Button icon={uploadIcon} onClick={() => setImporting({})}>
            Import
          </Button>
          <Button variant="primary" icon={addIcon} onClick={() => begin(builder.blank)}>
            New {noun}
          </Button>
        </div>
      </div>
      <nav className={styles.games} aria-label="Game">
        {GAME_LISTINGS.map(({ id, title, icon }) => (
          <Link key={id} href={`/build/${id}`} aria-current={id === game.id ? 'page' : undefined}>
            <Icon icon={icon} />
            {title.split(':')[0]}
          </Link>
        ))}
      </nav>
      <LibraryTroubles game={game.id} />
      <div className={styles.shelves}>
        <div className={styles.column}>
          <Panel title={`Your ${words.lists}`}>
            {empty && (
              <p className={parts.muted}>
                None yet. What you build or import is kept in this browser, and offered in every waiting room.
              </p>
            )}
            <ul className={styles.rows} hidden={empty}>
              {imports.map((resumed) => (
                <ImportRow
                  key={resumed.name}
                  game={game.id}
                  name={resumed.name}
                  onResume={() => setImporting({ resumed })}
                />
              ))}
              {lists.map((saved) => (
                <SavedRow key={saved.id} builder={builder} saved={saved} />
              ))}
            </ul>
          </Panel>
          <Pools builder={builder} onLoad={() => setImporting({})} />
        </div>
        <Panel title="Start from one of ours">
          <ul className={styles.rows}>
            {game.lists.ready(defaultOptions(game)).map((list) => (
              <li key={list.name}>
                <div className={styles.about}>
                  <strong>{list.name}</strong>
                  <p className={parts.muted}>{game.lists.summary(list).subtitle}</p>
                </div>
                <Button
                  size="small"
                  aria-label={`Start from ${list.name}`}
                  onClick={() => begin({ ...list, name: `My ${list.name.replace(/^The /, '')}` })}
                >
                  Start
                </Button>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
      {importing && (
        <ImportDialog builder={builder} {...importing} onImport={open} onClose={() => setImporting(undefined)} />
      )}
    </Page>
  );
}
