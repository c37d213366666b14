import type { ReactElement } from 'react';
import { Dialog } from './Dialog';
import styles from './ShortcutsSheet.module.css';
import { useBindings, type Binding } from './shortcuts';

const KEY_CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

function keyCap(key: string): string {
  return KEY_CAPS[key] ?? key.replace('Mod+', 'Ctrl+').replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

function byGroup(bindings: Binding[]): [string, Binding[]][] {
  const groups = new Map<string, Binding[]>();
  for (const binding of bindings.toSorted((a, b) => a.label.localeCompare(b.label))) {
    const name = binding.group ?? 'Playing';
    const listed = groups.get(name) ?? [];
    if (!listed.some(({ label }) => label === binding.label)) groups.set(name, [...listed, binding]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b));
}

export function ShortcutsSheet({ onClose }: { onClose: () => void }): ReactElement {
  const groups = byGroup(useBindings());
  return (
    <Dialog title="Keyboard shortcuts" size="medium" onClose={onClose}>
      <div className={styles.groups} tabIndex={0} role="group" aria-label="Shortcuts">
        {groups.map(([name, bindings]) => (
          <section key={name} className={styles.group}>
            <h3>{name}</h3>
            <dl>
              {bindings.map(({ label, keys }) => (
                <div key={label} className={styles.row}>
                  <dt>{label}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{keyCap(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
