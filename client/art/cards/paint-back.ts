import { type Brush, diamond, fill, glow, gold, goldIcon, hsl, inset, paintCanvas, rays, stroke } from './brush';
import { traceBox, traceCircle, traceStar } from './brush';
import { FACE_HEIGHT, FACE_WIDTH } from './face';
import { paintFrame } from './paint-face';

export interface CardBack {
  readonly hue: number;
  readonly icon: string;
}

export const CARD_BACKS = {
  swords: { hue: 222, icon: 'crossed-swords' },
  dragon: { hue: 18, icon: 'dragon-spiral' },
  heavens: { hue: 262, icon: 'sun' },
  tome: { hue: 160, icon: 'spell-book' },
  quest: { hue: 32, icon: 'compass' },
} as const satisfies Record<string, CardBack>;

const CARD = { x: 0, y: 0, width: FACE_WIDTH, height: FACE_HEIGHT };
const MIDDLE = { x: FACE_WIDTH / 2, y: FACE_HEIGHT / 2 };

function paintLattice(brush: Brush, hue: number): void {
  for (let row = 0; row * 40 < FACE_HEIGHT; row++) {
    for (let x = (row % 2) * 35; x < FACE_WIDTH; x += 70) {
      diamond(brush, { x, y: row * 40, radius: 22 }, hsl(hue, 70, 60, 0.09));
    }
  }
}

export function paintBack({ hue, icon }: CardBack, pixels: number): HTMLCanvasElement {
  return paintCanvas({ ...CARD, pixels }, (brush) => {
    const field = inset(CARD, 46);
    const light = { ...MIDDLE, radius: 520 };
    const metal = gold(brush, CARD);
    paintFrame(brush, hue);
    brush.save();
    traceBox(brush, field, 12);
    fill(brush, glow(brush, light, [hsl(hue + 10, 70, 44), hsl(hue, 64, 22), hsl(hue - 8, 60, 9)]));
    brush.clip();
    paintLattice(brush, hue);
    rays(brush, light, 24, glow(brush, light, ['#ffe9b055', '#ffe9b000']));
    for (const x of [field.x, field.x + field.width]) {
      for (const y of [field.y, field.y + field.height]) {
        traceCircle(brush, { x, y, radius: 84 });
        fill(brush, hsl(hue, 55, 10));
        stroke(brush, metal, 5);
      }
    }
    brush.restore();
    traceBox(brush, field, 12);
    stroke(brush, metal, 4);
    traceStar(brush, { ...MIDDLE, radius: 252 }, 8, 2);
    stroke(brush, metal, 5);
    traceCircle(brush, { ...MIDDLE, radius: 176 });
    fill(brush, glow(brush, { ...MIDDLE, radius: 176 }, [hsl(hue + 15, 75, 42), hsl(hue, 65, 10)]));
    stroke(brush, metal, 10);
    for (const y of [128, FACE_HEIGHT - 128]) diamond(brush, { x: MIDDLE.x, y, radius: 30 }, metal);
    goldIcon(brush, icon, { ...MIDDLE, radius: 124 });
  });
}
