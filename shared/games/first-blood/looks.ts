// What a Warrior's miniature looks like. A look never affects the rules.
import { z } from 'zod';

export const BODIES = [
  'plate',
  'mail',
  'leather',
  'coat',
  'robe',
  'shroud',
  'bare',
  'ghoul',
  'bones',
  'hulk',
  'ossuary',
  'stone',
  'bark',
] as const;
export const HEADS = [
  'greathelm',
  'plumed',
  'kettle',
  'nasal',
  'horned',
  'crested',
  'crown',
  'hood',
  'wizard',
  'mitre',
  'bearded',
  'antlered',
  'brimmed',
  'masked',
  'leaf',
  'briar-crown',
  'wraith',
  'ghoul',
  'skull',
  'crowned-skull',
  'helmed-skull',
  'stump',
  'orc',
  'troll',
  'bull',
  'wolf',
  'lizard',
  'idol',
] as const;
export const WEAPONS = [
  'sword',
  'axe',
  'mace',
  'hammer',
  'club',
  'daggers',
  'twin-axes',
  'twin-swords',
  'claws',
  'fists',
  'spear',
  'javelin',
  'lance',
  'halberd',
  'glaive',
  'greatsword',
  'greataxe',
  'maul',
  'scythe',
  'bow',
  'crossbow',
  'handgun',
  'staff',
  'lantern',
  'skull-staff',
] as const;
export const SHIELDS = ['heater', 'round', 'tower', 'buckler'] as const;
export const BACKS = ['cloak', 'pelt', 'wings', 'none'] as const;
export const STATURES = ['short', 'normal', 'brute', 'giant'] as const;
export const MOUNTS = ['horse', 'warhorse', 'bone-horse', 'wolf', 'boar', 'stag', 'raptor'] as const;
export const MONSTERS = [
  'drake',
  'bone-dragon',
  'great-wolf',
  'hydra',
  'spider',
  'behemoth',
  'giant',
  'colossus',
  'treeman',
] as const;
export const METALS = ['steel', 'iron', 'bronze', 'gold', 'black', 'verdigris'] as const;

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'A colour is written like #a81c18');

/** The cloak, shield face, banner and base rim take the player's colour instead. */
const coloursSchema = z.object({
  /** Tunic, robe, hood and barding. */
  cloth: colour.optional(),
  /** Plumes, hems, heraldry and wing membranes. */
  accent: colour.optional(),
  /** Flesh, or the stone or bark of a construct. */
  skin: colour.optional(),
  hair: colour.optional(),
  /** A mount's coat or a monster's hide. */
  hide: colour.optional(),
  /** Eyes, runes and the head of a staff. */
  glow: colour.optional(),
  metal: z.enum(METALS).optional(),
  trim: z.enum(METALS).optional(),
});

const warriorSchema = z.object({
  body: z.enum(BODIES),
  head: z.enum(HEADS),
  weapon: z.enum(WEAPONS),
  shield: z.enum(SHIELDS).optional(),
  /** Left out, whatever suits the body: a cloak over plate, a short mantle over mail, rags on bones. */
  back: z.enum(BACKS).optional(),
  stature: z.enum(STATURES).optional(),
  mount: z.enum(MOUNTS).optional(),
  colours: coloursSchema.optional(),
});

const monsterSchema = z.object({ monster: z.enum(MONSTERS), colours: coloursSchema.optional() });

export const lookSchema = z.union([monsterSchema, warriorSchema]);

