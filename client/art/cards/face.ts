/** What is printed on a card, in no game's terms. Equal descriptions paint equal pictures. */
export interface CardFace {
  readonly name: string;
  /** The line between the picture and the text, such as "Warrior · Elf". */
  readonly type: string;
  /** 0 to 360: colours the frame and the glow behind the icon. */
  readonly hue: number;
  /** The glow's hue, when it is not the frame's. */
  readonly sky?: number | undefined;
  /** A game-icons name. Left out or unknown, one is chosen from the card's name. */
  readonly icon?: string | undefined;
  readonly text?: readonly Paragraph[] | undefined;
  readonly flavour?: string | undefined;
  readonly stats?: { readonly [corner in Corner]?: CardStat | undefined } | undefined;
  /** A short word on a ribbon across the picture, such as a trigger's kind. */
  readonly ribbon?: string | undefined;
}

/** A manual paragraph is one that the rules do not automate; it is marked on the card. */
export type Paragraph = string | { readonly text: string; readonly manual: boolean };

export type Corner = 'topLeft' | 'topRight' | 'bottomLeft' | 'bottomRight';

export interface CardStat {
  /** Spoken, not printed. */
  readonly label: string;
  readonly value: string;
  readonly icon?: string;
  /** The gem's hue, when it is not the card's. */
  readonly hue?: number;
}

/** The painters' coordinates: a tenth of a millimetre on a standard card. */
export const FACE_WIDTH = 630;
export const FACE_HEIGHT = 880;

export function paragraphText(paragraph: Paragraph): string {
  if (typeof paragraph === 'string') return paragraph;
  return paragraph.manual ? `Manual: ${paragraph.text}` : paragraph.text;
}

/** The whole card as sentences, for screen readers. */
export function describeFace(face: CardFace): string {
  const stats = Object.values(face.stats ?? {}).flatMap((stat) => (stat ? [`${stat.label} ${stat.value}`] : []));
  return [face.name, face.type, face.ribbon, ...stats, ...(face.text ?? []).map(paragraphText)]
    .flatMap((part) => (part ? [part.endsWith('.') ? part : `${part}.`] : []))
    .join(' ');
}

export function faceKey(face: CardFace): string {
  return JSON.stringify(face);
}
