import type { ReactElement } from 'react';
import { fetchServerInfo } from '../../match/api';
import { CopyField } from '../../ui/CopyField';
import { Notice } from '../../ui/Notice';
import { Loading } from '../../ui/Placeholder';
import { QrCode } from '../../ui/QrCode';
import { useLoaded } from '../page/use-loaded';
import styles from './Invite.module.css';

/** A link to this server at an address that somebody else can reach, or else how to make it reachable. */
export function Invite({ label, path }: { label: string; path: string }): ReactElement {
  const { value: server, error } = useLoaded(fetchServerInfo, undefined);
  if (!server && error === undefined) return <Loading label="Finding this server’s address" />;
  const link = (server?.inviteOrigin ?? location.origin) + path;
  return (
    <div className={styles.invite}>
      <div className={styles.words}>
        <CopyField label={label} value={link} />
        {server?.localOnly ? (
          <Notice>
            This server listens only on this computer, so the link works nowhere else. To open it to your network, stop
            it and run <code>npm start -- --host 0.0.0.0</code> (or <code>musterhall --host 0.0.0.0</code>). This table
            will still be here.
          </Notice>
        ) : (
          <p>Send the link, or point a phone’s camera at the code. Nobody needs an account.</p>
        )}
      </div>
      <QrCode text={link} label={`${label} as a QR code`} />
    </div>
  );
}
