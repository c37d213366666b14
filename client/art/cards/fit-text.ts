/** Line breaking that finds the largest type at which any text fits its box. */

export interface TextBlock<Style> {
  readonly text: string;
  readonly style: Style;
}

export interface FittedText<Style> {
  readonly size: number;
  readonly height: number;
  /** `y` is the middle of the line, from the top of the text. */
  readonly lines: readonly (TextBlock<Style> & { readonly y: number })[];
}

interface Space<Style> {
  readonly width: number;
  readonly height: number;
  readonly largest: number;
  /** The width of `text` at size 1. */
  readonly measure: (text: string, style: Style) => number;
}

const LEADING = 1.14;
const PARAGRAPH_GAP = 0.35;
const SHRINK = 0.95;

/** Breaks at spaces, and after the colons and brackets that card text often runs together. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(/(?<=[ :\]])(?=[^ :\],.])/)) {
    for (const piece of fits(word.trimEnd()) ? [word] : Array.from(word)) {
      if (line !== '' && !fits((line + piece).trimEnd())) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
  }
  return [...lines, line.trimEnd()];
}

function setAt<Style>(blocks: readonly TextBlock<Style>[], space: Space<Style>, size: number): FittedText<Style> {
  const lines: FittedText<Style>['lines'][number][] = [];
  let height = 0;
  for (const { text, style } of blocks) {
    if (height > 0) height += size * PARAGRAPH_GAP;
    for (const line of wrap(text, (candidate) => space.measure(candidate, style) * size <= space.width)) {
      lines.push({ text: line, style, y: height + (size * LEADING) / 2 });
      height += size * LEADING;
    }
  }
  return { size, height, lines };
}

export function fitText<Style>(blocks: readonly TextBlock<Style>[], space: Space<Style>): FittedText<Style> {
  let fitted = setAt(blocks, space, space.largest);
  while (fitted.height > space.height) fitted = setAt(blocks, space, fitted.size * SHRINK);
  return fitted;
}
