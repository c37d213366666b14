import type { ReactElement } from 'react';
import { ICON_SIZE, iconPath } from '../art/cards/icons';

/** A bundled game-icons picture, as tall as the text round it. */
export function GameIcon({ name }: { name: string }): ReactElement {
  return (
    <svg viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} width="1em" height="1em" fill="currentColor" aria-hidden>
      <path d={iconPath(name)} />
    </svg>
  );
}
