// The shared main deck and the side deck. Fireball deals 4, as in the rulebook; the other cards are ours.
import type { Ability, CardDef, CardOf, Deed, HeroChoice } from '../cards';
import { COMPANIONS, SIDE_COMPANIONS } from './companions';
import {
  active,
  armor,
  at,
  bonus,
  damage,
  dawn,
  destroy,
  draw,
  grow,
  heal,
  just,
  keyword,
  physical,
  rally,
  recall,
  summon,
} from './vocabulary';

function gear(
  name: string,
  subtype: CardOf<'equipment'>['subtype'],
  icon: string,
  level: number,
  flavour: string,
  ...abilities: Ability[]
): CardDef {
  return { type: 'equipment', name, subtype, icon, level, flavour, abilities };
}

function spell(name: string, icon: string, cost: number, deed: Deed, flavour: string): CardDef {
  return { type: 'spell', name, icon, cost, quick: false, deed, flavour };
}

function quickCast(name: string, icon: string, cost: number, deed: Deed, flavour: string): CardDef {
  return { type: 'spell', name, icon, cost, quick: true, deed, flavour };
}

function buff(
  name: string,
  icon: string,
  cost: number,
  gains: Pick<CardOf<'buff'>, 'attack' | 'health' | 'keyword'>,
  flavour: string,
): CardDef {
  return { type: 'buff', name, icon, cost, ...gains, flavour };
}

function quest(name: string, icon: string, flavour: string, ...deeds: Deed[]): CardDef {
  return { type: 'quest', name, icon, flavour, deeds };
}

const EQUIPMENT: CardDef[] = [
  gear(
    'Notched Sword',
    'weapon',
    'broadsword',
    1,
    'Each notch has a story, and they are all the same.',
    bonus('attack', 1),
  ),
  gear('Yew Longbow', 'weapon', 'high-shot', 3, 'Over their heads.', bonus('attack', 1), keyword('piercing')),
  gear(
    'Runed Staff',
    'weapon',
    'wizard-staff',
    3,
    'Also good for walking.',
    bonus('attack', 1),
    bonus('spellDamage', 1),
    keyword('arcane'),
  ),
  gear('Thirsting Axe', 'weapon', 'battle-axe', 5, 'It buys the next round.', bonus('attack', 3), keyword('lifesteal')),
  gear('Giant’s Maul', 'weapon', 'warhammer', 6, 'To its first owner, a toy.', bonus('attack', 5)),
  gear('Padded Jack', 'armor', 'leather-armor', 1, 'Twenty layers of optimism.', bonus('armor', 1)),
  gear('Mail Hauberk', 'armor', 'chain-mail', 3, 'Thirty thousand small precautions.', bonus('armor', 3)),
  gear('Starweave Robe', 'armor', 'robe', 4, 'The pattern moves at night.', bonus('armor', 2), bonus('mana', 1)),
  gear('Dragonscale Plate', 'armor', 'scale-mail', 6, 'One careful owner.', bonus('armor', 5)),
  gear('Sapphire Ring', 'accessory', 'diamond-ring', 2, 'Cold, and always a little damp.', bonus('mana', 1)),
  gear(
    'Healer’s Charm',
    'accessory',
    'gem-pendant',
    2,
    'It ticks like a second heart.',
    active(0, at('ownCompanion', heal(1))),
    dawn(heal(1, 'hero')),
  ),
  gear('Seer’s Orb', 'accessory', 'crystal-ball', 4, 'Mostly it shows the next page.', active(3, just(draw(1)))),
];

