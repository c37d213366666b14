// How this player likes the table. Kept in the browser; the menus use it, so it must not import three.js.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { graphics } from './graphics';

export const QUALITIES = ['auto', 'low', 'high'] as const;
export const SPEEDS = ['auto', 'normal', 'fast', 'instant'] as const;

export type Quality = Exclude<(typeof QUALITIES)[number], 'auto'>;
export type Speed = Exclude<(typeof SPEEDS)[number], 'auto'>;

export interface Settings {
  quality: Quality | 'auto';
  speed: Speed | 'auto';
  mute: boolean;
  autoRoll: boolean;
}

const DEFAULTS: Settings = { quality: 'auto', speed: 'auto', mute: false, autoRoll: false };
const TIME_SCALES: Record<Speed, number> = { normal: 1, fast: 0.45, instant: 0 };

/** Keeps each stored value that makes sense, and the default for the rest. */
export function readSettings(stored: unknown): Settings {
  const { quality, speed, mute, autoRoll } = (stored ?? {}) as Record<string, unknown>;
  return {
    quality: QUALITIES.find((known) => known === quality) ?? DEFAULTS.quality,
    speed: SPEEDS.find((known) => known === speed) ?? DEFAULTS.speed,
    mute: mute === true,
    autoRoll: autoRoll === true,
  };
}

export const useSettings = create<Settings>()(
  persist(() => DEFAULTS, { name: 'musterhall.table', version: 1, migrate: readSettings, merge: readSettings }),
);

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
}

export function qualityOf({ quality }: Settings): Quality {
  if (quality !== 'auto') return quality;
  return graphics() === 'hardware' ? 'high' : 'low';
}

export function speedOf({ speed }: Settings): Speed {
  if (speed !== 'auto') return speed;
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches || graphics() !== 'hardware';
  return still ? 'instant' : 'normal';
}

export function useQuality(): Quality {
  return useSettings(qualityOf);
}

/** How long an animation of this normal length lasts for this player: 0 when animation is instant. */
export function paced(milliseconds: number): number {
  return milliseconds * TIME_SCALES[speedOf(useSettings.getState())];
}
