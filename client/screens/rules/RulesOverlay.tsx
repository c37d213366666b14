import { useEffect, type ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import { Dialog } from '../../ui/Dialog';
import { closeRules, openRules, useRulesOverlay } from '../../ui/rules-overlay';
import { useShortcut } from '../../ui/shortcuts';
import { Reference } from './Reference';

/** The reference over a table, opened by any `RuleLink`. */
export function RulesOverlay({ game }: { game: Game }): ReactElement {
  const { open, entry } = useRulesOverlay();
  useShortcut({ keys: '/', label: 'Rules reference', group: 'Anywhere' }, () => openRules());
  useEffect(() => closeRules, []);
  return (
    <Dialog open={open} title={`${game.title} rules`} size="large" onClose={closeRules}>
      <Reference entries={game.reference} wanted={entry} />
    </Dialog>
  );
}
