// The heroes and ready decks. Aric keeps the ability of the published rules; the rest is ours.
import { must } from '../../../engine/value';
import type { Deck, HeroDef } from '../cards';
import { CARDS, mana, strength } from './cards';

interface Recipe {
  name: string;
  blurb: string;
  hero: HeroDef;
  cards: Record<string, number>;
  pages: Record<string, number>;
  /** More copies that take the Pages' places in First Edition. */
  insteadOfPages: Record<string, number>;
}

const RECIPES: Recipe[] = [
  {
    name: 'Arcane Barrage',
    blurb: 'Races ahead on mana, then ends the game with great spells.',
    hero: {
      name: 'Aric, the Battle Mage',
      icon: 'wizard-staff',
      realm: 'the High Spires',
      hp: 20,
      ability: { cost: strength(1), makes: mana(2) },
      flavour: 'He carries the staff for the walk, and the sword for the magic.',
    },
    cards: {
      'Spark Apprentice': 4,
      'Star Archivist': 3,
      Spellsword: 4,
      'Enchanted Elf': 4,
      'Rune Colossus': 2,
      Fireball: 4,
      'Arc Lightning': 3,
      'Ghost Dart': 3,
      'Falling Star': 2,
      'Arcane Barrier': 4,
      'Mirror Sigil': 3,
    },
    pages: { 'Arcane Amplification': 2, 'Codex of Storms': 2 },
    insteadOfPages: { 'Star Archivist': 1, 'Ghost Dart': 1, 'Mirror Sigil': 1, 'Falling Star': 1 },
  },
  {
    name: 'Pyrithian Onslaught',
    blurb: 'Attacks from the first turn, and burns what is left.',
    hero: {
      name: 'Kaelith, the Ember Queen',
      icon: 'crowned-explosion',
      realm: 'Pyrithia Ignis',
      hp: 20,
      ability: { cost: strength(3), effects: [{ kind: 'hurtHero', amount: 1 }] },
      flavour: 'Her crown has never cooled.',
    },
    cards: {
      'Cinder Imp': 4,
      'Ash Legionary': 4,
      'Magma Hound': 4,
      'Pyre Berserker': 3,
      'Forge Champion': 4,
      'Caldera Drake': 3,
      'Flame Lash': 4,
      Eruption: 3,
      'Last Ember': 3,
      'Obsidian Guard': 3,
    },
    pages: { 'Fountain of Valor': 3, 'Smouldering Psalm': 2 },
    insteadOfPages: { 'Pyre Berserker': 1, 'Caldera Drake': 1, Eruption: 1, 'Last Ember': 1, 'Obsidian Guard': 1 },
  },
  {
    name: 'The Deepwood Pack',
    blurb: 'Fills the table with beasts, and makes each one bigger.',
    hero: {
      name: 'Sylwen, Warden of the Wood',
      icon: 'elf-helmet',
      realm: 'the Deepwood',
      hp: 20,
      ability: { cost: strength(2), effects: [{ kind: 'empower', amount: 1 }] },
      flavour: 'She knows every wolf by name.',
    },
    cards: {
      'Bramble Sprite': 3,
      'Grey Packmate': 4,
      'Antlered Sentry': 4,
      'Pack Mother': 3,
      'Moss-Back Bear': 4,
      'Grove Caller': 3,
      'Elder Ironbark': 3,
      Stampede: 3,
      'Hunter’s Arrow': 3,
      'Thorn Hedge': 3,
      'Grasping Roots': 3,
    },
    pages: { 'Song of the Wild': 2, 'Second Wind': 2 },
    insteadOfPages: { 'Bramble Sprite': 1, 'Pack Mother': 1, Stampede: 1, 'Thorn Hedge': 1 },
  },
  {
    name: 'The Frozen Tide',
    blurb: 'Stalls and freezes the enemy until the monsters of the deep arrive.',
    hero: {
      name: 'Orrin, the Tide Seer',
      icon: 'crystal-ball',
      realm: 'the Frozen Sea',
      hp: 20,
      ability: { cost: mana(4), effects: [{ kind: 'draw', amount: 1 }] },
      flavour: 'He has seen how this ends, and brought a coat.',
    },
    cards: {
      'Reef Skirmisher': 4,
      'Pearl Diver': 3,
      'Rime Witch': 4,
      'Shell Bastion': 4,
      'Tide Serpent': 4,
      'Abyssal Kraken': 3,
      'Ice Lance': 3,
      Undertow: 3,
      Maelstrom: 2,
      'Veil of Mist': 3,
      'Glacier Wall': 3,
    },
    pages: { 'Tide Tables': 2, 'Winter’s Ledger': 2 },
    insteadOfPages: { 'Pearl Diver': 1, 'Ice Lance': 1, Undertow: 1, 'Veil of Mist': 1 },
  },
];

export const HEROES: readonly HeroDef[] = RECIPES.map(({ hero }) => hero);

function build({ name, blurb, hero, cards }: Recipe, more: Record<string, number>): Deck {
  const names = Object.keys({ ...cards, ...more });
  return {
    name,
    blurb,
    hero,
    cards: names.map((wanted) => ({
      card: must(
        CARDS.find((card) => card.name === wanted),
        wanted,
      ),
      count: (cards[wanted] ?? 0) + (more[wanted] ?? 0),
    })),
  };
}

export const FULL_DECKS: Deck[] = RECIPES.map((recipe) => build(recipe, recipe.pages));
export const FIRST_EDITION_DECKS: Deck[] = RECIPES.map((recipe) => build(recipe, recipe.insteadOfPages));
