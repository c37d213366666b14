// The boundary at which a warband from outside becomes one that the rules can trust. It bounds every size.
import { z } from 'zod';
import { sum } from '../../../engine/value';
import { lookSchema } from '../looks';
import {
  type Entry,
  type Profile,
  ROLES,
  STAT_NAMES,
  type StatName,
  type Warband,
  WARRIOR_TYPES,
} from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { readRule } from '../special-rules/read-rule';
import { isLoneReminder } from './cell-text';

export const MOST_ENTRIES = 30;
const MOST_WARRIORS = 200;
export const MOST_UPGRADES = 6;
export const LARGEST_COUNT = 40;
const LARGEST_STAT = 30;
const LARGEST_PRICE = 9999;
export const LONGEST_NAME = 60;

function line(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(longest)
    .regex(/^\P{Cc}*$/u, 'It must be one line of text');
}

const nameSchema = line(LONGEST_NAME);
/** A sheet keeps several Spells or Upgrades in one cell, and these marks part them. */
const itemNameSchema = nameSchema.regex(/^[^[\]();:|]*$/, 'It may not hold brackets, colons, semicolons or bars');
const priceSchema = z.int().min(0).max(LARGEST_PRICE);
const statNameSchema = z.enum(STAT_NAMES as [StatName, ...StatName[]]);
const statSchema = z.int().min(0).max(LARGEST_STAT);
const changeSchema = z.int().min(-LARGEST_STAT).max(LARGEST_STAT);
const amountSchema = z.int().min(1).max(12);

const ruleSchema = z
  .object({
    name: nameSchema,
    x: z.int().min(0).max(20).optional(),
    plus: z.boolean().optional(),
    range: z.int().min(1).max(72).optional(),
  })
  .refine(
    (rule) => readRule(formatRule(rule))?.name === rule.name,
    'It is not a Special Rule that we know, with the numbers that it takes',
  );

const effectSchema = z.union([
  z.object({ kind: z.enum(['hits', 'heal']), count: amountSchema }),
  z.object({ kind: z.enum(['rally', 'driveBack', 'inspire']) }),
  z.object({ kind: z.literal('stat'), stat: statNameSchema, amount: changeSchema }),
  z.object({ kind: z.literal('rule'), rule: ruleSchema }),
]);

const spellSchema = z.object({
  name: itemNameSchema,
  kind: z.enum(['incantation', 'action', 'command']),
  cost: z.int().min(1).max(6),
  range: z.union([z.literal('CR'), z.int().min(0).max(72)]),
  sight: z.boolean().optional(),
  target: z.enum(['friend', 'enemy']),
  when: z.enum(['targeted', 'attacking']).optional(),
  effects: z.array(effectSchema).min(1).max(4),
});

export const upgradeSchema = z.object({
  name: itemNameSchema,
  points: priceSchema,
  stats: z.partialRecord(statNameSchema, changeSchema).optional(),
  rules: z.array(ruleSchema).max(4).optional(),
  manual: z
    .array(
      line(300).refine(
        isLoneReminder,
        'It must be one phrase, with no comma or open bracket, and not a rule that we know',
      ),
    )
    .max(8)
    .optional(),
});

export const profileSchema: z.ZodType<Profile> = z.object({
  name: nameSchema,
  type: z.enum(WARRIOR_TYPES),
  role: z.enum(ROLES),
  points: priceSchema,
  pointsEach: priceSchema.optional(),
  stats: z.record(statNameSchema, statSchema).refine(({ wounds }) => wounds > 0, 'Wounds must be at least 1'),
  rules: z.array(ruleSchema).max(64),
  manual: z.array(line(300)).max(20),
  base: z.int().min(20).max(160).optional(),
  size: z.int().min(1).max(10).optional(),
  injured: z.partialRecord(statNameSchema, statSchema).optional(),
  spells: z.array(spellSchema).max(8).optional(),
  look: lookSchema.optional(),
});

export const entrySchema: z.ZodType<Entry> = z.object({
  profile: profileSchema,
  count: z.int().min(1).max(LARGEST_COUNT),
  leader: z.boolean().optional(),
  standardBearer: z.boolean().optional(),
  upgrades: z.array(upgradeSchema).max(MOST_UPGRADES).optional(),
});

export const warbandSchema: z.ZodType<Warband> = z.object({
  name: nameSchema,
  faction: nameSchema.optional(),
  entries: z
    .array(entrySchema)
    .min(1, 'A warband needs at least one profile')
    .max(MOST_ENTRIES, `A warband holds ${MOST_ENTRIES} profiles at most`)
    .refine(
      (entries) => sum(entries, ({ count }) => count) <= MOST_WARRIORS,
      `A warband holds ${MOST_WARRIORS} Warriors at most`,
    ),
});

/** The first fault, with the field that has it. */
export function describeFault({ issues: [issue] }: z.ZodError): string {
  const field = issue?.path
    .filter((part) => typeof part === 'string' && part !== 'profile' && part !== 'entries')
    .join(' ');
  return `${field ? `${field}: ` : ''}${issue?.message ?? 'it is malformed'}`;
}
