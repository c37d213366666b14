import { useMemo, type ReactElement } from 'react';
import { Link } from 'wouter';
import { GAME_LISTINGS, findListing } from '../games/registry';
import { useLibrary } from '../library/library';
import { Page } from '../screens/page/Page';
import { LoadingPage, TroublePage } from '../screens/page/states';
import { useLoaded } from '../screens/page/use-loaded';
import type { Builder } from './builder';
import { loadBuilder } from './registry';
import { Shelf } from './shelf/Shelf';
import styles from './shelf/Shelf.module.css';
import { Workbench } from './workbench/Workbench';

interface BuilderScreenProps {
  gameId?: string;
  /** Without one, the game's lists and pools are shown. */
  listId?: string;
}

export function BuilderScreen({ gameId = GAME_LISTINGS[0]?.id ?? '', listId }: BuilderScreenProps): ReactElement {
  const { value: builder, error } = useLoaded(loadBuilder, gameId);
  if (!findListing(gameId))
    return <TroublePage title="No such game">This copy of Musterhall has no game by that name.</TroublePage>;
  if (error !== undefined)
    return (
      <TroublePage title="The builder could not be opened" reload>
        {error}
      </TroublePage>
    );
  if (!builder) return <LoadingPage label="Opening the armoury" />;
  return listId === undefined ? <Shelf builder={builder} /> : <ListPage builder={builder} id={listId} />;
}

function ListPage({ builder, id }: { builder: Builder; id: string }): ReactElement {
  const { game, words } = builder;
  const saved = useLibrary(game.id).lists.find((each) => each.id === id);
  const list = useMemo(() => builder.draftSchema.safeParse(saved?.list).data, [builder, saved?.list]);
  if (!saved || !list) {
    return (
      <TroublePage title={`No such ${game.lists.noun}`}>
        This browser does not have it, or cannot read it. Lists stay in the browser that made them: to move one, export
        it there and import it here.
      </TroublePage>
    );
  }
  return (
    <Page title={list.name}>
      <h1 className="visually-hidden">{list.name}</h1>
      <p className={styles.back}>
        <Link href={`/build/${game.id}`}>All your {words.lists}</Link> · {game.title} · saved as you go
      </p>
      <Workbench builder={builder} id={id} list={list} options={saved.options} />
    </Page>
  );
}
