import { useState } from 'react';
import { useLocation } from 'wouter';
import type { NewTable } from '../../../shared/match/protocol';
import { loadGame } from '../../games/registry';
import { createTable } from '../../match/api';
import { toastError } from '../../ui/toasts';

interface NewTableOpener {
  opening: boolean;
  open: (table: Omit<NewTable, 'name'>) => void;
}

/** Opens a new table and goes to it. */
export function useNewTable(): NewTableOpener {
  const [, navigate] = useLocation();
  const [opening, setOpening] = useState(false);
  function open(table: Omit<NewTable, 'name'>): void {
    setOpening(true);
    // A head start on the download. The match screen asks again, and reports any failure.
    void Promise.allSettled([loadGame(table.game)]);
    createTable(table)
      .then((id) => navigate(`/match/${id}`), toastError)
      .finally(() => setOpening(false));
  }
  return { opening, open };
}
