import { blend, type Box, type Brush, diamond, flatIcon, glow, gold, hsl, INK, inset, IVORY } from './brush';
import { letter, paintCanvas, plaque } from './brush';
import { type CardFace, type CardStat, type Corner, FACE_HEIGHT, FACE_WIDTH } from './face';
import { fitText } from './fit-text';
import { titleFont } from './fonts';
import { paintPicture } from './picture';
import { paintTextBox, rulesLength } from './text-box';

/** `full` is the printed card. `portrait` drops the text for a larger picture and name, to be told apart at a distance. */
export type FaceCut = 'full' | 'portrait';

const CARD: Box = { x: 0, y: 0, width: FACE_WIDTH, height: FACE_HEIGHT };
const CENTRE = FACE_WIDTH / 2;
const PANEL = { x: 40, width: 550 };
const STAT_MARGIN = 16;

export function paintFace(face: CardFace, pixels: number, cut: FaceCut = 'full'): HTMLCanvasElement {
  return paintCanvas({ ...CARD, pixels }, (brush) => {
    paintFrame(brush, face.hue);
    if (cut === 'full') paintFull(brush, face);
    else paintPortrait(brush, face);
  });
}

export function paintFrame(brush: Brush, hue: number): void {
  brush.fillStyle = INK;
  brush.fillRect(0, 0, FACE_WIDTH, FACE_HEIGHT);
  const leather = [hsl(hue, 48, 22), hsl(hue, 44, 10), hsl(hue, 48, 19)];
  plaque(brush, inset(CARD, 18), 22, blend(brush.createLinearGradient(0, 0, 200, FACE_HEIGHT), leather), 5);
}

function paintFull(brush: Brush, face: CardFace): void {
  const { topLeft, topRight, bottomLeft, bottomRight } = face.stats ?? {};
  // The picture gives way to long rules.
  const divide = 570 - Math.min(170, Math.max(0, rulesLength(face) - 90) * 0.6);
  const picture = { ...PANEL, y: 124, height: divide - 136 };
  const subject = { x: CENTRE, y: picture.y + picture.height * 0.48, radius: picture.height * 0.41 };
  paintPicture(brush, face, picture, subject);
  paintTextBox(brush, face, { ...PANEL, y: divide, height: 840 - divide }, (bottomLeft ?? bottomRight) ? 48 : 0);
  paintTypeLine(brush, face.type, divide - 4);

  const left = topLeft ? STAT_MARGIN + statWidth(brush, topLeft, 104) + 10 : 50;
  const right = topRight ? STAT_MARGIN + statWidth(brush, topRight, 104) + 10 : 50;
  paintName(brush, face.name, { x: left, y: 27, width: FACE_WIDTH - left - right, height: 92 }, 48);
  if (face.ribbon) paintRibbon(brush, face.ribbon, picture.y + 14, 50);
  paintStats(brush, face, { top: 104, bottom: 78 });
}

function paintPortrait(brush: Brush, face: CardFace): void {
  paintPicture(brush, face, { ...PANEL, y: 40, height: 590 }, { x: CENTRE, y: 350, radius: 232 });
  const lowStats = face.stats?.bottomLeft ?? face.stats?.bottomRight;
  paintName(brush, face.name, { ...PANEL, y: 636, height: lowStats ? 124 : 210 }, 72);
  if (face.ribbon) paintRibbon(brush, face.ribbon, 532, 84);
  paintStats(brush, face, { top: 168, bottom: 106 });
}

function paintName(brush: Brush, name: string, box: Box, largest: number): void {
  brush.font = titleFont(largest);
  const fitted = fitText([{ text: name, style: undefined }], {
    ...box,
    largest,
    // Capitals bear a little squeezing better than they bear a smaller size.
    measure: (text) => (brush.measureText(text).width / largest) * 0.88,
  });
  brush.font = titleFont(fitted.size);
  const top = box.y + (box.height - fitted.height) / 2 + fitted.size * 0.06;
  for (const line of fitted.lines) letter(brush, line.text, box.x + box.width / 2, top + line.y, box.width);
}

function paintTypeLine(brush: Brush, type: string, y: number): void {
  brush.font = titleFont(28);
  const width = Math.min(500, brush.measureText(type).width + 64);
  const box = { x: CENTRE - width / 2, y: y - 26, width, height: 52 };
  for (const x of [box.x - 8, box.x + width + 8]) diamond(brush, { x, y, radius: 15 }, gold(brush, CARD));
  plaque(brush, box, 26, '#1b130d');
  letter(brush, type, CENTRE, y + 2, width - 40);
}

function paintRibbon(brush: Brush, text: string, y: number, height: number): void {
  brush.font = titleFont(height * 0.68);
  const width = Math.min(PANEL.width - 20, brush.measureText(text).width + height * 0.7);
  const box = { x: PANEL.x + 12, y, width, height };
  plaque(brush, box, 10, blend(brush.createLinearGradient(0, y, 0, y + height), ['#fff0b8', '#e0ab43']), 3);
  brush.fillStyle = INK;
  brush.fillText(text, box.x + width / 2, y + height * 0.55, width - 16);
}

function statWidth(brush: Brush, stat: CardStat, height: number): number {
  brush.font = titleFont(height * 0.7);
  const content = brush.measureText(stat.value).width + (stat.icon ? height * 0.64 : 0);
  return Math.min(290, Math.max(height, content + height * 0.45));
}

function paintStats(brush: Brush, face: CardFace, heights: { top: number; bottom: number }): void {
  for (const corner of ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] satisfies Corner[]) {
    const stat = face.stats?.[corner];
    if (!stat) continue;
    const top = corner.startsWith('top');
    const height = top ? heights.top : heights.bottom;
    const width = statWidth(brush, stat, height);
    const x = corner.endsWith('Left') ? STAT_MARGIN : FACE_WIDTH - STAT_MARGIN - width;
    paintStat(brush, stat, { x, y: top ? STAT_MARGIN : FACE_HEIGHT - STAT_MARGIN - height, width, height }, face.hue);
  }
}

function paintStat(brush: Brush, stat: CardStat, box: Box, cardHue: number): void {
  const hue = stat.hue ?? cardHue;
  const y = box.y + box.height / 2;
  const shine = { x: box.x + box.width * 0.4, y: box.y + box.height * 0.25, radius: box.width * 0.8 };
  plaque(brush, box, box.height / 2, glow(brush, shine, [hsl(hue, 70, 42), hsl(hue, 72, 12)]), box.height / 16);
  const iconWidth = stat.icon ? box.height * 0.64 : 0;
  if (stat.icon) flatIcon(brush, stat.icon, { x: box.x + box.height * 0.5, y, radius: box.height * 0.29 }, IVORY);
  const room = box.width - iconWidth - box.height * 0.3;
  letter(brush, stat.value, box.x + (box.width + iconWidth) / 2, y + box.height * 0.04, room, '#fff');
}
