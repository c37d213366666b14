import type { Colours } from '../looks';
import type { Spell } from '../model/profile';
import { type Faction, profile, ruleUpgrade, statUpgrade } from './faction';

const name = 'Thornwild';
const colours: Colours = {
  cloth: '#3b5f33',
  accent: '#d98e2b',
  hair: '#6b3a1e',
  glow: '#c8ff7a',
  metal: 'bronze',
  trim: 'gold',
};

const thornLash: Spell = {
  name: 'Thorn Lash',
  kind: 'action',
  cost: 2,
  range: 10,
  sight: true,
  target: 'enemy',
  effects: [{ kind: 'hits', count: 2 }],
};
const veilOfLeaves: Spell = {
  name: 'Veil of Leaves',
  kind: 'incantation',
  cost: 1,
  range: 'CR',
  target: 'friend',
  when: 'targeted',
  effects: [{ kind: 'stat', stat: 'evasion', amount: 1 }],
};
const risingSap: Spell = {
  name: 'Rising Sap',
  kind: 'command',
  cost: 2,
  range: 'CR',
  target: 'friend',
  effects: [{ kind: 'heal', count: 1 }, { kind: 'inspire' }],
};
const gale: Spell = {
  name: 'Gale',
  kind: 'action',
  cost: 1,
  range: 8,
  sight: true,
  target: 'enemy',
  effects: [{ kind: 'hits', count: 1 }, { kind: 'driveBack' }],
};

const briarQueen = profile({
  name: 'Briar Queen',
  type: 'Infantry',
  role: 'Warlord',
  price: [110],
  line: [6, 1, 3, 3, 4, 3, 1, 3, 7],
  rules: 'Flawless Strikes, Spellcaster 3',
  spells: [thornLash, veilOfLeaves, risingSap],
  look: { body: 'robe', head: 'briar-crown', weapon: 'glaive', colours },
});

const bladeDancer = profile({
  name: 'Blade Dancer',
  type: 'Infantry',
  role: 'Hero',
  price: [80],
  line: [7, 1, 3, 4, 3, 3, 1, 3, 5],
  rules: 'Flank, Parry, Quicksilver Strikes',
  look: { body: 'leather', head: 'masked', weapon: 'twin-swords', colours: { ...colours, cloth: '#a8542a' } },
});

const mossDruid = profile({
  name: 'Moss Druid',
  type: 'Infantry',
  role: 'Hero',
  price: [55],
  line: [6, 1, 1, 1, 3, 3, 1, 2, 6],
  rules: 'Spellcaster 3',
  spells: [gale, veilOfLeaves, risingSap],
  look: { body: 'robe', head: 'hood', weapon: 'staff', back: 'pelt', colours: { ...colours, cloth: '#6a6a38' } },
});

const gladeArchers = profile({
  name: 'Glade Archers',
  type: 'Infantry',
  role: 'Mainstay',
  price: [100, 25],
  line: [6, 2, 1, 1, 1, 2, 1, 1, 4],
  rules: 'Barrage 1 (14"), Deft',
  look: { body: 'leather', head: 'hood', weapon: 'bow', colours },
});

const thornDancers = profile({
  name: 'Thorn Dancers',
  type: 'Infantry',
  role: 'Mainstay',
  price: [105, 25],
  line: [7, 1, 2, 2, 1, 3, 1, 2, 4],
  rules: 'Dodge, Elusive, Flank',
  look: { body: 'leather', head: 'leaf', weapon: 'twin-swords', colours },
});

const mistStalkers = profile({
  name: 'Mist Stalkers',
  type: 'Infantry',
  role: 'Restricted',
  price: [135, 35],
  line: [6, 2, 1, 1, 1, 2, 1, 2, 4],
  rules: 'Barrage 1 (16"), Precise Shot, Sureshot, Vanguard',
  look: { body: 'coat', head: 'masked', weapon: 'bow', colours: { ...colours, cloth: '#76868a' } },
});

const stagRiders = profile({
  name: 'Stag Riders',
  type: 'Cavalry',
  role: 'Restricted',
  price: [70, 70],
  line: [9, 2, 2, 2, 3, 2, 1, 2, 4],
  rules: 'Barrage 2 (10"), Elusive, Rapid Volley',
  look: { body: 'leather', head: 'leaf', weapon: 'bow', mount: 'stag', colours: { ...colours, hide: '#8a5f38' } },
});

const barkskins = profile({
  name: 'Barkskins',
  type: 'Brute',
  role: 'Restricted',
  price: [90, 95],
  line: [5, 0, 3, 3, 5, 3, 3, 0, 3],
  rules: 'Hardened, Regeneration',
  look: {
    body: 'bark',
    head: 'stump',
    weapon: 'fists',
    back: 'none',
    stature: 'brute',
    colours: { ...colours, skin: '#5c452e' },
  },
});

const elderOak = profile({
  name: 'Elder Oak',
  type: 'Monster',
  role: 'Monster',
  price: [245],
  line: [5, 0, 4, 5, 6, 3, 3, 0, 6],
  rules: 'Bastion, Cleave 1, Regeneration, Trample',
  look: { monster: 'treeman', colours: { ...colours, skin: '#54402b' } },
});

const heartwoodBow = { ...ruleUpgrade('Heartwood Bow', 20, 'Barrage 2 (14")'), stats: { volley: 1 } };
const amberCharm = ruleUpgrade('Amber Charm', 10, 'Blessed');
const hartsHoof = statUpgrade('Hart Hoof', 10, { march: 2 });

export const thornwild: Faction = {
  name,
  style: 'Forest folk who shoot first, slip out of a bad fight, and close in where the enemy is already bleeding.',
  profiles: [
    briarQueen,
    bladeDancer,
    mossDruid,
    gladeArchers,
    thornDancers,
    mistStalkers,
    stagRiders,
    barkskins,
    elderOak,
  ],
  upgrades: [heartwoodBow, amberCharm, hartsHoof],
  warbands: {
    500: {
      name: 'The Green Hunt',
      faction: name,
      entries: [
        { profile: briarQueen, count: 1 },
        { profile: gladeArchers, count: 4 },
        { profile: thornDancers, count: 5 },
        { profile: stagRiders, count: 1 },
        { profile: barkskins, count: 1 },
      ],
    },
    1000: {
      name: 'The Waking Wood',
      faction: name,
      entries: [
        { profile: briarQueen, count: 1, upgrades: [amberCharm] },
        { profile: bladeDancer, count: 1 },
        { profile: gladeArchers, count: 5 },
        { profile: thornDancers, count: 5, leader: true },
        { profile: mistStalkers, count: 4 },
        { profile: stagRiders, count: 2 },
        { profile: elderOak, count: 1 },
      ],
    },
  },
};
