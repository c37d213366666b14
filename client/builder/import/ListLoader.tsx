import type { ReactElement } from 'react';
import type { SavedList } from '../../library/stored';
import { useLoaded } from '../../screens/page/use-loaded';
import { Dialog } from '../../ui/Dialog';
import { loadBuilder } from '../registry';
import { ImportDialog } from './ImportDialog';

interface ListLoaderProps {
  game: string;
  onLoad: (saved: SavedList) => void;
  onClose: () => void;
}

/** The import, for a waiting room, which has not fetched the game's builder. */
export function ListLoader({ game, onLoad, onClose }: ListLoaderProps): ReactElement | null {
  const { value: builder, error } = useLoaded(loadBuilder, game);
  if (error !== undefined)
    return <Dialog title="The import could not be opened" description={error} onClose={onClose} />;
  return builder ? <ImportDialog builder={builder} forMatch onImport={onLoad} onClose={onClose} /> : null;
}
