import type { ReactElement } from 'react';
import { pictureOf, type GameListing } from '../../games/registry';
import { Icon } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import styles from './GamePicture.module.css';

/** A game's table as it looks in play, or its emblem if it has no picture. */
export function GamePicture({ game, className }: { game: GameListing; className?: string }): ReactElement {
  const picture = pictureOf(game.id);
  return (
    <div className={classes(styles.picture, className)}>
      {picture ? <img src={picture} alt="" /> : <Icon icon={game.icon} size="45%" />}
    </div>
  );
}
