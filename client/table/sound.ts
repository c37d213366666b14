// The table's sounds, synthesised by ZzFX. It opens an audio context on import, so it loads with the first sound.
import { useSettings } from './settings';

// volume, randomness, frequency, attack, sustain, release, shape, curve, slide, -, jump, jump time, -, noise
const SOUNDS = {
  dice: [0.5, 0.3, 950, 0, 0.004, 0.035, 1, 2, -30, 0, 0, 0, 0, 1.5],
  figure: [0.7, 0.1, 170, 0, 0.008, 0.06, 0, 1.5, -6, 0, 0, 0, 0, 0.6],
  card: [0.18, 0.15, 1500, 0.025, 0.01, 0.07, 4, 1, 12, 0, 0, 0, 0, 9],
  hit: [0.5, 0.15, 420, 0, 0.015, 0.2, 2, 2.6, -3, 0, 0, 0, 0, 1.2],
  turn: [0.35, 0, 392, 0.01, 0.12, 0.4, 0, 1, 0, 0, 196, 0.11],
} satisfies Record<string, number[]>;

export type Sound = keyof typeof SOUNDS;

const SHORTEST_GAP_MS = 35;
const lastPlayed = new Map<Sound, number>();

/** Plays a sound, unless the table is muted or the browser would refuse because nobody has touched the page. */
export function playSound(sound: Sound, loudness = 1): void {
  const now = performance.now();
  const untouched = 'userActivation' in navigator && !navigator.userActivation.hasBeenActive;
  if (useSettings.getState().mute || untouched) return;
  if (now - (lastPlayed.get(sound) ?? -Infinity) < SHORTEST_GAP_MS) return;
  lastPlayed.set(sound, now);
  const [volume = 1, ...shape] = SOUNDS[sound];
  import('zzfx')
    .then(({ zzfx }) => zzfx(volume * loudness, ...shape))
    .catch(() => {
      // A browser with no audio plays on in silence.
    });
}
