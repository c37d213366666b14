// The five names are the rulebook's. Their titles, numbers and abilities are ours.
import type { Ability, HeroDef, Talent } from '../cards';
import {
  active,
  armor,
  at,
  bonus,
  damage,
  dawn,
  draw,
  grow,
  heal,
  just,
  keyword,
  physical,
  rally,
  summon,
} from './vocabulary';

const side = (name: string, icon: string, ability: Ability): Talent => ({ name, icon, ability });

export const HEROES: HeroDef[] = [
  {
    name: 'Scathtassia',
    title: 'Mistress of Graves',
    icon: 'crowned-skull',
    flavour: 'Raises the dead, and drains the living.',
    health: 28,
    gains: ['attack', 'armor', 'attack', 'armor'],
    talents: [
      [
        side('Raise Bones', 'raise-skeleton', active(3, just(summon('Skeleton')))),
        side('Blood Price', 'bleeding-heart', active(3, just(damage(3, 'hero'), draw(1)))),
      ],
      [
        side('Siphon', 'life-tap', active(3, at('enemy', damage(1), heal(1, 'hero')))),
        side('Hungry Blade', 'bloody-sword', keyword('lifesteal')),
      ],
      [
        side('Endless Legion', 'skull-staff', dawn(summon('Skeleton'))),
        side('Wasting Curse', 'cursed-star', dawn(damage(1, 'enemyHeroes'))),
      ],
      [
        side('Dread Command', 'crown-of-thorns', bonus('companionAttack', 1)),
        side('Black Harvest', 'scythe', active(4, just(damage(2, 'enemyCompanions'), heal(2, 'hero')))),
      ],
    ],
  },
  {
    name: 'Arcanas',
    title: 'Keeper of the Tomes',
    icon: 'wizard-face',
    flavour: 'Turns every spare drop of mana into fire.',
    health: 32,
    gains: ['armor', 'attack', 'armor', 'attack'],
    talents: [
      [
        side('Arcane Bolt', 'magic-palm', active(2, at('enemy', damage(2)))),
        side('Spell Focus', 'magic-swirl', bonus('spellDamage', 1)),
      ],
      [side('Deep Well', 'well', bonus('mana', 2)), side('Research', 'spell-book', active(3, just(draw(1))))],
      [
        side('Bind Elemental', 'ifrit', active(4, just(summon('Flame Elemental')))),
        side('Mana Shield', 'magic-shield', active(1, just(armor(2)))),
      ],
      [
        side('Firestorm', 'fire-wave', active(5, just(damage(3, 'enemyCompanions')))),
        side('Sunlance', 'sunbeams', active(3, at('enemy', damage(4)))),
      ],
    ],
  },
  {
    name: 'Nascha',
    title: 'Voice of the Wild',
    icon: 'barn-owl',
    flavour: 'Calls beasts to her side, and makes them grow.',
    health: 30,
    gains: ['attack', 'attack', 'armor', 'attack'],
    talents: [
      [
        side('Wild Growth', 'sprout', active(2, at('ownCompanion', grow(0, 2)))),
        side('Sic ’Em', 'paw-print', active(2, at('ownCompanion', rally(1)))),
      ],
      [
        side('Call Wolf', 'wolf-howl', active(3, just(summon('Grey Wolf')))),
        side('Owl’s Flight', 'owl', keyword('piercing')),
      ],
      [
        side('Pack Leader', 'direwolf', bonus('companionAttack', 1)),
        side('Healing Rain', 'raining', dawn(heal(2, 'ownCompanions'), heal(2, 'hero'))),
      ],
      [
        side('Stampede', 'charging-bull', active(4, just(rally(2, 'ownCompanions')))),
        side('Spring Eternal', 'holy-oak', dawn(grow(1, 1, 'ownCompanions'))),
      ],
    ],
  },
  {
    name: 'Darren',
    title: 'the Unseen Blade',
    icon: 'cloak-dagger',
    flavour: 'Does his own fighting, and slips past defenders.',
    health: 32,
    gains: ['attack', 'attack', 'attack', 'attack'],
    talents: [
      [
        side('Whetstone', 'bowie-knife', active(2, just(rally(2, 'hero')))),
        side('Thrown Knife', 'thrown-knife', active(1, at('enemy', physical(1)))),
      ],
      [side('Backstab', 'backstab', keyword('piercing')), side('Twin Blades', 'daggers', bonus('attack', 1))],
      [
        side('Pickpocket', 'robber-hand', active(3, just(draw(1)))),
        side('Smoke Bomb', 'smoke-bomb', active(0, just(armor(2)))),
      ],
      [
        side('Assassin’s Art', 'ninja-heroic-stance', bonus('attack', 3)),
        side('Fan of Knives', 'thrown-daggers', active(3, just(physical(2, 'enemyCompanions')))),
      ],
    ],
  },
  {
    name: 'Heathanmoore',
    title: 'Shield of the Realm',
    icon: 'black-knight-helm',
    flavour: 'Outlasts everybody behind armor and sworn guards.',
    health: 30,
    gains: ['armor', 'attack', 'armor', 'attack'],
    talents: [
      [
        side('Tower Shield', 'templar-shield', bonus('armor', 1)),
        side('Lay On Hands', 'glowing-hands', active(2, at('friend', heal(2)))),
      ],
      [
        side('Muster', 'trumpet-flag', active(3, just(summon('Sworn Guard')))),
        side('Holy Blade', 'shining-sword', bonus('attack', 2)),
      ],
      [
        side('Anoint', 'holy-grail', active(3, at('ownCompanion', grow(2, 1)))),
        side('Bulwark', 'castle', bonus('armor', 3)),
      ],
      [
        side('Crusade', 'sword-brandish', bonus('companionAttack', 2)),
        side('Judgement', 'thor-hammer', active(4, at('enemy', damage(5)))),
      ],
    ],
  },
];
