// What a card is: data over a small vocabulary. Its text is written from the same data, in text.ts.
import { z } from 'zod';

const small = z.int().min(1).max(20);
const gain = z.int().min(0).max(20);
const name = z.string().min(1).max(60);

/** What a deed is aimed at. `enemy` and `friend` are a hero or a companion; `spell` and `attack` are waiting ones. */
const aimSchema = z.enum([
  'any',
  'enemy',
  'friend',
  'enemyHero',
  'companion',
  'enemyCompanion',
  'ownCompanion',
  'equipment',
  'spell',
  'attack',
]);
/** The editor starts a new effect on the first, which needs no aim. */
const scopeSchema = z.enum([
  'enemyHeroes',
  'target',
  'self',
  'hero',
  'ownCompanions',
  'enemyCompanions',
  'allCompanions',
]);

const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('damage'), to: scopeSchema, amount: small, physical: z.boolean().optional() }),
  z.strictObject({ kind: z.enum(['heal', 'rally']), to: scopeSchema, amount: small }),
  z.strictObject({ kind: z.literal('grow'), to: scopeSchema, attack: gain, health: gain }),
  z.strictObject({ kind: z.enum(['draw', 'armor']), amount: small }),
  z.strictObject({ kind: z.enum(['destroy', 'recall']) }),
  z.strictObject({ kind: z.literal('summon'), card: name, amount: small }),
]);

const UNITS = ['any', 'enemy', 'friend', 'enemyHero', 'companion', 'enemyCompanion', 'ownCompanion'];
const COMPANIONS = ['companion', 'enemyCompanion', 'ownCompanion'];

/** Whether an effect can do what its text will say, given what its deed is aimed at. */
function fitsAim(effect: z.infer<typeof effectSchema>, aim = ''): boolean {
  if (effect.kind === 'destroy') return [...COMPANIONS, 'equipment', 'spell', 'attack'].includes(aim);
  if (effect.kind === 'recall') return COMPANIONS.includes(aim);
  if (effect.kind === 'grow' && (effect.to === 'hero' || effect.to === 'enemyHeroes')) return false;
  if (!('to' in effect) || effect.to !== 'target') return true;
  return (effect.kind === 'grow' ? COMPANIONS : UNITS).includes(aim);
}

const deedSchema = z
  .strictObject({ aim: aimSchema.optional(), effects: z.array(effectSchema).min(1).max(4) })
  .refine(({ aim, effects }) => effects.every((effect) => fitsAim(effect, aim)), 'An effect does not fit its target.');
const unaimedSchema = deedSchema.refine(({ aim }) => !aim, 'This ability cannot choose a target.');

const keywordSchema = z.enum(['swift', 'piercing', 'arcane', 'lifesteal']);

const abilitySchema = z.discriminatedUnion('kind', [
  /** One that costs 0 works once a turn. */
  z.strictObject({ kind: z.literal('active'), cost: gain, deed: deedSchema }),
  z.strictObject({ kind: z.literal('arrival'), deed: deedSchema }),
  z.strictObject({ kind: z.enum(['dawn', 'death']), deed: unaimedSchema }),
  z.strictObject({
    kind: z.literal('bonus'),
    stat: z.enum(['attack', 'armor', 'mana', 'spellDamage', 'companionAttack']),
    amount: small,
  }),
  z.strictObject({ kind: z.literal('keyword'), keyword: keywordSchema }),
]);
const abilitiesSchema = z.array(abilitySchema).max(4);

/** A hero never arrives or dies as a companion does, and neither does its equipment. */
const heroicSchema = abilitySchema.refine(
  (ability) =>
    !['arrival', 'death'].includes(ability.kind) && !(ability.kind === 'keyword' && ability.keyword === 'swift'),
  'Only a companion can have this ability.',
);

const printed = { name, icon: z.string().max(60).optional(), flavour: z.string().max(200).optional() };
const level = z.int().min(1).max(10);

export const cardSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...printed,
    type: z.literal('companion'),
    subtype: name,
    level,
    attack: gain,
    health: small,
    abilities: abilitiesSchema.refine(
      (all) => all.filter(({ kind }) => kind === 'arrival').length < 2,
      'A companion arrives once.',
    ),
  }),
  z.strictObject({
    ...printed,
    type: z.literal('equipment'),
    subtype: z.enum(['weapon', 'armor', 'accessory']),
    level,
    abilities: z.array(heroicSchema).min(1).max(4),
  }),
  z.strictObject({ ...printed, type: z.literal('spell'), quick: z.boolean(), cost: small, deed: deedSchema }),
  z.strictObject({
    ...printed,
    type: z.literal('buff'),
    cost: small,
    attack: gain,
    health: gain,
    keyword: keywordSchema.exclude(['swift']).optional(),
  }),
  /** With two deeds, each player chooses one. */
  z.strictObject({ ...printed, type: z.literal('quest'), deeds: z.array(unaimedSchema).min(1).max(2) }),
]);

const talentSchema = z.strictObject({ name, icon: printed.icon, ability: heroicSchema });

export const heroSchema = z.strictObject({
  ...printed,
  title: name,
  health: z.int().min(1).max(99),
  /** What it gains, beside 1 mana, at levels 3, 5, 7 and 9. */
  gains: z.array(z.enum(['attack', 'armor'])).length(4),
  /** The two sides of its ability cards for levels 2, 4, 6 and 8. */
  talents: z.array(z.tuple([talentSchema, talentSchema])).length(4),
});

/** What a player brings: a hero, and any cards of their own for the shared deck. */
export const choiceSchema = z.strictObject({
  name,
  hero: heroSchema,
  extras: z.array(z.strictObject({ card: cardSchema, count: z.int().min(1).max(4) })).max(40),
});

export type Aim = z.infer<typeof aimSchema>;
export type Scope = z.infer<typeof scopeSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Deed = z.infer<typeof deedSchema>;
export type Keyword = z.infer<typeof keywordSchema>;
export type Ability = z.infer<typeof abilitySchema>;
export type Bonus = Extract<Ability, { kind: 'bonus' }>['stat'];
export type CardDef = z.infer<typeof cardSchema>;
export type CardOf<Type extends CardDef['type']> = Extract<CardDef, { type: Type }>;
export type Talent = z.infer<typeof talentSchema>;
export type HeroDef = z.infer<typeof heroSchema>;
export type HeroChoice = z.infer<typeof choiceSchema>;

/** What playing the card does, apart from putting it on the table. */
export function deedOf(card: CardDef): Deed | undefined {
  if (card.type === 'spell') return card.deed;
  return card.type === 'companion' ? card.abilities.find((ability) => ability.kind === 'arrival')?.deed : undefined;
}
