/** The editor's and the grid's words for Firmament's vocabulary. */
import { TYPE_NAMES } from '../../../../shared/games/firmament/text';
import type { GridColumn } from '../../../builder/builder';
import { IconPicker } from '../../../builder/cards/IconPicker';
import type { FormHints } from '../../../builder/form/hints';

export const HINTS: FormHints = {
  fields: {
    icon: { Control: IconPicker },
    hp: { label: 'HP' },
    resource: { label: 'As a resource it makes' },
    condition: { empty: 'It can always be played.' },
    gift: { label: 'While in play' },
  },
  words: {
    ...TYPE_NAMES,
    draw: 'Draw cards',
    hurtHero: 'Damage the enemy hero',
    hurtHeroes: 'Damage both heroes',
    hurtWarrior: 'Damage an enemy warrior',
    hurtWarriors: 'Damage each enemy warrior',
    hurtAttacker: 'Damage the blocked warrior',
    empower: 'Give a warrior power',
    bindWarrior: 'Keep an enemy warrior tapped',
    bindAttacker: 'Keep the blocked warrior tapped',
    untapWarrior: 'Untap one of your warriors',
    aimed: 'Aimed at a warrior',
    hpAtMost: 'Your hero’s HP is at most',
    ownWarriors: 'Your warriors number at least',
    enemyWarriors: 'Enemy warriors number at least',
    amplify: 'Doubles your resources',
    fountain: 'Taps for a resource',
    warriorPower: 'Adds to warriors’ power',
    attackDamage: 'Adds to Attack damage',
    defenseBlock: 'Adds to Defense blocks',
    dawn: 'Acts in your Begin Phase',
    tap: 'Taps for an effect',
    makes: 'Makes a resource',
    effects: 'Has effects',
  },
  last: ['traits', 'effects', 'condition', 'flavour', 'icon'],
};

export const GRID: GridColumn[] = [
  { heading: 'Type', size: 'word', choices: Object.values(TYPE_NAMES), example: 'Warrior' },
  { heading: 'Cost', size: 'word', example: '3 mana' },
  { heading: 'Resource', size: 'word', example: '1 strength' },
  { heading: 'Power', size: 'number', example: '3' },
  { heading: 'Damage', size: 'number' },
  { heading: 'Block', size: 'number' },
  { heading: 'Traits', size: 'word', example: 'overrun' },
  { heading: 'Gift', size: 'word', example: 'amplify' },
  { heading: 'Effects', size: 'text', example: 'draw 1; hurt-hero 2' },
];
