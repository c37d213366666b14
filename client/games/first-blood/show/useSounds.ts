import { useEffect } from 'react';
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

export function useSounds(playing: Battle['playing']): void {
  useEffect(() => {
    const sound = playing && SOUNDS[playing.event.kind];
    if (sound) playSound(sound);
  }, [playing]);
}
