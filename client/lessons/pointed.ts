import { create } from 'zustand';
import type { Place } from './advice';

/** The places being pointed at. A 3D scene reads this to put an element over those that have none. */
export const usePointed = create<Place[]>(() => []);
