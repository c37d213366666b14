// What a game tells the builder. A definition is a profile, an Upgrade, a card or a hero; a list counts definitions.
import type { ComponentType } from 'react';
import type { ZodType } from 'zod';
import type { Game } from '../../shared/engine/game';
import type { Source } from '../../shared/engine/list-rules';
import type { Named } from '../../shared/lists/hero-deck';
import type { FormHints } from './form/hints';

export type { Named };
export type Options = Record<string, string>;

export interface FileFormat<Value> {
  extension: 'json' | 'csv' | 'txt';
  write(value: Value): string;
}

export interface Description {
  /** Its heading in the catalogue and in a list: one of the builder's `groups`. */
  group: string;
  /** Its main numbers, in a line. */
  detail: string;
  /** The rest of what a search looks through. */
  text: string;
  /** Whether it has text that is not automated. */
  manual?: boolean;
}

export interface Line<Definition> {
  definition: Definition;
  count: number;
  /** Such as its cost in points. */
  price?: string;
  /** A list's hero is replaced, and never counted or removed. */
  fixed?: boolean;
  /** There is only ever one, so it can be removed but not counted. */
  single?: boolean;
}

export interface Filter<Definition> {
  label: string;
  /** The choice that filters nothing, such as "Any clan". */
  any: string;
  valuesOf(definition: Definition): string[];
}

/** Something that the editor can make. */
export interface Kind<Definition> {
  noun: string;
  schema: ZodType<Definition>;
  blank: Definition;
  has(definition: Definition): boolean;
  /** Where the builder's own do not suit it. */
  hints?: FormHints;
}

/** A column of the grid for missing stats. The grid is read as a sheet, so the heading is one of a sheet's. */
export interface GridColumn {
  heading: string;
  /** What pasted text may call it, where that is not the heading. */
  also?: string;
  choices?: readonly string[];
  example?: string;
  size: 'number' | 'word' | 'text';
}

export interface ListProps<List> {
  list: List;
  onChange: (list: List) => void;
}

export interface LineProps<List, Definition> extends ListProps<List> {
  definition: Definition;
  /** Every definition that can be chosen. */
  known: Definition[];
  /** Opens the editor. For a new definition, `place` puts it in the list. */
  onEdit: (start: Definition, place?: (made: Definition) => List) => void;
}

export interface Builder<List extends Named = Named, Definition extends Named = Named> {
  game: Game;
  words: { lists: string; definitions: string; pool: string; whereToFindPools: string };
  /** Looser than the game's schema: it passes a list that is too unfinished to play. */
  draftSchema: ZodType<List>;
  blank: List;
  /** The game's options that decide whether a list is legal, set to suit this one. */
  optionsFor(list: List): Options;
  tally(list: List, options: Options): { count: number; limit?: number; unit: string };
  lines(list: List): Line<Definition>[];
  /** One more or one fewer, where the smallest Regiment comes and goes as one. Unchanged if no more can be held. */
  step(list: List, definition: Definition, by: 1 | -1): List;
  /** Puts another definition in one's place, or with none takes it out. */
  replace(list: List, name: string, definition: Definition | null): List;

  shipped: readonly Definition[];
  readPool(pool: Source, replies: Record<string, string>): Definition[];
  groups: readonly string[];
  describe(definition: Definition): Description;
  filters: Filter<Definition>[];
  kinds: Kind<Definition>[];
  hints: FormHints;
  grid: GridColumn[];
  /** The first of each holds everything. */
  listFormats: FileFormat<List>[];
  poolFormats: [FileFormat<readonly Definition[]>, ...FileFormat<readonly Definition[]>[]];

  Preview: ComponentType<{ definition: Definition; list?: List }>;
  /** Choices under a line, such as a Regiment's Leader. */
  LineOptions?: ComponentType<LineProps<List, Definition>>;
  /** Under the lines, such as a deck's curve. */
  Analysis?: ComponentType<ListProps<List>>;
}

/** Forgets a game's own types, as `anyGame` does. */
export function anyBuilder<List extends Named, Definition extends Named>(builder: Builder<List, Definition>): Builder {
  return builder as unknown as Builder;
}
