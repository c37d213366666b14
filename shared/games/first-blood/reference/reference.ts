// The rules reference. Special Rules, scenarios and Spells are described by the same records that enforce them.
import type { ReferenceEntry } from '../../../engine/game';
import { FACTIONS } from '../factions/factions';
import { upgradeEffects } from '../lists/cell-text';
import { DEFAULT_SPELLS, describeSpell, SPECIAL_RULES } from '../queries';
import { ENCOUNTERS } from '../scenarios/encounters';
import { MISSIONS } from '../scenarios/missions';
import { TACTICS } from '../scenarios/tactics';
import { TERRITORIES } from '../scenarios/territories';
import type { TacticId } from '../scenarios/types';
import { SCENARIO_ARTICLES, TERRAIN_ARTICLES, WARBAND_ARTICLES } from './battlefield';
import { type Article, CORE_SECTIONS } from './core';
import { referenceId } from './reference-id';

/** A summary of the rulebook words these otherwise. We follow the published glossary. */
const GLOSSARY_DIFFERENCES = [
  'Bastion',
  'Blessed',
  'Counter-Attack',
  'Fly',
  'Overrun',
  'Smite',
  'Torrential Fire',
  'Unyielding',
  'Vanguard',
];

const TACTIC_RULINGS: Partial<Record<TacticId, string>> = {
  'relief-force': 'While it waits, its card does not count as empty. It has to arrive by Round 6.',
  'fog-of-war': 'The card must still keep its distance from the enemy’s.',
};

function offers(tactic: TacticId): string {
  return `Its Tactic is ${TACTICS[tactic].name}.`;
}

const specialRules = SPECIAL_RULES.map(({ name, reminder, ruling }) => ({
  title: name,
  text: [
    reminder({}),
    ...(GLOSSARY_DIFFERENCES.includes(name)
      ? ['This follows the glossary. A summary of the rulebook words it otherwise.']
      : []),
  ],
  ...(ruling && { ours: [ruling] }),
}));

const spells = new Set([
  ...DEFAULT_SPELLS,
  ...FACTIONS.flatMap(({ profiles }) => profiles.flatMap((profile) => profile.spells ?? [])),
]);

const SECTIONS: Record<string, Article[]> = {
  ...CORE_SECTIONS,
  'Special Rules': [
    {
      title: 'Values and Draw Events',
      text: [
        'A rule with a number grows with it. Rule +X adds to the number that a Warrior has, or gives it the rule at X.',
        'A Draw Event is an optional rule that a Warrior uses as it activates, before any Action.',
        'A rule that Musterhall does not know stays on its profile as a reminder, marked as not automated.',
      ],
      ours: ['Of two copies of a rule, the higher counts.'],
    },
    ...specialRules,
  ],
  Terrain: TERRAIN_ARTICLES,
  Warbands: WARBAND_ARTICLES,
  Scenarios: SCENARIO_ARTICLES,
  Missions: Object.values(MISSIONS).map(({ name, text, eachRound, atEnd, tactic }) => ({
    title: name,
    text: [text, `Each Victory Phase: ${eachRound}`, `At the end: ${atEnd}`, offers(tactic)],
  })),
  Territories: Object.values(TERRITORIES).map(({ name, text, tactic }) => ({
    title: name,
    text: [text, offers(tactic)],
  })),
  Encounters: Object.values(ENCOUNTERS).map(({ name, text, tactic }) => ({
    title: name,
    text: [text, offers(tactic)],
  })),
  Tactics: Object.entries(TACTICS).map(([id, { name, text }]) => {
    const ruling = TACTIC_RULINGS[id as TacticId];
    return { title: name, text: [text], ...(ruling && { ours: [ruling] }) };
  }),
  Spells: [...spells].map((spell) => ({
    title: spell.name,
    text: [describeSpell(spell)],
    ours: ['This Spell is ours.'],
  })),
  Factions: FACTIONS.map(({ name, style, profiles, upgrades }) => ({
    title: name,
    text: [
      style,
      `Profiles: ${profiles.map((profile) => profile.name).join(', ')}.`,
      `Upgrades: ${upgrades.map((upgrade) => `${upgrade.name} (${upgrade.points} points: ${upgradeEffects(upgrade)})`).join('; ')}.`,
    ],
    ours: ['This faction is ours.'],
  })),
};

export const REFERENCE: ReferenceEntry[] = Object.entries(SECTIONS).flatMap(([section, articles]) =>
  articles.map((article) => ({ id: referenceId(article.title), section, ...article })),
);
