import swordsIcon from '@iconify-icons/game-icons/crossed-swords';
import friendIcon from '@iconify-icons/lucide/users';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { MOST_NAME_LETTERS, type TableSummary } from '../../../shared/match/protocol';
import { DICE_LISTING, GAME_LISTINGS, findListing, type GameListing } from '../../games/registry';
import { LearnButton } from '../../lessons/LearnButton';
import { fetchTables } from '../../match/api';
import { DEFAULT_NAME, chooseName, chosenName } from '../../match/identity';
import { Button, LinkButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { TableList } from '../lobby/TableList';
import { GamePicture } from '../page/GamePicture';
import { Page } from '../page/Page';
import { useLoaded, type Loaded } from '../page/use-loaded';
import styles from './HomeScreen.module.css';
import { useNewTable } from './use-new-table';

const FIRST_SHOWN = 4;

export function HomeScreen(): ReactElement {
  const [featured] = GAME_LISTINGS;
  const [name, setName] = useState(chosenName);
  function rename(typed: string): void {
    setName(typed);
    chooseName(typed);
  }
  const mine = useLoaded(fetchTables, 'mine');
  const unfinished = mine.value?.find(({ phase }) => phase === 'playing');
  return (
    <Page banner={featured && <Banner game={featured} unfinished={unfinished} />}>
      <div className={styles.choose}>
        <h2>Choose your table</h2>
        <Field
          className={styles.name}
          label="Your name"
          placeholder={DEFAULT_NAME}
          maxLength={MOST_NAME_LETTERS}
          value={name}
          onChange={rename}
        />
      </div>
      <div className={styles.games}>
        {GAME_LISTINGS.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <DiceCard />
      <MyMatches {...mine} />
    </Page>
  );
}

function Banner({ game, unfinished }: { game: GameListing; unfinished?: TableSummary }): ReactElement {
  const { opening, open } = useNewTable();
  return (
    <div className={styles.banner}>
      <GamePicture game={game} className={styles.scene} />
      <div className={styles.pitch}>
        <h1>The table is set</h1>
        <p>Painted miniatures, tumbling dice and rules that keep themselves. Play from a link, with no account.</p>
        <div className={styles.calls}>
          <Button
            size="large"
            variant="primary"
            icon={swordsIcon}
            disabled={opening}
            onClick={() => open({ game: game.id, quick: true })}
          >
            Fight a battle
          </Button>
          <Button size="large" icon={friendIcon} disabled={opening} onClick={() => open({ game: game.id })}>
            Play a friend
          </Button>
        </div>
        {unfinished && (
          <Link className={styles.unfinished} href={`/match/${unfinished.id}`}>
            Return to your{' '}
            {unfinished.game === DICE_LISTING.id ? 'dice table' : `game of ${findListing(unfinished.game)?.title}`}
          </Link>
        )}
      </div>
    </div>
  );
}

function Card({
  game,
  className,
  children,
}: {
  game: GameListing;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const { title, kind, players, blurb } = game;
  return (
    <article className={classes(styles.game, className)} aria-label={title}>
      <GamePicture game={game} className={styles.picture} />
      <div className={styles.about}>
        <h3>{title}</h3>
        <p className={styles.kind}>
          {kind} · {players}
        </p>
        <p className={styles.blurb}>{blurb}</p>
        {children}
      </div>
    </article>
  );
}

function GameCard({ game }: { game: GameListing }): ReactElement {
  const { opening, open } = useNewTable();
  const { id } = game;
  const quiet = { size: 'small', variant: 'quiet', disabled: opening } as const;
  return (
    <Card game={game}>
      <div className={styles.ways}>
        <Button size="small" variant="primary" disabled={opening} onClick={() => open({ game: id, quick: true })}>
          Play the bot
        </Button>
        <Button size="small" disabled={opening} onClick={() => open({ game: id })}>
          Play a friend
        </Button>
      </div>
      <LearnButton game={id} />
      <div className={styles.more}>
        <Button {...quiet} onClick={() => open({ game: id, seats: [{ holder: 'me' }, { holder: 'bot' }] })}>
          Custom
        </Button>
        <Button {...quiet} onClick={() => open({ game: id, seats: [{ holder: 'me' }, { holder: 'me' }] })}>
          Both seats
        </Button>
        <LinkButton size="small" variant="quiet" href={`/build/${id}`}>
          Build
        </LinkButton>
        <LinkButton size="small" variant="quiet" href={`/rules/${id}`}>
          Rules
        </LinkButton>
      </div>
    </Card>
  );
}

function DiceCard(): ReactElement {
  const { opening, open } = useNewTable();
  const { id } = DICE_LISTING;
  return (
    <Card game={DICE_LISTING} className={styles.dice}>
      <div className={styles.ways}>
        <Button size="small" variant="primary" disabled={opening} onClick={() => open({ game: id, quick: true })}>
          Roll dice
        </Button>
      </div>
    </Card>
  );
}

/** Nothing at all for a newcomer. Matches still to be finished come first. */
function MyMatches({ value: tables = [], error }: Loaded<TableSummary[]>): ReactElement | null {
  const [all, setAll] = useState(false);
  if (error !== undefined) return <Notice tone="error">Your matches could not be fetched. {error}</Notice>;
  if (tables.length === 0) return null;

  const ordered = tables.toSorted(
    (one, other) => Number(one.phase === 'finished') - Number(other.phase === 'finished'),
  );
  const more = tables.length > FIRST_SHOWN && (
    <Button size="small" variant="quiet" onClick={() => setAll(!all)}>
      {all ? 'Show fewer' : `Show all ${tables.length}`}
    </Button>
  );
  return (
    <Panel title="My matches" actions={more}>
      <TableList tables={all ? ordered : ordered.slice(0, FIRST_SHOWN)} />
    </Panel>
  );
}
