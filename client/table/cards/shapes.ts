/** The meshes and plain textures that all cards share. */
import { type BufferGeometry, ExtrudeGeometry, PlaneGeometry, Shape, ShapeGeometry } from 'three';
import { fill, paintCanvas, traceBox } from '../../art/cards/brush';
import { CARD_DEPTH, CARD_WIDTH } from './layout';

const CORNER = 3.4;
const SHADOW_SPREAD = 9;

function outline(): Shape {
  const shape = new Shape();
  const corners = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ] as const;
  corners.forEach(([x, y], quarter) => {
    const angle = (quarter * Math.PI) / 2;
    shape.absarc(x * (CARD_WIDTH / 2 - CORNER), y * (CARD_DEPTH / 2 - CORNER), CORNER, angle, angle + Math.PI / 2);
  });
  return shape;
}

/** One side of a card, facing up, with its top edge away from the viewer. */
export function cardGeometry(): BufferGeometry {
  const geometry = new ShapeGeometry(outline(), 3);
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) {
    uv.setXY(vertex, uv.getX(vertex) / CARD_WIDTH + 0.5, uv.getY(vertex) / CARD_DEPTH + 0.5);
  }
  return geometry.rotateX(-Math.PI / 2);
}

/** A pile 1 mm high, whose texture runs from its bottom to its top. */
export function pileGeometry(): BufferGeometry {
  const geometry = new ExtrudeGeometry(outline(), { depth: 1, bevelEnabled: false, curveSegments: 3 });
  const position = geometry.getAttribute('position');
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setXY(vertex, 0.5, position.getZ(vertex));
  return geometry.rotateX(-Math.PI / 2);
}

export function shadowGeometry(): BufferGeometry {
  return new PlaneGeometry(CARD_WIDTH + 2 * SHADOW_SPREAD, CARD_DEPTH + 2 * SHADOW_SPREAD).rotateX(-Math.PI / 2);
}

/** A painted shadow costs far less than a cast one, and is softer. */
export function paintShadow(): HTMLCanvasElement {
  const [width, height] = [CARD_WIDTH + 2 * SHADOW_SPREAD, CARD_DEPTH + 2 * SHADOW_SPREAD];
  return paintCanvas({ width, height, pixels: width }, (brush) => {
    for (let edge = 1; edge < SHADOW_SPREAD * 1.5; edge++) {
      traceBox(brush, { x: edge, y: edge, width: width - 2 * edge, height: height - 2 * edge }, 14 - edge);
      fill(brush, `rgb(0 0 0 / ${edge * 1.6}%)`);
    }
  });
}

export function paintPileEdge(): HTMLCanvasElement {
  return paintCanvas({ width: 1, height: 32, pixels: 1 }, (brush) => {
    for (let leaf = 0; leaf < 32; leaf++) {
      brush.fillStyle = `hsl(40 24% ${(leaf % 4 < 2 ? 58 : 30) * (1 - leaf / 55)}%)`;
      brush.fillRect(0, leaf, 1, 1);
    }
  });
}
