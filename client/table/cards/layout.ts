/**
 * What a card game lays on the table. Lengths are millimetres from the middle of the mat: x to the right, z towards
 * the viewer. Keys are unique across cards, piles, drop zones and plates.
 */
import type { ReactNode } from 'react';
import type { CardFace } from '../../art/cards/face';
import type { CardBack } from '../../art/cards/paint-back';
import type { MatArea, Playmat } from '../../art/cards/paint-mat';

export const CARD_WIDTH = 63;
export const CARD_DEPTH = 88;

/** Whether the screen suits a mat that is wider than it is deep. */
export type Shape = 'wide' | 'tall';

export interface Spot {
  x: number;
  z: number;
  /** Degrees clockwise: 90 for a tapped card, 180 for one upside down. */
  turn?: number;
  scale?: number;
}

export type Tone = 'plain' | 'good' | 'bad' | 'gold' | 'magic';

/** A number or a token on a card, drawn at a readable size however small the card is. */
export interface Badge {
  text: string;
  /** The same in words: "Power 15000". */
  label: string;
  icon?: string;
  tone?: Tone;
  edge?: 'top' | 'bottom';
}

export interface ShownCard {
  /** The card's handle. While it stays the same, the card slides from one place to the next. */
  key: string;
  /** Null where the viewer sees only the back. */
  face: CardFace | null;
  back?: CardBack;
  /** Lines beside the card when it is read, such as the reasons for its power. */
  notes?: readonly string[];
  /** Where it slides from, face down, when its key is new. */
  from?: Spot;
}

export interface TableCard extends ShownCard, Spot {
  /** Where it lies and how, in words: "your front left, rested". Left out, the card is only scenery. */
  place?: string;
  /** Back up, though its face may still be read. */
  faceDown?: boolean;
  /** Height above the mat. Cards also lie on those that come before them in the layout. */
  lift?: number;
  badges?: readonly Badge[];
}

export interface Pile extends Spot {
  key: string;
  /** "Your deck". */
  label: string;
  /** A number for a face-down pile; otherwise the cards, the top one last, which anyone may browse. */
  cards: number | readonly ShownCard[];
  back?: CardBack;
  /** A word before the count. */
  caption?: string;
  /** Lies under other cards, so that only its count is a button, at this spot. */
  tab?: Spot;
}

/** A part of the mat that cards can be played to. */
export interface DropZone extends MatArea {
  key: string;
  label: string;
  round?: boolean;
}

export interface Arrow {
  from: string;
  to: string;
  tone: Tone;
}

/** Anything else, such as a player's name, centred on a spot and drawn flat on the screen. */
export interface Plate extends Spot {
  key: string;
  content: ReactNode;
}

export interface TableLayout {
  mat: Playmat;
  /** The back of cards that name no other. */
  back: CardBack;
  cards: readonly TableCard[];
  /** The viewer's own hand. Null for a spectator. */
  hand: readonly ShownCard[] | null;
  piles?: readonly Pile[];
  zones?: readonly DropZone[];
  arrows?: readonly Arrow[];
  plates?: readonly Plate[];
}

export function pileSize(pile: Pile): number {
  return typeof pile.cards === 'number' ? pile.cards : pile.cards.length;
}

/** The offset from a row's middle of one of `count` cards, `gap` apart or closer if the centres would span over `span`. */
export function spread(index: number, count: number, gap: number, span: number): number {
  return (index - (count - 1) / 2) * Math.min(gap, span / Math.max(1, count - 1));
}
