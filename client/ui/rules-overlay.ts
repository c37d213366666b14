import { create } from 'zustand';

interface RulesOverlay {
  open: boolean;
  entry?: string;
}

export const useRulesOverlay = create<RulesOverlay>(() => ({ open: false }));

export function openRules(entry?: string): void {
  useRulesOverlay.setState({ open: true, entry });
}

export function closeRules(): void {
  useRulesOverlay.setState({ open: false, entry: undefined });
}
