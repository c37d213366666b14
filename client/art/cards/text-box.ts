/** The parchment panel that holds a card's rules and flavour. */
import { type Box, type Brush, fill, flatIcon, glow, inset, plaque, traceBox, traceCircle } from './brush';
import { type CardFace, paragraphText } from './face';
import { fitText, type TextBlock } from './fit-text';
import { flavourFont, textFont } from './fonts';
import { scatter } from './scatter';

const STYLES = {
  rules: { font: textFont, colour: '#1f1309' },
  manual: { font: textFont, colour: '#7c1d12' },
  flavour: { font: (size: number) => flavourFont(size * 0.9), colour: '#58401f' },
};
type Style = keyof typeof STYLES;

const MEASURING_SIZE = 40;
const MARGIN = { side: 22, top: 38, bottom: 12 };
/** Beyond this many characters of rules, flavour would make them too small to read. */
const ROOM_FOR_FLAVOUR = 190;

export function rulesLength(face: CardFace): number {
  return (face.text ?? []).map(paragraphText).join('').length;
}

function textBlocks(face: CardFace): TextBlock<Style>[] {
  const rules = (face.text ?? []).map((paragraph): TextBlock<Style> => {
    const manual = typeof paragraph !== 'string' && paragraph.manual;
    return { text: paragraphText(paragraph), style: manual ? 'manual' : 'rules' };
  });
  return face.flavour && rulesLength(face) <= ROOM_FOR_FLAVOUR
    ? [...rules, { text: face.flavour, style: 'flavour' }]
    : rules;
}

function paintParchment(brush: Brush, box: Box, seed: string): void {
  const random = scatter(seed);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2, radius: box.width * 0.62 };
  plaque(brush, box, 10, glow(brush, middle, ['#f6ebcf', '#f0e1bc', '#d2b883']));
  brush.save();
  traceBox(brush, inset(box, 2), 8);
  brush.clip();
  for (let count = 0; count < 14; count++) {
    const stain = { x: box.x + random() * box.width, y: box.y + random() * box.height, radius: 24 + random() * 56 };
    traceCircle(brush, stain);
    fill(brush, glow(brush, stain, ['#a57c3a1c', '#a57c3a00']));
  }
  brush.restore();
}

/** `footer` is the height at the bottom of the box that the corner stats cover. */
export function paintTextBox(brush: Brush, face: CardFace, box: Box, footer: number): void {
  paintParchment(brush, box, face.name);
  const height = box.height - MARGIN.top - MARGIN.bottom - footer;
  const centre = box.x + box.width / 2;
  const blocks = textBlocks(face);
  if (blocks.length === 0) {
    flatIcon(brush, 'crossed-swords', { x: centre, y: box.y + MARGIN.top + height / 2, radius: 48 }, '#6b4a2255');
    return;
  }
  const fitted = fitText(blocks, {
    width: box.width - 2 * MARGIN.side,
    height,
    largest: 38,
    measure: (text, style) => {
      brush.font = STYLES[style].font(MEASURING_SIZE);
      return brush.measureText(text).width / MEASURING_SIZE;
    },
  });
  const top = box.y + MARGIN.top + (height - fitted.height) / 2;
  const centred = fitted.lines.length <= 4;
  brush.save();
  brush.textAlign = centred ? 'center' : 'left';
  for (const line of fitted.lines) {
    brush.font = STYLES[line.style].font(fitted.size);
    brush.fillStyle = STYLES[line.style].colour;
    brush.fillText(line.text, centred ? centre : box.x + MARGIN.side, top + line.y);
  }
  brush.restore();
}
