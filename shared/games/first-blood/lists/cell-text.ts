// Spells, Upgrades, Injured profiles and figures as the text of one cell, written and read back.
import { nameKey, straightQuotes } from '../../../lists/names';
import { type Look, lookSchema } from '../looks';
import {
  type RuleRef,
  type Spell,
  type SpellEffect,
  STAT_NAMES,
  type StatName,
  STATS,
  type Stats,
  type Upgrade,
} from '../model/profile';
import { formatRule } from '../special-rules/notation';
import { readRule } from '../special-rules/read-rule';
import { splitItems } from './rule-text';

/** A cell that cannot be read. Its message is for the player. */
export class BadCell extends Error {}

function statNamed(word: string): StatName | undefined {
  const key = nameKey(word).replace('defence', 'defense');
  return STAT_NAMES.find((stat) =>
    [STATS[stat].letter, STATS[stat].name, STATS[stat].name.replace(/s$/, '')].map(nameKey).includes(key),
  );
}

function changeText(stat: StatName, amount: number): string {
  return `${amount < 0 ? '' : '+'}${amount} ${STATS[stat].letter}`;
}

function readChange(text: string): { stat: StatName; amount: number } | undefined {
  const [, sign, digits, word = ''] = /^([+\-−])\s?(\d+)\s?(\D+)$/.exec(text) ?? [];
  const stat = statNamed(word);
  return stat && { stat, amount: sign === '+' ? Number(digits) : -Number(digits) };
}

function statEntries(stats: Partial<Stats> = {}): [StatName, number][] {
  return STAT_NAMES.flatMap((stat): [StatName, number][] => (stats[stat] === undefined ? [] : [[stat, stats[stat]]]));
}

export function injuredText(injured: Partial<Stats> | undefined): string {
  return statEntries(injured)
    .map(([stat, value]) => `${STATS[stat].letter}${value}`)
    .join(' ');
}

/** `M4 C3 A4`. */
export function readInjured(text: string): Partial<Stats> {
  const injured: Partial<Stats> = {};
  const rest = text.replace(/\b([a-z]{1,12}) ?[:=]? ?(\d+)/gi, (whole, word: string, digits: string) => {
    const stat = statNamed(word);
    if (stat) injured[stat] = Number(digits);
    return stat ? '' : whole;
  });
  if (/[a-z\d]/i.test(rest)) throw new BadCell(`the Injured profile "${text}" should read like "M4 C3 A4"`);
  return injured;
}

/** `Name [terms]: effects`, or a bare name. */
interface Item {
  name: string;
  terms: string[];
  effects: string[];
}

