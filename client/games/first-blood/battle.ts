// What every part of the table reads: the match's props, and the board as far as it has been shown.
import { createContext, useContext } from 'react';
import { must } from '../../../shared/engine/value';
import type { FirstBlood, Side, View } from '../../../shared/games/first-blood/types';
import type { Lens } from '../../table/ruler/lens';
import type { TableProps } from '../game-client';

export interface Battle extends TableProps<FirstBlood> {
  /** The view, less the events that are still waiting to be shown. */
  board: View;
  /** Null for a spectator. */
  side: Side | null;
  lens: Lens;
}

export type OpenDecision = NonNullable<Battle['decision']>;

export const BattleContext = createContext<Battle | null>(null);

export function useBattle(): Battle {
  return must(useContext(BattleContext), 'The battle');
}

export function playerOf({ players }: Pick<Battle, 'players'>, side: number): Battle['players'][number] {
  return must(players[side], 'A player');
}
