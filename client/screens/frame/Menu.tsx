import bookIcon from '@iconify-icons/lucide/book-open';
import doorIcon from '@iconify-icons/lucide/door-open';
import keyboardIcon from '@iconify-icons/lucide/keyboard';
import type { ReactElement, ReactNode } from 'react';
import { capitalised } from '../../../shared/engine/words';
import { QUALITIES, SPEEDS, changeSettings, useSettings } from '../../table/settings';
import { Button, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import type { Choice } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { openRules } from '../../ui/rules-overlay';
import styles from './Menu.module.css';

interface MenuProps {
  onClose: () => void;
  onShortcuts: () => void;
  children: ReactNode;
}

function choices<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function Menu({ onClose, onShortcuts, children }: MenuProps): ReactElement {
  const { quality, speed, mute, autoRoll } = useSettings();
  function showRules(): void {
    onClose();
    openRules();
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className={styles.buttons}>
        <Button icon={bookIcon} onClick={showRules}>
          Rules
        </Button>
        <Button icon={keyboardIcon} onClick={onShortcuts}>
          Shortcuts
        </Button>
        {children}
        <LinkButton href="/" icon={doorIcon}>
          Leave for now
        </LinkButton>
      </div>
      <div className={styles.settings}>
        <Segmented
          label="Animation"
          value={speed}
          options={choices(SPEEDS)}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Segmented
          label="Graphics"
          value={quality}
          options={choices(QUALITIES)}
          onChange={(quality) => changeSettings({ quality })}
        />
        <Toggle label="Sound" checked={!mute} onChange={(sound) => changeSettings({ mute: !sound })} />
        <Toggle
          label="Auto-roll"
          hint="Your dice are thrown without waiting for you."
          checked={autoRoll}
          onChange={(autoRoll) => changeSettings({ autoRoll })}
        />
      </div>
    </Dialog>
  );
}
