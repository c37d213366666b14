import { create } from 'zustand';

export interface Toast {
  id: number;
  text: string;
  tone: 'info' | 'good' | 'error';
}

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;
let nextId = 0;

export const useToasts = create<Toast[]>(() => []);

/** Says something briefly, on screen and to screen readers. Saying it again replaces the earlier one. */
export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  const id = nextId++;
  useToasts.setState(
    (shown) => [...shown.filter((old) => old.text !== text), { id, text, tone }].slice(-MOST_SHOWN),
    true,
  );
  setTimeout(() => {
    useToasts.setState((shown) => shown.filter((old) => old.id !== id), true);
  }, SHOWN_MS);
}

/** The words of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), 'error');
}