const SPELLS: CardDef[] = [
  quickCast('Fireball', 'fireball', 3, at('any', damage(4)), 'The short answer.'),
  quickCast('Spark', 'lightning-trio', 1, at('any', damage(2)), 'Everybody starts somewhere.'),
  quickCast('Unravel', 'broken-tablet', 2, at('spell', destroy), 'Pull the loose syllable.'),
  quickCast('Snare', 'wolf-trap', 1, at('attack', destroy), 'Mind the leaves.'),
  quickCast('Stone Skin', 'stone-wall', 1, just(armor(4)), 'It itches afterwards.'),
  quickCast('Mending Light', 'healing', 2, at('friend', heal(5)), 'Hold still.'),
  quickCast('Banishing Gust', 'whirlwind', 2, at('companion', recall), 'And stay out.'),
  quickCast('Battle Fury', 'enrage', 1, at('friend', rally(3)), 'Apologies come later.'),
  spell('Study the Tomes', 'open-book', 2, just(draw(2)), 'The answer is in a footnote.'),
  spell(
    'Chain Lightning',
    'lightning-branches',
    4,
    just(damage(2, 'enemyCompanions'), damage(2, 'enemyHeroes')),
    'Do not hold hands.',
  ),
  spell('Earthquake', 'earth-crack', 4, just(physical(4, 'allCompanions')), 'The ground resigns.'),
  spell('Death’s Door', 'death-skull', 4, at('enemyCompanion', destroy), 'After you.'),
  spell('Drain Life', 'life-tap', 3, at('enemyHero', damage(3), heal(3, 'hero')), 'Think of it as a loan.'),
  spell('Call the Pack', 'wolf-howl', 4, just(summon('Grey Wolf', 2)), 'The hills answer.'),
  spell('Meteor', 'burning-meteor', 5, at('any', damage(8)), 'Look up.'),
  buff('Giant’s Strength', 'muscle-up', 2, { attack: 3, health: 0 }, 'Doors become optional.'),
  buff('Oaken Heart', 'oak-leaf', 1, { attack: 0, health: 4 }, 'It beats once a season.'),
  buff('Knighthood', 'queen-crown', 2, { attack: 2, health: 2 }, 'Arise, whatever you are.'),
  buff('Shadow Wings', 'bat-wing', 2, { attack: 1, health: 1, keyword: 'piercing' }, 'The way round is up.'),
  buff('Vampire’s Kiss', 'fangs', 2, { attack: 2, health: 0, keyword: 'lifesteal' }, 'It only hurts other people.'),
];

const QUESTS: CardDef[] = [
  quest('The Lost Library', 'bookshelf', 'Nobody has paid a fine in centuries.', just(draw(1))),
  quest('The Dragon Wakes', 'dragon-head', 'It was only resting its eyes.', just(damage(3, 'hero'))),
  quest('The Restless Barrow', 'tombstone', 'They would like to help.', just(summon('Skeleton'))),
  quest(
    'The Crossroads Shrine',
    'direction-signs',
    'One road for the weary, one for the curious.',
    just(heal(4, 'hero')),
    just(draw(1)),
  ),
  quest(
    'The Devil’s Bargain',
    'devil-mask',
    'The small print is on fire.',
    just(damage(3, 'hero'), draw(2)),
    just(armor(2)),
  ),
  quest(
    'The Grand Tourney',
    'trophy-cup',
    'Train the ones you have, or hire the winner.',
    just(grow(1, 0, 'ownCompanions')),
    just(summon('Sworn Guard')),
  ),
  quest(
    'The Creeping Plague',
    'plague-doctor-profile',
    'Somebody must bear it.',
    just(damage(1, 'ownCompanions')),
    just(damage(3, 'hero')),
  ),
];

const copies = (cards: CardDef[], count: (card: CardDef) => number): HeroChoice['extras'] =>
  cards.map((card) => ({ card, count: count(card) }));

export const MAIN_DECK = [
  ...copies(COMPANIONS, (card) => ('level' in card && card.level <= 5 ? 2 : 1)),
  ...copies(EQUIPMENT, () => 1),
  ...copies(SPELLS, (card) => (card.name === 'Fireball' || card.name === 'Spark' ? 3 : 1)),
  ...copies(QUESTS, () => 1),
];

export const SIDE_DECK = copies(SIDE_COMPANIONS, () => 8);
