// What the editors and the grid of missing stats need beyond the schema.
import { DEFAULT_SPELLS } from '../../../../shared/games/first-blood/magic/spells';
import {
  ROLES,
  STATS,
  WARRIOR_TYPES,
  injuredStats,
  type Profile,
  type Upgrade,
} from '../../../../shared/games/first-blood/model/profile';
import type { GridColumn } from '../../../builder/builder';
import type { FieldHint, FormHints } from '../../../builder/form/hints';
import { ColourField } from './ColourField';
import { lookOf } from './entries';
import { RuleField, RulesField } from './RuleField';

function colour(label: string): FieldHint {
  return { label, Control: ColourField };
}

export const HINTS: FormHints = {
  fields: {
    commandRange: { label: 'Command Range' },
    rules: { label: 'Special Rules', Control: RulesField },
    rule: { Control: RuleField },
    manual: { label: 'Manual reminders', item: 'reminder', empty: 'For a rule that is not automated.' },
    base: { label: 'Base (mm)', empty: 'Usual' },
    size: { empty: 'Usual' },
    injured: {
      label: 'Injured profile',
      empty: 'Without one, an Injured Monster loses 1 March, Clash and Attack.',
      start: (profile) => injuredStats(profile as Profile),
    },
    spells: {
      item: 'Spell',
      empty: 'Without any, a Spellcaster knows Bolt, Ward and Mend.',
      start: () => ({ ...DEFAULT_SPELLS[0], name: 'New Spell' }),
    },
    cost: { label: 'Essence' },
    sight: { label: 'Needs Line of Sight' },
    when: {
      label: 'As an Incantation',
      empty: 'Its target is attacked',
      words: { targeted: 'Its target is attacked', attacking: 'Its target attacks' },
    },
    look: {
      label: 'Figure',
      empty: 'Without one, a figure is chosen to suit the profile.',
      start: (profile) => lookOf(profile as Profile),
    },
    back: { empty: 'Usual' },
    stature: { empty: 'Usual' },
    colours: { empty: 'The cloak, shield and base rim always take your side’s colour.' },
    metal: { empty: 'Usual' },
    trim: { empty: 'Usual' },
    cloth: colour('Cloth'),
    accent: colour('Accent'),
    skin: colour('Skin'),
    hair: colour('Hair'),
    hide: colour('Hide'),
    glow: colour('Glow'),
  },
  words: { CR: 'Command Range', number: 'Inches', body: 'Warrior', stat: 'Change a stat', rule: 'Grant a rule' },
  // On a phone the preview comes under the form, so the figure comes just before it.
  last: ['stats', 'rules', 'spells', 'injured', 'manual', 'look'],
};

export const UPGRADE_HINTS: FormHints = {
  ...HINTS,
  fields: { ...HINTS.fields, stats: { label: 'Changes to stats', start: () => ({}) } },
};

export const NEW_UPGRADE: Upgrade = { name: 'New Upgrade', points: 15 };

export const GRID: GridColumn[] = [
  { heading: 'Type', size: 'word', choices: WARRIOR_TYPES, example: 'Infantry' },
  { heading: 'Role', size: 'word', choices: ROLES, example: 'Mainstay' },
  { heading: 'Points', size: 'number', example: '60' },
  { heading: 'Each', also: 'Points each', size: 'number' },
  ...Object.values(STATS).map(({ letter, name }): GridColumn => ({
    heading: letter,
    also: name,
    size: 'number',
    example: '5',
  })),
  { heading: 'Special Rules', also: 'Rules', size: 'text', example: 'Shield, Cleave 1' },
];
