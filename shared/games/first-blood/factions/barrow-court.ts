import type { Colours } from '../looks';
import type { Spell } from '../model/profile';
import { type Faction, profile, ruleUpgrade, statUpgrade } from './faction';

const name = 'Barrow Court';
const colours: Colours = { cloth: '#47305a', accent: '#6fae9a', glow: '#7dffc8', metal: 'verdigris', trim: 'bronze' };

const spells: Spell[] = [
  {
    name: 'Grave Chill',
    kind: 'action',
    cost: 2,
    range: 8,
    target: 'enemy',
    effects: [
      { kind: 'hits', count: 1 },
      { kind: 'stat', stat: 'resolve', amount: -1 },
    ],
  },
  {
    name: 'Not Yet',
    kind: 'incantation',
    cost: 1,
    range: 8,
    target: 'friend',
    when: 'targeted',
    effects: [{ kind: 'stat', stat: 'resolve', amount: 1 }],
  },
  { name: 'Knit Bone', kind: 'command', cost: 2, range: 'CR', target: 'friend', effects: [{ kind: 'heal', count: 2 }] },
];

const barrowKing = profile({
  name: 'Barrow King',
  type: 'Infantry',
  role: 'Warlord',
  price: [115],
  line: [5, 0, 3, 4, 4, 4, 3, 0, 7],
  rules: 'Deadly Blades, Dread',
  look: {
    body: 'plate',
    head: 'crowned-skull',
    weapon: 'sword',
    shield: 'heater',
    colours: { ...colours, skin: '#cfc6a8', trim: 'gold' },
  },
});

const gravecaller = profile({
  name: 'Gravecaller',
  type: 'Infantry',
  role: 'Hero',
  price: [60],
  line: [5, 1, 1, 2, 3, 3, 1, 1, 6],
  rules: 'Fearless, Spellcaster 3',
  spells,
  look: { body: 'robe', head: 'hood', weapon: 'skull-staff', colours },
});

const risen = profile({
  name: 'Risen',
  type: 'Infantry',
  role: 'Mainstay',
  price: [70, 15],
  line: [5, 0, 1, 1, 1, 3, 1, 0, 3],
  rules: 'Oblivious, Shield, Swarm',
  look: { body: 'bones', head: 'skull', weapon: 'spear', shield: 'round', colours },
});

const boneArchers = profile({
  name: 'Bone Archers',
  type: 'Infantry',
  role: 'Mainstay',
  price: [90, 20],
  line: [5, 1, 1, 1, 1, 2, 1, 0, 3],
  rules: 'Barrage 1 (14"), Oblivious, Torrential Fire',
  look: { body: 'bones', head: 'skull', weapon: 'bow', colours },
});

const plagueHusks = profile({
  name: 'Plague Husks',
  type: 'Infantry',
  role: 'Mainstay',
  price: [80, 20],
  line: [6, 0, 2, 2, 1, 2, 1, 0, 3],
  rules: 'Lethal Demise 1, Swarm',
  look: { body: 'ghoul', head: 'ghoul', weapon: 'claws', back: 'none', colours: { ...colours, skin: '#84946a' } },
});

const tombWardens = profile({
  name: 'Tomb Wardens',
  type: 'Infantry',
  role: 'Restricted',
  price: [135, 35],
  line: [4, 0, 2, 2, 1, 3, 3, 0, 4],
  rules: 'Cleave 1, Fearless, Indomitable',
  look: { body: 'plate', head: 'helmed-skull', weapon: 'greatsword', colours },
});

const wraiths = profile({
  name: 'Wraiths',
  type: 'Infantry',
  role: 'Restricted',
  price: [135, 35],
  line: [7, 0, 2, 2, 1, 3, 0, 2, 4],
  rules: 'Fearsome, Fly, Quicksilver Strikes',
  look: {
    body: 'shroud',
    head: 'wraith',
    weapon: 'scythe',
    colours: { ...colours, cloth: '#86b3a6', skin: '#1c2422' },
  },
});

const graveKnights = profile({
  name: 'Grave Knights',
  type: 'Cavalry',
  role: 'Restricted',
  price: [80, 80],
  line: [7, 0, 2, 3, 3, 3, 3, 0, 4],
  rules: 'Dread, Impact 1, Oblivious',
  look: { body: 'bones', head: 'helmed-skull', weapon: 'lance', shield: 'heater', mount: 'bone-horse', colours },
});

const ossuaryHulk = profile({
  name: 'Ossuary Hulk',
  type: 'Brute',
  role: 'Restricted',
  price: [110, 115],
  line: [5, 0, 3, 4, 5, 2, 3, 0, 3],
  rules: 'Aura of Death 1, Oblivious, Regeneration',
  look: {
    body: 'ossuary',
    head: 'skull',
    weapon: 'claws',
    back: 'none',
    stature: 'brute',
    colours: { ...colours, skin: '#cfc6a8' },
  },
});

const carrionWyrm = profile({
  name: 'Carrion Wyrm',
  type: 'Monster',
  role: 'Monster',
  price: [250],
  line: [9, 0, 4, 5, 5, 3, 3, 1, 5],
  injured: { march: 6, attacks: 4 },
  rules: 'Cleave 1, Fly, Terrifying',
  look: { monster: 'bone-dragon', colours: { ...colours, hide: '#b9b096', accent: '#47305a' } },
});

const paleCrown = ruleUpgrade('Pale Crown', 20, 'Terrifying');
const graveShroud = statUpgrade('Grave Shroud', 10, { evasion: 2 });
const blackGrimoire = ruleUpgrade('Black Grimoire', 15, 'Spellcaster +1');

export const barrowCourt: Faction = {
  name,
  style: 'The restless dead, who come on in numbers, will not stay down, and wear away the nerve of the living.',
  profiles: [
    barrowKing,
    gravecaller,
    risen,
    boneArchers,
    plagueHusks,
    tombWardens,
    wraiths,
    graveKnights,
    ossuaryHulk,
    carrionWyrm,
  ],
  upgrades: [paleCrown, graveShroud, blackGrimoire],
  warbands: {
    500: {
      name: 'The Unquiet',
      faction: name,
      entries: [
        { profile: barrowKing, count: 1 },
        { profile: risen, count: 5 },
        { profile: plagueHusks, count: 5 },
        { profile: gravecaller, count: 1 },
        { profile: wraiths, count: 4 },
      ],
    },
    1000: {
      name: 'The Last Procession',
      faction: name,
      entries: [
        { profile: barrowKing, count: 1 },
        { profile: gravecaller, count: 1, upgrades: [blackGrimoire] },
        { profile: risen, count: 7, standardBearer: true },
        { profile: boneArchers, count: 6 },
        { profile: tombWardens, count: 5, leader: true },
        { profile: ossuaryHulk, count: 1 },
        { profile: carrionWyrm, count: 1 },
      ],
    },
  },
};
