/** The editor's and the grid's words for Hero's vocabulary. */
import { capitalised } from '../../../../shared/engine/words';
import { SIDE_COMPANIONS } from '../../../../shared/games/hero/content/companions';
import { AIM_TEXTS } from '../../../../shared/games/hero/text';
import type { GridColumn } from '../../../builder/builder';
import { IconPicker } from '../../../builder/cards/IconPicker';
import type { FormHints } from '../../../builder/form/hints';

export const TYPES = ['Companion', 'Equipment', 'Spell', 'Buff', 'Quest'];

export const HINTS: FormHints = {
  fields: {
    icon: { Control: IconPicker },
    quick: { label: 'Quick-cast' },
    deed: { label: 'What it does' },
    deeds: { label: 'What each player does', item: 'choice' },
    aim: {
      label: 'Target',
      words: Object.fromEntries(Object.entries(AIM_TEXTS).map(([aim, text]) => [aim, capitalised(text)])),
    },
    to: {
      words: {
        target: 'The target',
        self: 'Its bearer',
        hero: 'Your hero',
        enemyHeroes: 'Each enemy hero',
        ownCompanions: 'Each of your companions',
        enemyCompanions: 'Each enemy companion',
        allCompanions: 'Every companion',
      },
    },
    card: { label: 'Companion', choices: SIDE_COMPANIONS.map(({ name }) => name) },
    gains: { label: 'Gains at levels 3, 5, 7 and 9' },
    talents: { label: 'Ability cards for levels 2, 4, 6 and 8', item: 'ability card' },
  },
  words: {
    active: 'Used for mana',
    arrival: 'When played',
    dawn: 'At the start of your turn',
    death: 'When it dies',
    rally: 'Attack this turn',
    recall: 'Return to hand',
  },
  last: ['flavour', 'icon'],
};

export const GRID: GridColumn[] = [
  { heading: 'Type', size: 'word', choices: TYPES, example: 'Companion' },
  { heading: 'Subtype', size: 'word', example: 'beast' },
  { heading: 'Level', size: 'number', example: '2' },
  { heading: 'Cost', size: 'number' },
  { heading: 'Attack', size: 'number', example: '2' },
  { heading: 'Health', size: 'number' },
  { heading: 'Deed', size: 'text', example: 'enemy (damage target 2)' },
  { heading: 'Abilities', size: 'text', example: 'keyword piercing' },
];
