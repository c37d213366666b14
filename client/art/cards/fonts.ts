import textItalic from '@fontsource/alegreya/files/alegreya-latin-500-italic.woff2?url';
import textRegular from '@fontsource/alegreya/files/alegreya-latin-500-normal.woff2?url';
import title from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url';
import numerals from '@fontsource/lora/files/lora-latin-600-normal.woff2?url';

// A canvas cannot ask for lining figures, so digits come from a face that has no other kind.
export const titleFont = (size: number): string => `${size}px "Card Numerals", "Card Title", serif`;
export const textFont = (size: number): string => `${size}px "Card Numerals", "Card Text", serif`;
export const flavourFont = (size: number): string => `${size}px "Card Flavour", serif`;

let loading: Promise<unknown> | undefined;

/** A canvas does not repaint when a font arrives, so wait for this before painting. It never rejects. */
export function cardFontsReady(): Promise<unknown> {
  loading ??= Promise.allSettled(
    [
      new FontFace('Card Title', `url(${title})`),
      new FontFace('Card Text', `url(${textRegular})`),
      new FontFace('Card Flavour', `url(${textItalic})`),
      new FontFace('Card Numerals', `url(${numerals})`, { unicodeRange: 'U+2B, U+30-39' }),
    ].map(async (font) => document.fonts.add(await font.load())),
  );
  return loading;
}
