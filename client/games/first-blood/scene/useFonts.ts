import { useEffect, useState } from 'react';
import { cardFontsReady } from '../../../art/cards/fonts';

/** Whether the lettering's fonts have loaded: a canvas does not wait for them. */
export function useFonts(): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => void cardFontsReady().then(() => setReady(true)), []);
  return ready;
}
