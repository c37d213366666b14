import { useEffect, useRef } from 'react';
import type { BattleEvent } from '../../../../shared/games/first-blood/types';
import { playSound } from '../../../table/sound';
import type { Battle } from '../battle';

const SOUNDS: Partial<Record<BattleEvent['kind'], Parameters<typeof playSound>[0]>> = {
  roll: 'dice',
  moved: 'figure',
  deployed: 'figure',
  slain: 'figure',
  wounded: 'hit',
  card: 'card',
  'card-placed': 'card',
  'card-revealed': 'card',
};

/** Follows the log, and not the animation, so that the table is heard at every speed. */
export function useSounds(log: Battle['log']): void {
  const heard = useRef(log.length);
  useEffect(() => {
    const [sound] = log.slice(heard.current).flatMap(({ kind }) => SOUNDS[kind] ?? []);
    heard.current = log.length;
    if (sound) playSound(sound);
  }, [log]);
}
