// Textures are painted on canvases, so nothing has to be downloaded.
import { CanvasTexture, SRGBColorSpace } from 'three';
import { clamp, lerp } from '../kit/noise';

export type Rgb = readonly [number, number, number];

export function blend(from: Rgb, to: Rgb, amount: number): Rgb {
  const t = clamp(amount);
  return [lerp(from[0], to[0], t), lerp(from[1], to[1], t), lerp(from[2], to[2], t)];
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Painting in main memory is far quicker than on the GPU for many small strokes.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot paint on a canvas.');
  return context;
}

/** A canvas with each pixel coloured from its position, both coordinates running from 0 to 1. */
export function paintPixels(
  width: number,
  height: number,
  colourAt: (u: number, v: number) => Rgb,
): CanvasRenderingContext2D {
  const context = blankCanvas(width, height);
  const image = context.createImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = colourAt((pixel % width) / width, Math.floor(pixel / width) / height);
    image.data[pixel * 4] = colour[0];
    image.data[pixel * 4 + 1] = colour[1];
    image.data[pixel * 4 + 2] = colour[2];
    image.data[pixel * 4 + 3] = 255;
  }
  context.putImageData(image, 0, 0);
  return context;
}

export function colourTexture(canvas: HTMLCanvasElement, anisotropy = 1): CanvasTexture {
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = anisotropy;
  return texture;
}

/** Paints once and keeps the canvas for the next match; textures made from it are still disposed. */
export function paintedOnce<Key extends (string | number)[]>(
  paint: (...key: Key) => CanvasRenderingContext2D,
): (...key: Key) => HTMLCanvasElement {
  const canvases = new Map<string, HTMLCanvasElement>();
  return (...key) => {
    const canvas = canvases.get(key.join()) ?? paint(...key).canvas;
    canvases.set(key.join(), canvas);
    return canvas;
  };
}
