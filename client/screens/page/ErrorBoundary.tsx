import { Component, type ReactNode } from 'react';
import { messageOf } from '../../ui/toasts';
import { TroublePage } from './states';

interface State {
  fault: string | null;
}

/** Keeps a fault in one screen from leaving a blank page. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { fault: null };

  static getDerivedStateFromError(error: unknown): State {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <TroublePage title="This page has stopped" reload>
        Matches are kept on the server, so reloading loses nothing. The fault was: {this.state.fault}
      </TroublePage>
    );
  }
}
