// The cards that ship. Fireball, Arcane Barrier, Enchanted Elf, Arcane Amplification and Fountain of Valor keep the
// numbers of the published rules; the rest are ours.
import type { CardDef, CardOf, PagePower, Resource } from '../cards';

export const mana = (amount: number): Resource => ({ kind: 'mana', amount });
export const strength = (amount: number): Resource => ({ kind: 'strength', amount });

type Extras<Type extends CardDef['type']> = Partial<Omit<CardOf<Type>, 'type'>> & { flavour: string };

/** Unless a card says otherwise, upside down it makes one of what it costs. */
function printed(name: string, icon: string, cost: Resource): Pick<CardDef, 'name' | 'icon' | 'cost' | 'resource'> {
  return { name, icon, cost, resource: { kind: cost.kind, amount: 1 } };
}

function warrior(name: string, icon: string, cost: Resource, power: number, extras: Extras<'warrior'>): CardDef {
  return { type: 'warrior', ...printed(name, icon, cost), power, ...extras };
}

function attack(name: string, icon: string, cost: Resource, damage: number, extras: Extras<'attack'>): CardDef {
  return { type: 'attack', ...printed(name, icon, cost), damage, ...extras };
}

function defense(name: string, icon: string, cost: Resource, block: number, extras: Extras<'defense'>): CardDef {
  return { type: 'defense', ...printed(name, icon, cost), block, ...extras };
}

function page(name: string, icon: string, cost: Resource, gift: PagePower, extras: Extras<'page'>): CardDef {
  return { type: 'page', ...printed(name, icon, cost), gift, ...extras };
}

