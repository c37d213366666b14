import type { Colours } from '../looks';
import type { Spell } from '../model/profile';
import { type Faction, profile, ruleUpgrade, statUpgrade } from './faction';

const name = 'Lantern League';
const colours: Colours = { cloth: '#27477a', accent: '#e0b040', glow: '#ffd27a', metal: 'steel', trim: 'gold' };

const spells: Spell[] = [
  {
    name: 'Searing Ray',
    kind: 'action',
    cost: 2,
    range: 12,
    sight: true,
    target: 'enemy',
    effects: [{ kind: 'hits', count: 2 }],
  },
  {
    name: 'Halo',
    kind: 'incantation',
    cost: 1,
    range: 'CR',
    target: 'friend',
    when: 'targeted',
    effects: [{ kind: 'stat', stat: 'defense', amount: 1 }],
  },
  {
    name: 'Rekindle',
    kind: 'command',
    cost: 2,
    range: 'CR',
    target: 'friend',
    effects: [{ kind: 'heal', count: 1 }, { kind: 'rally' }],
  },
];

export const lordMarshal = profile({
  name: 'Lord Marshal',
  type: 'Infantry',
  role: 'Warlord',
  price: [105],
  line: [5, 1, 3, 4, 4, 3, 3, 1, 7],
  rules: 'Cleave 1, Counter-Attack, Parry',
  look: { body: 'plate', head: 'crested', weapon: 'greatsword', colours },
});

const lanternPriest = profile({
  name: 'Lantern Priest',
  type: 'Infantry',
  role: 'Hero',
  price: [70],
  line: [5, 1, 2, 2, 3, 3, 2, 0, 6],
  rules: 'Blessed, Fearless, Spellcaster 3',
  spells,
  look: { body: 'robe', head: 'hood', weapon: 'lantern', colours: { ...colours, cloth: '#d9cfb4' } },
});

const wyrmHunter = profile({
  name: 'Wyrm Hunter',
  type: 'Infantry',
  role: 'Hero',
  price: [80],
  line: [5, 3, 2, 2, 3, 3, 2, 1, 5],
  rules: 'Barrage 2 (14"), Armor Piercing 1, Deadly Shot, Fiend Hunter',
  look: { body: 'coat', head: 'brimmed', weapon: 'crossbow', colours: { ...colours, cloth: '#4a3a2c' } },
});

export const levySpears = profile({
  name: 'Levy Spears',
  type: 'Infantry',
  role: 'Mainstay',
  price: [75, 15],
  line: [5, 1, 1, 1, 1, 2, 2, 0, 3],
  rules: 'Phalanx, Shield, Support',
  look: { body: 'leather', head: 'kettle', weapon: 'spear', shield: 'round', colours },
});

const cityWatch = profile({
  name: 'City Watch',
  type: 'Infantry',
  role: 'Mainstay',
  price: [110, 25],
  line: [5, 1, 2, 2, 1, 3, 2, 0, 4],
  rules: 'Iron Discipline, Shield',
  look: { body: 'mail', head: 'nasal', weapon: 'sword', shield: 'heater', colours },
});

export const arbalesters = profile({
  name: 'Arbalesters',
  type: 'Infantry',
  role: 'Mainstay',
  price: [115, 30],
  line: [5, 2, 1, 1, 1, 2, 1, 0, 4],
  rules: 'Barrage 1 (14"), Armor Piercing 2, Pavise',
  look: {
    body: 'mail',
    head: 'kettle',
    weapon: 'crossbow',
    shield: 'tower',
    colours: { ...colours, cloth: '#3f6b78' },
  },
});

const oathguard = profile({
  name: 'Oathguard',
  type: 'Infantry',
  role: 'Restricted',
  price: [145, 40],
  line: [5, 1, 2, 2, 1, 3, 3, 0, 5],
  rules: 'Bastion, Bodyguard, Bravery, Cleave 1',
  look: { body: 'plate', head: 'greathelm', weapon: 'halberd', colours },
});

export const dawnLancers = profile({
  name: 'Dawn Lancers',
  type: 'Cavalry',
  role: 'Restricted',
  price: [75, 75],
  line: [8, 1, 2, 3, 3, 2, 3, 0, 4],
  rules: 'Brutal, Impact 1, Shield',
  look: {
    body: 'plate',
    head: 'plumed',
    weapon: 'lance',
    shield: 'heater',
    mount: 'warhorse',
    colours: { ...colours, hide: '#d8d2c4' },
  },
});

const bellColossus = profile({
  name: 'Bell Colossus',
  type: 'Monster',
  role: 'Monster',
  price: [280],
  line: [5, 0, 4, 4, 5, 3, 4, 0, 4],
  injured: { march: 4, clash: 3, defense: 3 },
  rules: 'Hardened, Juggernaut, Smite',
  look: { monster: 'colossus', colours: { ...colours, skin: '#a39a86', metal: 'bronze' } },
});

const sunsteelBlade = ruleUpgrade('Sunsteel Blade', 15, 'Cleave +1');
const towerPlate = statUpgrade('Tower Plate', 20, { defense: 1 });
const signalHorn = statUpgrade('Signal Horn', 10, { commandRange: 3 });

export const lanternLeague: Faction = {
  name,
  style: 'Drilled city soldiers who hold the ground in close ranks while the crossbows do their work.',
  profiles: [
    lordMarshal,
    lanternPriest,
    wyrmHunter,
    levySpears,
    cityWatch,
    arbalesters,
    oathguard,
    dawnLancers,
    bellColossus,
  ],
  upgrades: [sunsteelBlade, towerPlate, signalHorn],
  warbands: {
    500: {
      name: 'The Night Watch',
      faction: name,
      entries: [
        { profile: lordMarshal, count: 1 },
        { profile: levySpears, count: 5 },
        { profile: cityWatch, count: 4 },
        { profile: arbalesters, count: 4 },
        { profile: dawnLancers, count: 1 },
      ],
    },
    1000: {
      name: 'The Beacon Host',
      faction: name,
      entries: [
        { profile: lordMarshal, count: 1 },
        { profile: lanternPriest, count: 1 },
        { profile: wyrmHunter, count: 1 },
        { profile: levySpears, count: 7, standardBearer: true },
        { profile: cityWatch, count: 6, leader: true },
        { profile: oathguard, count: 4 },
        { profile: bellColossus, count: 1 },
      ],
    },
  },
};
