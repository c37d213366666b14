/** The strokes that faces, backs and playmats share. */
import { ICON_SIZE, iconPath } from './icons';

export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export const INK = '#140d09';
export const IVORY = '#fbefcb';

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`;
}

/** Paints a picture of `width` × `height` of the painter's own units onto a canvas `pixels` wide. */
export function paintCanvas(
  { width, height, pixels }: { width: number; height: number; pixels: number },
  paint: (brush: Brush) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(pixels);
  canvas.height = Math.round((pixels * height) / width);
  // Kept in main memory: it is painted once, then copied, and it outlives a lost graphics context.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('This browser cannot paint on a canvas.');
  brush.scale(canvas.width / width, canvas.height / height);
  brush.lineJoin = 'round';
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  paint(brush);
  return canvas;
}

export function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / (colours.length - 1), colour);
  });
  return gradient;
}

export function glow(brush: Brush, { x, y, radius }: Circle, colours: readonly string[]): CanvasGradient {
  return blend(brush.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export function gold(brush: Brush, { x, y, width, height }: Box): CanvasGradient {
  const sheen = ['#f8e5ab', '#a5782b', '#f2d68a', '#8d621f', '#e9c87a'];
  return blend(brush.createLinearGradient(x, y, x + width, y + height), sheen);
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function traceBox(brush: Brush, box: Box, radius: number): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
}

export function traceCircle(brush: Brush, { x, y, radius }: Circle): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(brush: Brush, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill();
}

export function stroke(brush: Brush, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke();
}

/** A filled, rounded box with a gold rim that is set off by a dark line. */
export function plaque(brush: Brush, box: Box, radius: number, paint: Paint, rim = 4): void {
  traceBox(brush, box, radius);
  stroke(brush, '#000a', rim + 5);
  fill(brush, paint);
  stroke(brush, gold(brush, box), rim);
}

/** Runs `paint` with the icon's outline placed in `place`; its coordinates are the icon's own. */
function withIcon(brush: Brush, name: string, place: Circle, paint: (outline: Path2D) => void): void {
  brush.save();
  brush.translate(place.x - place.radius, place.y - place.radius);
  brush.scale((2 * place.radius) / ICON_SIZE, (2 * place.radius) / ICON_SIZE);
  paint(new Path2D(iconPath(name)));
  brush.restore();
}

export function flatIcon(brush: Brush, name: string, place: Circle, colour: string): void {
  withIcon(brush, name, place, (outline) => {
    brush.fillStyle = colour;
    brush.fill(outline);
  });
}

/** An icon cast in gold: a soft shadow, a dark outline, then metal with a lit upper edge. */
export function goldIcon(brush: Brush, name: string, place: Circle): void {
  withIcon(brush, name, place, (outline) => {
    for (const [colour, width] of [
      ['#0000002e', 40],
      ['#170b08', 17],
    ] as const) {
      brush.strokeStyle = colour;
      brush.lineWidth = width;
      brush.stroke(outline);
    }
    brush.fillStyle = '#fffdf0';
    brush.fill(outline);
    brush.clip(outline);
    brush.translate(2, 5);
    brush.fillStyle = blend(brush.createLinearGradient(0, 0, 130, ICON_SIZE), ['#fff3c9', '#f0c96f', '#b06a22']);
    brush.fill(outline);
  });
}

export function rays(brush: Brush, { x, y, radius }: Circle, count: number, paint: Paint): void {
  const step = (2 * Math.PI) / count;
  brush.beginPath();
  for (let ray = 0; ray < count; ray++) {
    brush.moveTo(x, y);
    brush.arc(x, y, radius, ray * step, (ray + 0.42) * step);
  }
  fill(brush, paint);
}

/** A star polygon: every point is joined to the one `skip` places on. */
export function traceStar(brush: Brush, { x, y, radius }: Circle, points: number, skip: number): void {
  const corner = (index: number): [number, number] => {
    const angle = (2 * Math.PI * index) / points;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  };
  brush.beginPath();
  for (let point = 0; point < points; point++) {
    brush.moveTo(...corner(point));
    brush.lineTo(...corner(point + skip));
  }
}

export function diamond(brush: Brush, { x, y, radius }: Circle, paint: Paint): void {
  brush.beginPath();
  brush.moveTo(x, y - radius);
  brush.lineTo(x + radius, y);
  brush.lineTo(x, y + radius);
  brush.lineTo(x - radius, y);
  fill(brush, paint);
}

/** Light lettering with a dark edge, squeezed if it is wider than `width`. */
export function letter(brush: Brush, text: string, x: number, y: number, width: number, colour = IVORY): void {
  brush.strokeStyle = '#000b';
  brush.lineWidth = 6;
  brush.strokeText(text, x, y, width);
  brush.fillStyle = colour;
  brush.fillText(text, x, y, width);
}
