// Repeatable randomness, so that every bake and every player's table come out the same.

export function clamp(value: number, low = 0, high = 1): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** A value in [-1, 1) for a lattice point. */
function hash(x: number, y: number, z: number): number {
  let bits = (Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(z, 1274126177)) | 0;
  bits = Math.imul(bits ^ (bits >>> 13), 1103515245);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 31 - 1;
}

/** A stream of values in [0, 1). */
export function seeded(seed: number): () => number {
  let draw = 0;
  return () => (hash(Math.trunc(hash(++draw, seed, 7) * 2 ** 30), draw, seed) + 1) / 2;
}

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

function layer(i: number, j: number, k: number, u: number, v: number): number {
  return lerp(lerp(hash(i, j, k), hash(i + 1, j, k), u), lerp(hash(i, j + 1, k), hash(i + 1, j + 1, k), u), v);
}

/** Smooth value noise in [-1, 1]. */
export function noise(x: number, y: number, z = 0): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const u = ease(x - i);
  const v = ease(y - j);
  const near = layer(i, j, k, u, v);
  return z === k ? near : lerp(near, layer(i, j, k + 1, u, v), ease(z - k));
}

/** Several octaves of noise, each turned so that the lattice does not show. */
export function clouds(x: number, y: number, octaves = 4): number {
  let sum = 0;
  for (let octave = 0, weight = 0.5; octave < octaves; octave++, weight *= 0.55) {
    sum += weight * noise(x, y);
    const turned = 1.6 * x - 1.2 * y + 7;
    y = 1.2 * x + 1.6 * y + 3;
    x = turned;
  }
  return sum;
}

/** Distance to the nearest border between irregular cells: scales, cracks and cobbles. */
export function cells(x: number, y: number, z: number): number {
  let nearest = 9;
  let second = 9;
  for (let corner = 0; corner < 8; corner++) {
    const i = Math.floor(x - 0.5) + (corner & 1);
    const j = Math.floor(y - 0.5) + ((corner >> 1) & 1);
    const k = Math.floor(z - 0.5) + (corner >> 2);
    const dx = i + 0.5 + hash(i, j, k) * 0.3 - x;
    const dy = j + 0.5 + hash(j, k, i) * 0.3 - y;
    const dz = k + 0.5 + hash(k, i, j) * 0.3 - z;
    const squared = dx * dx + dy * dy + dz * dz;
    second = Math.min(second, Math.max(nearest, squared));
    nearest = Math.min(nearest, squared);
  }
  return Math.sqrt(second) - Math.sqrt(nearest);
}
