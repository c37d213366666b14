import type { Colours } from '../looks';
import type { Spell } from '../model/profile';
import { type Faction, profile, ruleUpgrade, statUpgrade } from './faction';

const name = 'Rimefang Clans';
const colours: Colours = {
  cloth: '#7a2a22',
  accent: '#d8e4ea',
  hair: '#b5651d',
  glow: '#9fe3ff',
  metal: 'iron',
  trim: 'bronze',
};

const spells: Spell[] = [
  {
    name: 'Hailstrike',
    kind: 'action',
    cost: 2,
    range: 10,
    sight: true,
    target: 'enemy',
    effects: [{ kind: 'hits', count: 2 }],
  },
  {
    name: 'Red Mist',
    kind: 'incantation',
    cost: 1,
    range: 8,
    target: 'friend',
    when: 'attacking',
    effects: [{ kind: 'stat', stat: 'attacks', amount: 1 }],
  },
  {
    name: 'Tailwind',
    kind: 'command',
    cost: 1,
    range: 'CR',
    target: 'friend',
    effects: [{ kind: 'stat', stat: 'march', amount: 2 }],
  },
];

export const winterJarl = profile({
  name: 'Winter Jarl',
  type: 'Infantry',
  role: 'Warlord',
  price: [110],
  line: [6, 1, 4, 4, 4, 3, 2, 1, 6],
  rules: 'Bloodlust, Cleave 2, Unyielding',
  look: { body: 'mail', head: 'horned', weapon: 'greataxe', back: 'pelt', colours },
});

const stormSeer = profile({
  name: 'Storm Seer',
  type: 'Infantry',
  role: 'Hero',
  price: [60],
  line: [6, 1, 1, 2, 3, 3, 1, 1, 5],
  rules: 'Spellcaster 3',
  spells,
  look: { body: 'robe', head: 'antlered', weapon: 'staff', back: 'pelt', colours: { ...colours, cloth: '#4d6472' } },
});

export const reavers = profile({
  name: 'Reavers',
  type: 'Infantry',
  role: 'Mainstay',
  price: [110, 25],
  line: [6, 1, 2, 2, 1, 3, 2, 0, 4],
  rules: 'Flurry, Shield',
  look: { body: 'mail', head: 'nasal', weapon: 'axe', shield: 'round', colours },
});

const trappers = profile({
  name: 'Trappers',
  type: 'Infantry',
  role: 'Mainstay',
  price: [95, 25],
  line: [6, 2, 1, 2, 1, 3, 1, 1, 4],
  rules: 'Barrage 1 (10"), Fiend Hunter, Vanguard',
  look: { body: 'leather', head: 'hood', weapon: 'javelin', back: 'pelt', colours },
});

const berserkers = profile({
  name: 'Berserkers',
  type: 'Infantry',
  role: 'Restricted',
  price: [150, 40],
  line: [6, 0, 2, 2, 2, 3, 2, 0, 3],
  rules: 'Burnout, Dauntless, Relentless Blows',
  look: { body: 'bare', head: 'bearded', weapon: 'twin-axes', back: 'pelt', colours },
});

const frostWolves = profile({
  name: 'Frost Wolves',
  type: 'Cavalry',
  role: 'Mainstay',
  price: [50, 45],
  line: [9, 0, 2, 3, 3, 2, 1, 2, 3],
  rules: 'Feral, Opportunist, Unstoppable',
  look: { monster: 'great-wolf', colours: { ...colours, hide: '#aab2b8' } },
});

const tuskRiders = profile({
  name: 'Tusk Riders',
  type: 'Cavalry',
  role: 'Restricted',
  price: [80, 80],
  line: [7, 1, 2, 3, 4, 2, 2, 0, 4],
  rules: 'Impact 2, Overrun, Unstoppable',
  look: {
    body: 'mail',
    head: 'horned',
    weapon: 'spear',
    shield: 'round',
    mount: 'boar',
    colours: { ...colours, hide: '#4a382c' },
  },
});

export const cragOgres = profile({
  name: 'Crag Ogres',
  type: 'Brute',
  role: 'Restricted',
  price: [90, 90],
  line: [6, 0, 3, 3, 5, 2, 2, 0, 3],
  rules: 'Overwhelm, Tenacious, Trample',
  look: {
    body: 'hulk',
    head: 'troll',
    weapon: 'club',
    back: 'pelt',
    stature: 'brute',
    colours: { ...colours, skin: '#6f8791' },
  },
});

const glacierGiant = profile({
  name: 'Glacier Giant',
  type: 'Monster',
  role: 'Monster',
  price: [245],
  line: [7, 0, 4, 5, 6, 3, 3, 0, 4],
  rules: 'Cleave 3, Fearsome, Impact 2',
  look: { monster: 'giant', colours: { ...colours, skin: '#93b2c4', hair: '#e8eef0' } },
});

const rimeAxe = ruleUpgrade('Rime Axe', 15, 'Deadly Blades');
const bearMantle = statUpgrade('Bear Mantle', 15, { wounds: 1 });
const warPaint = ruleUpgrade('War Paint', 10, 'Impact +1');

export const rimefangClans: Faction = {
  name,
  style: 'Fast raiders and their beasts, who mean to win on the Charge and have little plan for afterwards.',
  profiles: [winterJarl, stormSeer, reavers, trappers, berserkers, frostWolves, tuskRiders, cragOgres, glacierGiant],
  upgrades: [rimeAxe, bearMantle, warPaint],
  warbands: {
    500: {
      name: 'The Thaw Raid',
      faction: name,
      entries: [
        { profile: winterJarl, count: 1, upgrades: [warPaint] },
        { profile: reavers, count: 5 },
        { profile: trappers, count: 4 },
        { profile: berserkers, count: 4 },
      ],
    },
    1000: {
      name: 'The Long Winter',
      faction: name,
      entries: [
        { profile: winterJarl, count: 1, upgrades: [warPaint, bearMantle] },
        { profile: stormSeer, count: 1 },
        { profile: reavers, count: 7, leader: true },
        { profile: trappers, count: 4 },
        { profile: frostWolves, count: 2 },
        { profile: tuskRiders, count: 1 },
        { profile: cragOgres, count: 1 },
        { profile: glacierGiant, count: 1 },
      ],
    },
  },
};
