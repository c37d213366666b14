import { useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, with 'Space' for the bar and 'Mod+' for Ctrl or Command: 'r', 'Enter', 'Mod+z'. */
  keys: string | readonly string[];
  /** What it does, for the shortcuts sheet. */
  label: string;
  /** The sheet's heading: 'Camera', 'Moving'. */
  group?: string;
  /** A disabled shortcut is still listed. */
  enabled?: boolean;
  /** Whether holding the key fires again. */
  repeat?: boolean;
}

export interface Binding extends Shortcut {
  keys: readonly string[];
  run?: (event: KeyboardEvent) => void;
}

export const useBindings = create<Binding[]>(() => []);

/**
 * Binds keys while the component is mounted, and lists them in the sheet. Where two enabled shortcuts share a key, the one
 * enabled last wins. Without a handler it only lists a key that is handled elsewhere.
 */
export function useShortcut(shortcut: Shortcut, handler?: (event: KeyboardEvent) => void): void {
  const { label, group, enabled = true, repeat } = shortcut;
  const keys = [shortcut.keys].flat().join('\n');
  const handled = handler !== undefined;
  const latest = useRef(handler);
  // Before the page is painted, so that a key pressed at the sight of a new button is never lost.
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(() => {
    const binding: Binding = { keys: keys.split('\n'), label, group, enabled, repeat };
    if (handled) binding.run = (event) => latest.current?.(event);
    useBindings.setState((bindings) => [...bindings, binding], true);
    return () => {
      useBindings.setState((bindings) => bindings.filter((other) => other !== binding), true);
    };
  }, [keys, label, group, enabled, repeat, handled]);
}

/** Typing, an open dialog and a focused control's own keys all come before shortcuts. */
function belongsToPage({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('[role="dialog"]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type="checkbox"]')) return key === ' ';
  if (target.matches('input[type="radio"], input[type="range"]')) return key.startsWith('Arrow');
  if (target.matches('input, textarea, select')) return true;
  return (key === ' ' || key === 'Enter') && target.matches('button, a, summary');
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || belongsToPage(event)) return;
  const modifier = event.ctrlKey || event.metaKey ? 'Mod+' : '';
  const pressed = `${modifier}${event.key === ' ' ? 'Space' : event.key}`.toLowerCase();
  const binding = useBindings
    .getState()
    .findLast(({ keys, enabled, run }) => enabled && run && keys.some((key) => key.toLowerCase() === pressed));
  if (!binding) return;
  event.preventDefault();
  if (!event.repeat || binding.repeat) binding.run?.(event);
}

/** A button that was clicked lets go of the focus, so that Enter and Space are shortcuts again and do not repeat it. */
export function releaseClickedButton({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLButtonElement && !focused.closest('[role="dialog"]')) focused.blur();
}
