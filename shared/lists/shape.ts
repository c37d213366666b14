// The outline of a schema. Forms and sheets are made from it, so neither can fall behind the cards' vocabulary.
import { z } from 'zod';
import { must } from '../engine/value';
import { isRecord } from './json';

export interface ShapeField {
  key: string;
  shape: Shape;
  /** How a field that may be left empty is then stored. */
  empty?: 'absent' | 'null';
}

export type Shape =
  | { kind: 'text'; longest: number }
  | { kind: 'number'; least: number; most: number }
  | { kind: 'flag' }
  | { kind: 'word'; words: string[] }
  | { kind: 'list'; item: Shape; least: number; most: number }
  | { kind: 'record'; fields: ShapeField[] }
  | { kind: 'either'; variants: Shape[] };

export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

/** As much of JSON Schema as our schemas give rise to. */
interface Outline {
  type?: string;
  const?: string;
  enum?: string[];
  anyOf?: Outline[];
  oneOf?: Outline[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Outline;
  prefixItems?: Outline[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Outline>;
  required?: string[];
  propertyNames?: Outline;
  additionalProperties?: Outline;
}

function fieldsOf({ properties = {}, propertyNames, additionalProperties = {}, required = [] }: Outline): ShapeField[] {
  const outlines =
    propertyNames?.enum?.map((key) => [key, additionalProperties] as const) ?? Object.entries(properties);
  return outlines.map(([key, outline]) => {
    const nullable = outline.anyOf?.some(({ type }) => type === 'null');
    return { key, shape: convert(outline), empty: nullable ? 'null' : required.includes(key) ? undefined : 'absent' };
  });
}

function convert(outline: Outline): Shape {
  const { type, prefixItems: tuple, minimum = 0, maximum = Infinity, minItems = 0, maxItems = Infinity } = outline;
  const variants = (outline.anyOf ?? outline.oneOf)?.filter((each) => each.type !== 'null').map(convert);
  if (variants) return variants.length > 1 ? { kind: 'either', variants } : must(variants[0]);
  const words = outline.const === undefined ? outline.enum : [outline.const];
  if (words) return { kind: 'word', words };
  if (tuple) return { kind: 'list', item: convert(must(tuple[0])), least: tuple.length, most: tuple.length };
  if (type === 'array') return { kind: 'list', item: convert(must(outline.items)), least: minItems, most: maxItems };
  if (type === 'object') return { kind: 'record', fields: fieldsOf(outline) };
  if (type === 'integer') return { kind: 'number', least: minimum, most: maximum };
  return type === 'boolean' ? { kind: 'flag' } : { kind: 'text', longest: outline.maxLength ?? 200 };
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  if (!shapes.has(schema)) shapes.set(schema, convert(z.toJSONSchema(schema) as Outline));
  return must(shapes.get(schema));
}

export function variantsOf(shape: Shape): Shape[] {
  return shape.kind === 'either' ? shape.variants : [shape];
}

/** The plainest value of a shape, to start from. */
export function blankOf(shape: Shape): unknown {
  switch (shape.kind) {
    case 'text':
      return '';
    case 'number':
      return Math.max(shape.least, 1);
    case 'flag':
      return false;
    case 'word':
      return shape.words[0];
    case 'list':
      return Array.from({ length: shape.least }, () => blankOf(shape.item));
    case 'either':
      return blankOf(must(shape.variants[0]));
    case 'record':
      return Object.fromEntries(
        shape.fields
          .filter(({ empty }) => empty !== 'absent')
          .map((field) => [field.key, field.empty ? null : blankOf(field.shape)]),
      );
  }
}

/** Whether a value is of this shape, whatever its numbers and lengths. */
function hasShape(value: unknown, shape: Shape): boolean {
  switch (shape.kind) {
    case 'text':
      return typeof value === 'string';
    case 'number':
      return typeof value === 'number';
    case 'flag':
      return typeof value === 'boolean';
    case 'word':
      return shape.words.some((word) => word === value);
    case 'list':
      return Array.isArray(value) && value.every((item) => hasShape(item, shape.item));
    case 'either':
      return shape.variants.some((variant) => hasShape(value, variant));
    case 'record':
      return (
        isRecord(value) &&
        shape.fields.every(({ key, empty, shape: inner }) =>
          (value[key] ?? null) === null ? empty !== undefined : hasShape(value[key], inner),
        )
      );
  }
}

export function variantOf(value: unknown, shape: Shape): Shape {
  const variants = variantsOf(shape);
  return variants.find((variant) => hasShape(value, variant)) ?? must(variants[0]);
}

/** A value of another shape, which keeps each field that both have. */
export function reshaped(value: unknown, shape: Shape): unknown {
  const blank = blankOf(shape);
  if (shape.kind !== 'record' || !isRecord(value) || !isRecord(blank)) return blank;
  const kept = shape.fields.filter((field) => hasShape(value[field.key], field.shape));
  return { ...blank, ...Object.fromEntries(kept.map(({ key }) => [key, value[key]])) };
}

/** `hurtHero` and `hurt-hero` are both "hurt hero". */
export function spacedWords(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' ');
}
