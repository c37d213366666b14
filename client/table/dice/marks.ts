/** A die's sheet of pips or numbers. Red is the height of the surface, and green is ink. */
import { CanvasTexture } from 'three';
import { must } from '../../../shared/engine/value';
import { inCell, SHEET_CELLS } from './geometry';
import { faceLabel, shapeOf, type DieKind } from './shapes';

const CELL = 160;
const SURFACE = '#f00';
const SUNK_INK = '#0f0';

/** Places on a three by three grid, row by row. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TYPE_SIZE = { d4: 0.24, d8: 0.42, d10: 0.36, tens: 0.3, d12: 0.52, d20: 0.36 };

type Pen = CanvasRenderingContext2D;

function drawPips(pen: Pen, value: number): void {
  const radius = CELL * (value === 1 ? 0.125 : 0.095);
  for (const place of must(PIPS[value - 1])) {
    const x = ((place % 3) - 1) * CELL * 0.23;
    const y = (Math.floor(place / 3) - 1) * CELL * 0.23;
    const hollow = pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const part of [0, 0.3, 0.6, 0.8, 1]) hollow.addColorStop(part, `rgb(${255 * part * part} 255 0)`);
    pen.fillStyle = hollow;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** Each corner of a d4's face carries the value that is read when that corner is the tip. */
function drawTips(pen: Pen, value: number): void {
  const { faces, vertices, ups } = shapeOf('d4');
  const face = must(faces[value - 1]);
  for (const corner of face.corners) {
    const vertex = must(vertices[corner]);
    const { x, y } = inCell('d4', face, vertex);
    pen.save();
    pen.rotate(Math.atan2(x, y));
    pen.fillText(String(ups.findIndex((up) => up.dot(vertex) > 0) + 1), 0, -CELL * 0.19);
    pen.restore();
  }
}

function drawNumber(pen: Pen, kind: DieKind, value: number): void {
  const label = faceLabel(kind, value);
  const readsUpsideDown = kind !== 'd8' && (label === '6' || label === '9');
  pen.fillText(readsUpsideDown ? `${label}.` : label, 0, CELL * 0.02);
}

export function marksTexture(kind: DieKind): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = CELL * SHEET_CELLS;
  const pen = must(canvas.getContext('2d'));
  pen.fillStyle = SURFACE;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = SUNK_INK;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (kind !== 'd6') pen.font = `700 ${CELL * TYPE_SIZE[kind]}px system-ui, sans-serif`;

  for (const index of shapeOf(kind).faces.keys()) {
    pen.resetTransform();
    pen.translate(((index % SHEET_CELLS) + 0.5) * CELL, (Math.floor(index / SHEET_CELLS) + 0.5) * CELL);
    if (kind === 'd6') drawPips(pen, index + 1);
    else if (kind === 'd4') drawTips(pen, index + 1);
    else drawNumber(pen, kind, index + 1);
  }
  const texture = new CanvasTexture(canvas);
  texture.anisotropy = 4;
  return texture;
}
