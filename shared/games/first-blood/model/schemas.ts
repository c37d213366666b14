// The boundary at which what a player sent becomes an answer or a command.
import { z } from 'zod';
import { inches } from '../geometry/units';
import { GREATEST_CHANGE, HARMS, MOST_CORRECTED_DICE, STATUSES } from './corrections';
import { SIDES } from './ids';
import { STAT_NAMES } from './profile';
import { STANDING_MODES, TOPIC_NAMES } from './standing';

const MOST_WAYPOINTS = 32;
const MOST_ORDERS = 64;
const MOST_TARGETS = 16;

export const idSchema = z.int().min(-100).max(100_000);
const coordinateSchema = z.int().min(-inches(500)).max(inches(500));
export const pointSchema = z.object({ x: coordinateSchema, y: coordinateSchema });

const countSchema = z.int().min(0).max(1000);
const nameSchema = z.string().max(100);
const flagSchema = z.boolean().optional();
const route = { path: z.array(pointSchema).min(1).max(MOST_WAYPOINTS), fly: flagSchema };

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('march'), ...route }),
  z.object({ kind: z.literal('reposition'), ...route }),
  z.object({ kind: z.literal('aim') }),
  z.object({ kind: z.literal('volley'), target: idSchema }),
  z.object({ kind: z.literal('rally') }),
  z.object({ kind: z.literal('climb'), to: pointSchema }),
  z.object({ kind: z.literal('dismantle'), piece: idSchema }),
  z.object({ kind: z.literal('breach'), target: idSchema }),
  z.object({
    kind: z.literal('clash'),
    target: idSchema,
    split: z
      .array(z.object({ target: idSchema, dice: countSchema }))
      .max(MOST_TARGETS)
      .optional(),
  }),
  z.object({ kind: z.literal('inspire') }),
  z.object({ kind: z.literal('combatRally') }),
  z.object({ kind: z.literal('unique'), rule: nameSchema }),
  z.object({ kind: z.literal('cast'), spell: nameSchema, target: idSchema }),
]);

const orderSchema = z.object({
  warrior: idSchema,
  actions: z.array(actionSchema).max(2),
  end: flagSchema,
  retarget: flagSchema,
});

export const coreAnswerSchemas = [
  z.object({ kind: z.literal('orders'), orders: z.array(orderSchema).max(MOST_ORDERS), finish: flagSchema }),
  z.object({ kind: z.literal('card'), card: idSchema, finish: flagSchema }),
  z.object({
    kind: z.literal('ability'),
    warrior: idSchema,
    ability: z.enum(['Rallying Cry', 'Press Forward', 'Duel']),
    target: idSchema.optional(),
  }),
  z.object({ kind: z.literal('spell'), warrior: idSchema, spell: nameSchema, target: idSchema }),
  z.object({ kind: z.literal('accept') }),
  z.object({ kind: z.literal('decline') }),
  z.object({ kind: z.literal('warrior'), warrior: idSchema, wounds: countSchema.optional() }),
  z.object({ kind: z.literal('die'), index: countSchema }),
  z.object({ kind: z.literal('first'), index: countSchema }),
  z.object({ kind: z.literal('keep'), counts: z.array(countSchema).max(MOST_TARGETS + 1) }),
  z.object({ kind: z.literal('move'), ...route }),
] as const;

const correctionCountSchema = z.int().min(1).max(MOST_CORRECTED_DICE);
const changeSchema = z.int().min(-GREATEST_CHANGE).max(GREATEST_CHANGE);

export const commandSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('standing'), answers: z.partialRecord(z.enum(TOPIC_NAMES), z.enum(STANDING_MODES)) }),
  z.object({ kind: z.literal(['move', 'revive']), warrior: idSchema, to: pointSchema }),
  z.object({ kind: z.literal('slay'), warrior: idSchema }),
  z.object({ kind: z.literal('wounds'), warrior: idSchema, wounds: countSchema }),
  z.object({ kind: z.literal('suffer'), warrior: idSchema, harm: z.enum(HARMS), count: correctionCountSchema }),
  z.object({ kind: z.literal('status'), warrior: idSchema, status: z.enum(STATUSES), on: z.boolean() }),
  z.object({ kind: z.literal('stat'), warrior: idSchema, stat: z.enum(STAT_NAMES), amount: changeSchema }),
  z.object({ kind: z.literal('roll'), count: correctionCountSchema }),
  z.object({ kind: z.literal('score'), side: z.literal(SIDES), amount: changeSchema }),
]);
