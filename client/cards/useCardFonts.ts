import { useEffect } from 'react';
import { create } from 'zustand';
import { cardFontsReady } from '../art/cards/fonts';

const useLoaded = create<boolean>(() => false);

/** True once cards can be painted. */
export function useCardFonts(): boolean {
  useEffect(() => {
    void cardFontsReady().then(() => useLoaded.setState(true, true));
  }, []);
  return useLoaded();
}
