/** Cloth playmats. Everything is in millimetres from the middle of the table: x to the right, z towards the viewer. */
import { type Box, type Brush, diamond, fill, flatIcon, glow, gold, hsl, inset, paintCanvas, rays } from './brush';
import { stroke, traceBox, traceCircle, traceStar } from './brush';
import { titleFont } from './fonts';
import { scatter } from './scatter';

export interface MatArea {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
}

export interface MatZone extends MatArea {
  /** Printed in the zone. */
  readonly label: string;
  /** A circle is as wide as `width`; an oval fills the area. A box is the default. */
  readonly shape?: 'box' | 'circle' | 'oval';
  readonly icon?: string;
  /** Lights the zone from within, to set it apart. */
  readonly hue?: number;
}

/** One player's part of the cloth, dyed in a hue of its own. */
export interface MatField extends MatArea {
  readonly hue: number;
}

export interface Playmat {
  readonly width: number;
  readonly depth: number;
  readonly hue: number;
  readonly fields?: readonly MatField[];
  readonly zones: readonly MatZone[];
}

const THREAD = '#e6c67f';
const ROW_FROM = 180;

function boxOf({ x, z, width, depth }: MatArea): Box {
  return { x: x - width / 2, y: z - depth / 2, width, height: depth };
}

function paintField(brush: Brush, field: MatField): void {
  const light = { x: 0, y: 0, radius: 1 };
  brush.save();
  brush.translate(field.x, field.z);
  brush.scale(field.width * 0.62, field.depth * 0.78);
  traceCircle(brush, light);
  fill(brush, glow(brush, light, [hsl(field.hue, 44, 32), hsl(field.hue, 44, 23, 0.9), hsl(field.hue, 45, 14, 0)]));
  rays(brush, light, 36, glow(brush, light, ['#ffffff12', '#ffffff00']));
  brush.restore();
}

function paintWeave(brush: Brush, cloth: Box): void {
  const random = scatter('weave');
  for (const shade of ['#ffffff0a', '#00000018']) {
    brush.fillStyle = shade;
    for (let thread = 0; thread < 2500; thread++) {
      const [width, height] = thread % 2 ? [2 + random() * 5, 0.5] : [0.5, 2 + random() * 5];
      brush.fillRect(cloth.x + random() * cloth.width, cloth.y + random() * cloth.height, width, height);
    }
  }
}

function paintBorder(brush: Brush, cloth: Box): void {
  traceBox(brush, cloth, 0);
  stroke(brush, '#0e0a08', 6);
  const seam = inset(cloth, 4);
  traceBox(brush, seam, 6);
  stroke(brush, gold(brush, cloth), 1.3);
  for (const x of [seam.x + 7, seam.x + seam.width - 7]) {
    for (const y of [seam.y + 7, seam.y + seam.height - 7]) diamond(brush, { x, y, radius: 3 }, THREAD);
  }
}

function paintZone(brush: Brush, zone: MatZone): void {
  const ring = { x: zone.x, y: zone.z, radius: zone.width / 2 };
  if (zone.shape === 'circle') traceCircle(brush, ring);
  else traceBox(brush, boxOf(zone), zone.shape === 'oval' ? zone.depth / 2 : 4);
  fill(
    brush,
    zone.hue === undefined ? '#00000040' : glow(brush, ring, [hsl(zone.hue, 60, 12, 0.7), hsl(zone.hue, 70, 42, 0.5)]),
  );
  stroke(brush, `${THREAD}b0`, 0.9);
  if (zone.shape === 'circle') {
    const inner = { ...ring, radius: ring.radius - 3.5 };
    traceCircle(brush, inner);
    stroke(brush, `${THREAD}70`, 0.5);
    traceStar(brush, inner, 12, 3);
    stroke(brush, `${THREAD}38`, 0.5);
  }
  const iconRadius = zone.icon ? Math.min(zone.width, zone.depth, 90) * 0.17 : 0;
  if (zone.icon) flatIcon(brush, zone.icon, { x: zone.x, y: zone.z - 6, radius: iconRadius }, `${THREAD}80`);
  brush.font = titleFont(10);
  brush.fillStyle = `${THREAD}d0`;
  // A row fills from its middle, so its name stands at one end.
  const isRow = !zone.icon && zone.shape !== 'oval' && zone.width > ROW_FROM;
  brush.textAlign = isRow ? 'left' : 'center';
  const x = isRow ? zone.x - zone.width / 2 + 8 : zone.x;
  brush.fillText(zone.label, x, zone.z + (zone.icon ? iconRadius + 2 : 0), zone.width * 0.8);
}

export function paintMat(mat: Playmat, pixels: number): HTMLCanvasElement {
  return paintCanvas({ width: mat.width, height: mat.depth, pixels }, (brush) => {
    const cloth = boxOf({ ...mat, x: 0, z: 0 });
    brush.translate(mat.width / 2, mat.depth / 2);
    traceBox(brush, cloth, 0);
    fill(brush, hsl(mat.hue, 28, 12));
    for (const field of mat.fields ?? [{ ...mat, x: 0, z: 0 }]) paintField(brush, field);
    paintWeave(brush, cloth);
    paintBorder(brush, cloth);
    for (const zone of mat.zones) paintZone(brush, zone);
  });
}
