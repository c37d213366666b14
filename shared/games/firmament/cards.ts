// What a card is: data over a small vocabulary. Its text is written from the same data, in text.ts.
import { z } from 'zod';

const small = z.int().min(1).max(20);
const name = z.string().min(1).max(60);

export const resourceKindSchema = z.enum(['mana', 'strength']);
const resourceSchema = z.strictObject({ kind: resourceKindSchema, amount: small });

const effectSchema = z.union([
  z.strictObject({
    kind: z.enum(['draw', 'hurtHero', 'hurtHeroes', 'hurtWarrior', 'hurtWarriors', 'hurtAttacker', 'empower']),
    amount: small,
  }),
  z.strictObject({ kind: z.enum(['bindWarrior', 'bindAttacker', 'untapWarrior']) }),
]);
const effectsSchema = z.array(effectSchema).max(3);

const conditionSchema = z.strictObject({ kind: z.enum(['hpAtMost', 'ownWarriors', 'enemyWarriors']), amount: small });

const pagePowerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('amplify') }),
  z.strictObject({ kind: z.literal('fountain'), realm: name }),
  z.strictObject({ kind: z.enum(['warriorPower', 'attackDamage', 'defenseBlock']), amount: small }),
  z.strictObject({ kind: z.literal('dawn'), effects: effectsSchema.min(1) }),
  z.strictObject({ kind: z.literal('tap'), cost: resourceSchema, effects: effectsSchema.min(1) }),
]);

const printed = { name, icon: z.string().max(60).optional(), flavour: z.string().max(200).optional() };
const common = { ...printed, cost: resourceSchema, resource: resourceSchema, condition: conditionSchema.optional() };

export const cardSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...common,
    type: z.literal('warrior'),
    power: small,
    traits: z
      .array(z.enum(['overrun', 'steadfast', 'sluggish', 'reckless']))
      .max(4)
      .optional(),
    effects: effectsSchema.optional(),
  }),
  z.strictObject({
    ...common,
    type: z.literal('attack'),
    damage: small,
    traits: z
      .array(z.enum(['overrun', 'unblockable', 'aimed']))
      .max(3)
      .optional(),
    effects: effectsSchema.optional(),
  }),
  z.strictObject({ ...common, type: z.literal('defense'), block: small, effects: effectsSchema.optional() }),
  z.strictObject({ ...common, type: z.literal('page'), gift: pagePowerSchema }),
]);

export const heroSchema = z.strictObject({
  ...printed,
  realm: name,
  hp: z.int().min(1).max(99),
  ability: z.union([
    z.strictObject({ cost: resourceSchema, makes: resourceSchema }),
    z.strictObject({ cost: resourceSchema, effects: effectsSchema.min(1) }),
  ]),
});

export const deckSchema = z
  .strictObject({
    name,
    blurb: z.string().max(200).optional(),
    hero: heroSchema,
    cards: z.array(z.strictObject({ card: cardSchema, count: z.int().min(1).max(100) })).max(100),
  })
  .refine(
    ({ cards }) => cards.reduce((total, { count }) => total + count, 0) <= 200,
    'A deck holds at most 200 cards.',
  );

export type ResourceKind = z.infer<typeof resourceKindSchema>;
export type Resource = z.infer<typeof resourceSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type PagePower = z.infer<typeof pagePowerSchema>;
export type CardDef = z.infer<typeof cardSchema>;
export type CardOf<Type extends CardDef['type']> = Extract<CardDef, { type: Type }>;
export type Trait = NonNullable<CardOf<'warrior' | 'attack'>['traits']>[number];
export type HeroDef = z.infer<typeof heroSchema>;
export type Deck = z.infer<typeof deckSchema>;

export function hasTrait(card: CardDef, trait: Trait): boolean {
  return 'traits' in card && (card.traits as Trait[] | undefined)?.includes(trait) === true;
}
