import brokenIcon from '@iconify-icons/game-icons/broken-shield';
import type { ReactElement, ReactNode } from 'react';
import { Button, LinkButton } from '../../ui/Button';
import { Loading, Placeholder } from '../../ui/Placeholder';
import { Page } from './Page';

export function LoadingPage({ label, progress }: { label: string; progress?: number }): ReactElement {
  return (
    <Page>
      <h1 className="visually-hidden">Loading</h1>
      <Loading label={label} progress={progress} />
    </Page>
  );
}

interface TroubleProps {
  title: string;
  /** Whether trying again might help. */
  reload?: boolean;
  children: ReactNode;
}

export function TroublePage({ title, reload, children }: TroubleProps): ReactElement {
  const actions = (
    <>
      <LinkButton href="/">Back to the hall</LinkButton>
      {reload && (
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      )}
    </>
  );
  return (
    <Page title={title}>
      <h1 className="visually-hidden">Something is wrong</h1>
      <Placeholder icon={brokenIcon} title={title} actions={actions}>
        {children}
      </Placeholder>
    </Page>
  );
}
