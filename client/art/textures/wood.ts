import { clouds, noise } from '../kit/noise';
import { blend, paintedOnce, paintPixels, type Rgb } from './canvas';

const PLANKS = 4;
const DARK: Rgb = [38, 27, 21];
const LIGHT: Rgb = [112, 82, 60];
const GAP: Rgb = [16, 10, 7];

/** Four oak planks running along u. It is laid mirrored, so it needs no seamless edge. */
export const woodCanvas = paintedOnce((size: number) =>
  paintPixels(size, size, (u, v) => {
    const plank = Math.floor(v * PLANKS);
    if (v * PLANKS - plank < 0.012 && plank > 0) return GAP;
    const drift = clouds(u * 2.2 + plank * 9, v * 7, 3);
    const rings = Math.sqrt(Math.abs(Math.sin((v * 38 + drift * 4.5) * 3.1)));
    const pores = noise(u * 26 + plank * 5, v * size * 0.6);
    return blend(DARK, LIGHT, 0.32 + rings * 0.2 + pores * 0.13 + noise(plank * 7.3, 1) * 0.13 + drift * 0.28);
  }),
);
