import type { ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { GAME_LISTINGS, findListing, loadGame } from '../../games/registry';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/Placeholder';
import { Select } from '../../ui/Select';
import { Page, PageHeading } from '../page/Page';
import { TroublePage } from '../page/states';
import { useLoaded } from '../page/use-loaded';
import { Reference } from './Reference';
import styles from './RulesScreen.module.css';

export function RulesScreen({ gameId = GAME_LISTINGS[0]?.id ?? '' }: { gameId?: string }): ReactElement {
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const { value: client, error } = useLoaded(loadGame, gameId);
  const listing = findListing(gameId);
  if (!listing)
    return <TroublePage title="No such game">This copy of Musterhall has no rules by that name.</TroublePage>;

  return (
    <Page title={`${listing.title} rules`}>
      <div className={styles.head}>
        <PageHeading title={`${listing.title} rules`}>
          In our own words. Where the published rules are silent, the ruling is marked as ours.
        </PageHeading>
        <Select
          label="Game"
          hideLabel
          value={gameId}
          options={GAME_LISTINGS.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(id) => navigate(`/rules/${id}`)}
        />
      </div>
      <div className={styles.reference}>
        {client && <Reference entries={client.game.reference} wanted={search.get('rule') ?? undefined} />}
        {error !== undefined && <Notice tone="error">{error}</Notice>}
        {!client && error === undefined && <Loading label="Fetching the rulebook" />}
      </div>
    </Page>
  );
}
