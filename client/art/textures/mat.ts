import { clamp, clouds, noise, seeded } from '../kit/noise';
import { blankCanvas, blend, paintedOnce, paintPixels } from './canvas';

/** Noise is scaled for a mat of this many inches, so that grass is the same size on a smaller one. */
const FULL_SIZE = 48;

/** How bare the ground is: a cart track, and worn patches. */
function bareness(u: number, v: number): number {
  const fromTrack = Math.abs(v - 0.42 - Math.sin(u * 6 + 0.6) * 0.08 + clouds(u * 16, v * 16, 2) * 0.035);
  return Math.max(clamp((0.032 - fromTrack) * 55) * 0.85, clamp((clouds(u * 7 + 5, v * 7, 4) - 0.3) * 5) * 0.7);
}

/** Grass and earth, kept dull so that the figures stand out, inside a dark border with a gold line. */
export const matCanvas = paintedOnce((inches: number, pixels: number) => {
  const scale = inches / FULL_SIZE;
  const wash = paintPixels(pixels / 4, pixels / 4, (across, down) => {
    const [u, v] = [across * scale, down * scale];
    const grass = blend(
      [76, 88, 60],
      [120, 122, 84],
      0.5 + clouds(u * 12, v * 12, 3) * 0.8 + noise(u * 130, v * 130) * 0.16,
    );
    return blend(grass, blend([100, 84, 66], [148, 130, 104], 0.5 + clouds(u * 50, v * 50, 2)), bareness(u, v));
  });
  const context = blankCanvas(pixels, pixels);
  context.drawImage(wash.canvas, 0, 0, pixels, pixels);

  const random = seeded(3);
  const perInch = pixels / inches;
  for (let tone = 0; tone < 40; tone++) {
    const [blades, pebbles] = [new Path2D(), new Path2D()];
    for (let fleck = 0; fleck < (pixels * pixels) / 3500; fleck++) {
      const [x, y] = [random() * pixels, random() * pixels];
      if (bareness((x / pixels) * scale, (y / pixels) * scale) < random()) {
        blades.moveTo(x, y);
        blades.lineTo(x + random() * 6 - 3, y + random() * 6 - 3);
      } else if (random() < 0.3) {
        pebbles.roundRect(x, y, 1.4 + random() ** 5 * 3, 1.4 + random() * 1.4, 2);
      }
    }
    context.strokeStyle = `hsl(${62 + random() * 30} 30% ${16 + random() * 32}% / 0.5)`;
    context.stroke(blades);
    context.fillStyle = `hsl(38 16% ${24 + random() * 38}%)`;
    context.fill(pebbles);
  }

  context.strokeStyle = '#17130e';
  context.lineWidth = perInch * 0.36;
  context.strokeRect(0, 0, pixels, pixels);
  context.strokeStyle = '#b3924e';
  context.lineWidth = perInch * 0.06;
  context.strokeRect(perInch * 0.2, perInch * 0.2, pixels - perInch * 0.4, pixels - perInch * 0.4);
  return context;
});