export type Look = z.infer<typeof lookSchema>;
export type WarriorLook = z.infer<typeof warriorSchema>;
export type MonsterLook = z.infer<typeof monsterSchema>;
export type Colours = z.infer<typeof coloursSchema>;
export type Body = (typeof BODIES)[number];
export type Head = (typeof HEADS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Shield = (typeof SHIELDS)[number];
export type Stature = (typeof STATURES)[number];
export type Mount = (typeof MOUNTS)[number];
export type Monster = (typeof MONSTERS)[number];
export type Metal = (typeof METALS)[number];

/** As much of a profile as decides its figure. Case does not matter. */
export interface Sitter {
  name: string;
  /** Infantry, Cavalry, Brute or Monster. */
  type: string;
  role?: string;
  /** Special rules as printed, such as "Barrage 2 (14)". */
  rules?: readonly string[];
}

type Hint = readonly [RegExp, Partial<WarriorLook>];

const GREENSKIN = { skin: '#527636', hair: '#15130f' };
const CLOTHS = ['#7a2a22', '#2c4a6e', '#35573a', '#8a6a2c', '#51365f', '#c9bd9f', '#2f5f60', '#3a3633'];

// In each table later hints overrule earlier ones, and a name overrules the rules.
const RULE_HINTS: Hint[] = [
  [/cleave|smite/, { weapon: 'greataxe' }],
  [/shield/, { shield: 'round', weapon: 'sword' }],
  [/support|phalanx/, { weapon: 'spear', head: 'kettle' }],
  [/hardened|bastion/, { body: 'plate', head: 'greathelm' }],
  [/barrage/, { weapon: 'bow', body: 'leather', head: 'hood' }],
  [/spellcaster|wizard|priest/, { weapon: 'staff', body: 'robe', head: 'wizard' }],
  [/\bfly\b/, { back: 'wings' }],
];

const NAME_HINTS: Hint[] = [
  [/militia|levy|peasant/, { body: 'leather', head: 'kettle' }],
  [/knight|paladin|templar/, { body: 'plate', head: 'plumed' }],
  [/legion/, { body: 'mail', head: 'crested' }],
  [/steel|iron|guard/, { body: 'plate', head: 'greathelm', weapon: 'halberd' }],
  [/hoplite|agema|phalan/, { body: 'bare', head: 'crested', shield: 'round', weapon: 'spear' }],
  [/raider|huskarl|viking|jarl/, { body: 'mail', head: 'horned', weapon: 'axe', back: 'pelt' }],
  [/berserk|barbarian|slayer/, { body: 'bare', head: 'bearded', weapon: 'twin-axes', back: 'pelt' }],
  [/dwarf|dwarves|\bhold\b|thane/, { stature: 'short', head: 'horned', weapon: 'hammer' }],
  [/assassin|rogue|thief/, { body: 'leather', head: 'hood', weapon: 'daggers' }],
  [/archer|\bbow|longbow|ranger|stalker|hunter|scout/, { body: 'leather', head: 'hood', weapon: 'bow' }],
  [/crossbow|arbalest/, { body: 'mail', head: 'kettle', weapon: 'crossbow' }],
  [/gunner|musket|rifle/, { head: 'kettle', weapon: 'handgun' }],
  [/spear|pike/, { weapon: 'spear' }],
  [/halberd/, { weapon: 'halberd' }],
  [/\bmage|wizard|sorcer|witch|mancer/, { body: 'robe', head: 'wizard', weapon: 'staff' }],
  [/priest|bishop|cleric/, { body: 'robe', head: 'mitre', weapon: 'staff' }],
  [/shaman|druid/, { body: 'robe', head: 'antlered', weapon: 'staff', back: 'pelt' }],
  [/\borcs?\b|blooded|warbred/, { head: 'orc', colours: GREENSKIN }],
  [/goblin/, { head: 'orc', stature: 'short', colours: GREENSKIN }],
  [/troll|ogre/, { body: 'hulk', head: 'troll', weapon: 'club', colours: { skin: '#62808a' } }],
  [/minotaur|bull/, { body: 'hulk', head: 'bull', weapon: 'greataxe', colours: { skin: '#6b4226' } }],
  [/wolf|varg|werew/, { head: 'wolf', weapon: 'claws', back: 'pelt', colours: { skin: '#5d5852' } }],
  [/lizard|saur/, { head: 'lizard', colours: { skin: '#2f7a6a' } }],
  [/golem|construct|drone|automat/, { body: 'stone', head: 'idol', weapon: 'maul', back: 'none' }],
  [/skelet|bone|undead|wight/, { body: 'bones', head: 'skull' }],
  [/ghoul|zombie|husk/, { body: 'ghoul', head: 'ghoul', weapon: 'claws', back: 'none' }],
  [/wraith|ghost|spect/, { body: 'shroud', head: 'wraith', weapon: 'scythe' }],
  [/angel|seraph/, { body: 'plate', head: 'crown', weapon: 'greatsword', back: 'wings' }],
];

const MOUNT_HINTS: [RegExp, Mount][] = [
  [/raptor|lizard|saur/, 'raptor'],
  [/wolf|wolves|warg|hound/, 'wolf'],
  [/boar|hog/, 'boar'],
  [/stag|\belk|deer/, 'stag'],
  [/knight|lord|paladin|cataphract/, 'warhorse'],
];

const MONSTER_HINTS: [RegExp, Monster][] = [
  [/hydra|serpent/, 'hydra'],
  [/dragon|drake|wyvern|wyrm/, 'drake'],
  [/spider|abomination|crawler/, 'spider'],
  [/tree|\bent\b|oak/, 'treeman'],
  [/giant|jot[nu]|titan/, 'giant'],
  [/golem|coloss|construct|idol/, 'colossus'],
  [/\bfly\b/, 'drake'],
];

function hinted(hints: Hint[], text: string): Partial<WarriorLook> {
  return hints.reduce((look, [pattern, hint]) => (pattern.test(text) ? { ...look, ...hint } : look), {});
}

function firstHint<T>(hints: [RegExp, T][], text: string): T | undefined {
  return hints.find(([pattern]) => pattern.test(text))?.[1];
}

/** Two profiles with the same equipment should still differ, so the name picks the cloth. */
function clothFor(name: string): string | undefined {
  let sum = 0;
  for (const letter of name) sum = (sum * 31 + letter.charCodeAt(0)) % 9973;
  return CLOTHS[sum % CLOTHS.length];
}

function usualLook(type: string, role: string): WarriorLook {
  if (type === 'monster') return { body: 'plate', head: 'crown', weapon: 'greatsword' };
  if (type === 'brute') return { body: 'hulk', head: 'orc', weapon: 'greataxe', back: 'pelt' };
  const weapon = type === 'cavalry' ? 'lance' : 'sword';
  if (role.includes('warlord')) return { body: 'plate', head: 'crown', weapon: 'sword', shield: 'heater' };
  if (role.includes('hero')) return { body: 'plate', head: 'plumed', weapon: 'sword' };
  if (role.includes('restricted')) return { body: 'plate', head: 'greathelm', weapon };
  return { body: 'mail', head: 'nasal', weapon };
}

/** Picks a figure for a profile that came without one. The same profile always gets the same figure. */
export function fittingLook(sitter: Sitter): Look {
  const name = sitter.name.toLowerCase();
  const type = sitter.type.toLowerCase();
  const role = (sitter.role ?? '').toLowerCase();
  const rules = [role, ...(sitter.rules ?? [])].join(', ').toLowerCase();

  if (type === 'monster' && !/angel|seraph/.test(name)) {
    return { monster: firstHint(MONSTER_HINTS, name) ?? firstHint(MONSTER_HINTS, rules) ?? 'behemoth' };
  }
  const mount = firstHint(MOUNT_HINTS, name) ?? 'horse';
  // "Wolf Riders" are named for what they ride, not for what they are.
  const ownName = type === 'cavalry' ? name.replace(/wolf|lizard|saur/g, '') : name;
  const look = { ...usualLook(type, role), ...hinted(RULE_HINTS, rules), ...hinted(NAME_HINTS, ownName) };
  look.colours = { cloth: clothFor(name), ...look.colours };
  if (type === 'cavalry') return { ...look, mount, weapon: look.weapon === 'spear' ? 'lance' : look.weapon };
  if (type === 'brute') return { ...look, body: look.body === 'bones' ? 'ossuary' : look.body, stature: 'brute' };
  return type === 'monster' ? { ...look, stature: 'giant' } : look;
}
