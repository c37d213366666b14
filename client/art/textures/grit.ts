import { CanvasTexture, RepeatWrapping } from 'three';
import { seeded } from '../kit/noise';
import { blankCanvas, paintedOnce } from './canvas';

const SIZE = 512;

const gritCanvas = paintedOnce(() => {
  const context = blankCanvas(SIZE, SIZE);
  const random = seeded(1);
  context.fillStyle = '#808080';
  context.fillRect(0, 0, SIZE, SIZE);
  context.globalAlpha = 0.7;
  for (let tone = 0; tone < 300; tone++) {
    const grey = Math.round(128 + (random() + random() - 1) * 125);
    context.fillStyle = `rgb(${grey} ${grey} ${grey})`;
    for (let grain = 0; grain < 130; grain++) {
      const size = 1 + random() * random() * 5;
      context.fillRect(random() * (SIZE + 4) - 4, random() * (SIZE + 4) - 4, size, size * (0.5 + random()));
    }
  }
  return context;
});

/** Sand and flock, around middle grey. Multiplied over the mat, bases and stone, it keeps them sharp up close. */
export function gritTexture(): CanvasTexture {
  const texture = new CanvasTexture(gritCanvas());
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}
