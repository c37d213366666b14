import sendIcon from '@iconify-icons/lucide/send-horizontal';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { MOST_CHAT_LETTERS } from '../../../shared/match/protocol';
import type { Session } from '../../match/session';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { classes } from '../../ui/classes';
import { seatColour } from '../../ui/seat-colours';
import styles from './Chat.module.css';
import { useStuckToEnd } from './use-stuck-to-end';

export function Chat({ session, className }: { session: Session; className?: string }): ReactElement {
  const lines = useStore(session.store, (state) => state.chat);
  const [text, setText] = useState('');
  const { box: scroller } = useStuckToEnd();

  async function say(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    const { ok } = await session.request({ kind: 'chat', text });
    if (!ok) setText((typedSince) => typedSince || text);
  }

  return (
    <div className={classes(styles.chat, className)}>
      <div className={styles.lines} role="log" aria-label="Chat" tabIndex={lines.length > 0 ? 0 : -1} {...scroller}>
        {lines.map(({ name, seat, text, at }, index) => (
          <p key={`${at} ${index}`}>
            <strong style={seat === null ? undefined : { color: seatColour(seat).text }}>
              {name}
              {seat === null && ' (watching)'}:
            </strong>{' '}
            {text}
          </p>
        ))}
      </div>
      <form
        className={styles.say}
        onSubmit={(event) => {
          event.preventDefault();
          void say();
        }}
      >
        <Field
          label="Chat message"
          hideLabel
          placeholder="Say something"
          autoComplete="off"
          maxLength={MOST_CHAT_LETTERS}
          value={text}
          onChange={setText}
        />
        <IconButton type="submit" icon={sendIcon} label="Send" />
      </form>
    </div>
  );
}