function readItems(text: string): Item[] {
  return splitItems(text, /[:[]/.test(text) ? ';|\n' : ',;|\n').map((item) => {
    const [head = '', ...tail] = item.split(':');
    const [name = '', terms = ''] = head.split(/[[\]()]/);
    return { name: name.trim(), terms: splitItems(straightQuotes(terms)), effects: splitItems(tail.join(':')) };
  });
}

export function upgradeEffects({ stats, rules = [], manual = [] }: Upgrade): string {
  const changes = statEntries(stats).map(([stat, amount]) => changeText(stat, amount));
  return [...changes, ...rules.map(formatRule), ...manual].join(', ');
}

/** Whether it reads back from among an Upgrade's effects as the same one reminder. */
export function isLoneReminder(text: string): boolean {
  return splitItems(`${text}, next`)[0] === text && !readChange(text) && !readRule(text);
}

export function upgradeText(upgrade: Upgrade): string {
  return `${upgrade.name} [${upgrade.points}]: ${upgradeEffects(upgrade)}`.trim();
}

/** Sorts rules that we do not know into those that the player has put right, and reminders. */
export type Settle = (owner: string, unknown: string[]) => { rules: RuleRef[]; manual: string[] };

export function readUpgrade(name: string, points: number, effects: string[], settle: Settle): Upgrade {
  const [stats, rules, unknown]: [Partial<Stats>, RuleRef[], string[]] = [{}, [], []];
  for (const effect of effects) {
    const [change, rule] = [readChange(effect), readRule(effect)];
    if (change) stats[change.stat] = change.amount;
    else if (rule) rules.push(rule);
    else unknown.push(effect);
  }
  const { rules: corrected, manual } = settle(name, unknown);
  rules.push(...corrected);
  return {
    name,
    points,
    ...(Object.keys(stats).length > 0 && { stats }),
    ...(rules.length > 0 && { rules }),
    ...(manual.length > 0 && { manual }),
  };
}

/** An Upgrade given by its name alone comes back as that name, to be looked up. */
export function readUpgrades(cell: string, settle: Settle): (Upgrade | string)[] {
  const defining = cell.includes(':');
  return readItems(cell).map(({ name, terms, effects }) => {
    if (effects.length === 0 && (!defining || terms.length === 0)) return name;
    const points = Number(/^\d+/.exec(terms[0] ?? '')?.[0]);
    if (Number.isNaN(points)) throw new BadCell(`the Upgrade "${name}" needs a price, as in "${name} [15]: +1 D"`);
    return readUpgrade(name, points, effects, settle);
  });
}

function effectText(effect: SpellEffect): string {
  switch (effect.kind) {
    case 'hits':
      return `${effect.count} ${effect.count === 1 ? 'Hit' : 'Hits'}`;
    case 'heal':
      return `Heal ${effect.count}`;
    case 'stat':
      return changeText(effect.stat, effect.amount);
    case 'rule':
      return formatRule(effect.rule);
    default:
      return { rally: 'Rally', driveBack: 'Drive Back', inspire: 'Inspire' }[effect.kind];
  }
}

function readEffect(text: string, spell: string): SpellEffect {
  const plain = (['rally', 'driveBack', 'inspire'] as const).find((kind) => nameKey(kind) === nameKey(text));
  if (plain) return { kind: plain };
  const [hits, heal] = [/^(\d+) ?hits?$/i.exec(text)?.[1], /^heals? ?(\d+)$/i.exec(text)?.[1]];
  if (hits ?? heal) return { kind: hits ? 'hits' : 'heal', count: Number(hits ?? heal) };
  const [change, rule] = [readChange(text), readRule(text)];
  if (change) return { kind: 'stat', ...change };
  if (rule) return { kind: 'rule', rule };
  throw new BadCell(
    `"${text}" in the Spell "${spell}" is not an effect such as "2 Hits", "Heal 1", "+1 D" or a Special Rule`,
  );
}

export function spellText({ name, kind, cost, range, sight, target, when, effects }: Spell): string {
  const terms = [kind, `${cost} Essence`, range === 'CR' ? range : `${range}"`, sight && 'sight', target, when];
  return `${name} [${terms.filter(Boolean).join(', ')}]: ${effects.map(effectText).join(', ')}`;
}

/** A Spell given by its name alone comes back as that name, to be looked up. */
export function readSpells(cell: string): (Spell | string)[] {
  return readItems(cell).map(({ name, terms, effects }) => {
    if (terms.length + effects.length === 0) return name;
    const words = terms.map((term) => term.toLowerCase());
    const among = <Word extends string>(...known: Word[]): Word | undefined =>
      known.find((word) => words.includes(word));
    const number = (pattern: RegExp): number | undefined =>
      words.filter((word) => pattern.test(word)).map((word) => parseInt(word))[0];
    const [kind, target, when] = [
      among('action', 'incantation', 'command'),
      among('friend', 'enemy'),
      among('targeted', 'attacking'),
    ];
    const [cost, range] = [number(/^\d+ ?essence$/), among('cr') ? ('CR' as const) : number(/^\d+ ?("|in|inches)$/)];
    const sight = among('sight') !== undefined;
    if (
      !kind ||
      !target ||
      cost === undefined ||
      range === undefined ||
      words.length !== 4 + Number(sight) + Number(when !== undefined)
    ) {
      throw new BadCell(`the Spell "${name}" should read like: ${name} [action, 2 Essence, 10", sight, enemy]: 2 Hits`);
    }
    return {
      name,
      kind,
      cost,
      range,
      ...(sight && { sight }),
      target,
      ...(when && { when }),
      effects: effects.map((effect) => readEffect(effect, name)),
    };
  });
}

export function lookText(look: Look | undefined): string {
  const { colours, ...parts } = look ?? {};
  return Object.entries({ ...parts, ...colours })
    .filter(([, value]) => value)
    .map(([part, value]) => `${part} ${String(value)}`)
    .join(', ');
}

const COLOURED = ['cloth', 'accent', 'skin', 'hair', 'hide', 'glow', 'metal', 'trim'];

/** `body plate, head crown, weapon sword, cloth #27477a`. */
export function readLook(text: string): Look {
  const pairs = splitItems(text.toLowerCase()).map((item) => item.split(' ', 2) as [string, string]);
  const colours = pairs.filter(([part]) => COLOURED.includes(part));
  const parts = Object.fromEntries(pairs.filter(([part]) => !COLOURED.includes(part)));
  const read = lookSchema.safeParse({ ...parts, ...(colours.length > 0 && { colours: Object.fromEntries(colours) }) });
  if (!read.success) throw new BadCell(`the figure "${text}" should read like "body plate, head crown, weapon sword"`);
  return read.data;
}