export const CARDS: readonly CardDef[] = [
  // The Battle Mage's arcana.
  attack('Fireball', 'fireball', mana(4), 5, { flavour: 'The first spell taught, and the last one needed.' }),
  defense('Arcane Barrier', 'magic-shield', mana(2), 4, { resource: strength(1), flavour: 'Thin as glass. Try it.' }),
  warrior('Enchanted Elf', 'woman-elf-face', mana(4), 4, { flavour: 'She has already chosen where you will fall.' }),
  page(
    'Arcane Amplification',
    'magic-swirl',
    mana(4),
    { kind: 'amplify' },
    { flavour: 'Read it aloud, and stand well back.' },
  ),
  warrior('Spark Apprentice', 'wizard-face', mana(2), 1, {
    effects: [{ kind: 'hurtHero', amount: 2 }],
    flavour: 'His eyebrows will grow back.',
  }),
  warrior('Spellsword', 'rune-sword', mana(3), 3, {
    resource: strength(1),
    flavour: 'One edge for the flesh, one for the ward.',
  }),
  warrior('Star Archivist', 'spell-book', mana(3), 2, {
    effects: [{ kind: 'draw', amount: 1 }],
    flavour: 'Every comet is on file.',
  }),
  warrior('Rune Colossus', 'rock-golem', mana(7), 7, {
    traits: ['overrun'],
    resource: mana(2),
    flavour: 'One word, carved very large.',
  }),
  attack('Arc Lightning', 'lightning-arc', mana(3), 4, {
    traits: ['aimed'],
    flavour: 'It prefers the tallest helmet.',
  }),
  attack('Ghost Dart', 'energy-arrow', mana(2), 2, {
    traits: ['unblockable'],
    resource: strength(1),
    flavour: 'Shields never notice it.',
  }),
  attack('Falling Star', 'burning-meteor', mana(7), 7, {
    traits: ['overrun'],
    effects: [{ kind: 'hurtWarriors', amount: 1 }],
    resource: mana(2),
    flavour: 'Make a wish. Quickly.',
  }),
  defense('Mirror Sigil', 'mirror-mirror', mana(3), 3, {
    effects: [{ kind: 'hurtAttacker', amount: 3 }],
    flavour: 'Meet your match.',
  }),
  page(
    'Codex of Storms',
    'lightning-storm',
    mana(2),
    { kind: 'attackDamage', amount: 1 },
    { flavour: 'The margins crackle.' },
  ),

  // The hosts of Pyrithia Ignis.
  page(
    'Fountain of Valor',
    'fountain',
    strength(3),
    { kind: 'fountain', realm: 'Pyrithia Ignis' },
    { flavour: 'Drink, and forget how to retreat.' },
  ),
  warrior('Cinder Imp', 'imp-laugh', strength(2), 3, { traits: ['reckless'], flavour: 'It has one idea.' }),
  warrior('Ash Legionary', 'spartan-helmet', strength(2), 2, { flavour: 'Paid in embers, and never late.' }),
  warrior('Magma Hound', 'hound', strength(3), 3, { traits: ['overrun'], flavour: 'It fetches. Nothing comes back.' }),
  warrior('Pyre Berserker', 'barbarian', strength(4), 5, {
    traits: ['reckless'],
    flavour: 'Her shield went on the fire first.',
  }),
  warrior('Forge Champion', 'black-knight-helm', strength(4), 4, {
    effects: [{ kind: 'empower', amount: 1 }],
    flavour: 'Still warm from the anvil.',
  }),
  warrior('Caldera Drake', 'dragon-head', strength(6), 5, {
    effects: [{ kind: 'hurtWarrior', amount: 3 }],
    resource: strength(2),
    flavour: 'The mountain was its egg.',
  }),
  attack('Flame Lash', 'flaming-trident', strength(2), 3, { flavour: 'An argument with a long reach.' }),
  attack('Eruption', 'volcano', strength(5), 4, {
    effects: [{ kind: 'hurtHeroes', amount: 2 }],
    flavour: 'The mountain takes no sides.',
  }),
  attack('Last Ember', 'burning-embers', strength(2), 6, {
    condition: { kind: 'hpAtMost', amount: 8 },
    flavour: 'Brightest just before the dark.',
  }),
  defense('Obsidian Guard', 'fire-shield', strength(2), 3, {
    effects: [{ kind: 'hurtHero', amount: 1 }],
    flavour: 'It breaks into knives.',
  }),
  page(
    'Smouldering Psalm',
    'burning-book',
    strength(4),
    { kind: 'dawn', effects: [{ kind: 'hurtHero', amount: 1 }] },
    { flavour: 'One verse each morning.' },
  ),

  // The wardens of the deep wood.
  warrior('Bramble Sprite', 'fairy', strength(1), 1, { traits: ['steadfast'], flavour: 'Small, and never asleep.' }),
  warrior('Grey Packmate', 'wolf-head', strength(2), 2, { flavour: 'Where you see one, count five.' }),
  warrior('Antlered Sentry', 'stag-head', strength(3), 3, {
    traits: ['steadfast'],
    flavour: 'The border is wherever it stands.',
  }),
  warrior('Pack Mother', 'wolf-howl', strength(3), 4, {
    condition: { kind: 'ownWarriors', amount: 2 },
    flavour: 'She comes when the young ones call.',
  }),
  warrior('Moss-Back Bear', 'bear-head', strength(4), 5, { traits: ['sluggish'], flavour: 'One swipe, then a nap.' }),
  warrior('Grove Caller', 'holy-oak', strength(4), 3, {
    effects: [{ kind: 'draw', amount: 1 }],
    flavour: 'The trees owe her favours.',
  }),
  warrior('Elder Ironbark', 'evil-tree', strength(6), 6, {
    traits: ['overrun'],
    resource: strength(2),
    flavour: 'It set out last spring.',
  }),
  attack('Stampede', 'charging-bull', strength(3), 5, {
    traits: ['overrun'],
    condition: { kind: 'ownWarriors', amount: 2 },
    flavour: 'The path is new. So is the clearing.',
  }),
  attack('Hunter’s Arrow', 'broadhead-arrow', strength(2), 3, {
    traits: ['aimed'],
    flavour: 'Loosed between two heartbeats.',
  }),
  defense('Thorn Hedge', 'thorny-vine', strength(2), 2, {
    effects: [{ kind: 'hurtAttacker', amount: 2 }],
    flavour: 'It keeps a little of everyone.',
  }),
  defense('Grasping Roots', 'tree-roots', strength(2), 3, {
    effects: [{ kind: 'bindAttacker' }],
    flavour: 'Stay a season.',
  }),
  page(
    'Song of the Wild',
    'lyre',
    strength(5),
    { kind: 'warriorPower', amount: 1 },
    { flavour: 'Every throat knows the chorus.' },
  ),
  page(
    'Second Wind',
    'whirlwind',
    strength(1),
    { kind: 'tap', cost: strength(1), effects: [{ kind: 'untapWarrior' }] },
    { flavour: 'The forest breathes in.' },
  ),

  // The seers of the frozen sea.
  warrior('Reef Skirmisher', 'fish-monster', mana(2), 2, { flavour: 'In with the tide, and out with your boots.' }),
  warrior('Pearl Diver', 'oyster-pearl', mana(1), 1, {
    effects: [{ kind: 'draw', amount: 1 }],
    flavour: 'Something always glints below.',
  }),
  warrior('Rime Witch', 'witch-face', mana(3), 2, { effects: [{ kind: 'bindWarrior' }], flavour: 'Hold that pose.' }),
  warrior('Shell Bastion', 'turtle', mana(3), 4, { traits: ['sluggish'], flavour: 'Charted as an island, twice.' }),
  warrior('Tide Serpent', 'sea-serpent', mana(5), 5, { flavour: 'The wave that looks back.' }),
  warrior('Abyssal Kraken', 'giant-squid', mana(7), 6, {
    effects: [{ kind: 'hurtWarriors', amount: 2 }],
    resource: mana(2),
    flavour: 'An arm for each of you.',
  }),
  attack('Ice Lance', 'ice-spear', mana(3), 5, { traits: ['aimed'], flavour: 'The evidence melts by noon.' }),
  attack('Undertow', 'big-wave', mana(3), 3, {
    effects: [{ kind: 'bindWarrior' }],
    flavour: 'The calm water is the warning.',
  }),
  attack('Maelstrom', 'vortex', mana(5), 3, {
    effects: [{ kind: 'hurtWarriors', amount: 2 }],
    condition: { kind: 'enemyWarriors', amount: 2 },
    flavour: 'Room for the whole fleet.',
  }),
  defense('Veil of Mist', 'fog', mana(1), 2, {
    effects: [{ kind: 'draw', amount: 1 }],
    flavour: 'You struck where she was.',
  }),
  defense('Glacier Wall', 'iceberg', mana(2), 6, { flavour: 'Most of it is out of sight.' }),
  page(
    'Tide Tables',
    'tied-scroll',
    mana(1),
    { kind: 'defenseBlock', amount: 2 },
    { flavour: 'Every blow is due at a known hour.' },
  ),
  page(
    'Winter’s Ledger',
    'snowflake-2',
    mana(3),
    { kind: 'tap', cost: mana(2), effects: [{ kind: 'hurtWarrior', amount: 2 }] },
    { flavour: 'The cold collects its debts.' },
  ),
];
