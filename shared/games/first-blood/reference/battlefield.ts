// Terrain, warbands and scenarios, in our own words.
import { BRACKETS, LEADER_POINTS, STANDARD_BEARER_POINTS } from '../lists/limits';
import type { Article } from './core';

export const TERRAIN_ARTICLES: Article[] = [
  { title: 'Hindering', text: ['A March through Hindering ground is never a Charge.'] },
  {
    title: 'Broken Ground',
    text: ['A Move that touches Broken Ground has 1" less March, counted once and before any halving.'],
  },
  { title: 'Water', text: ['A Warrior in Water has −1 Resolve.'] },
  {
    title: 'Impassable',
    text: [
      'Nothing moves through Impassable terrain or stands on it. Its Size is its height in inches. Such pieces are set at least 4" apart.',
    ],
  },
  {
    title: 'Obscuring',
    text: [
      'A Volley through Obscuring terrain gives the target one more Block die, unless the shooter touches that terrain.',
    ],
  },
  {
    title: 'Dangerous',
    text: ['A Warrior suffers 1 Hit for each Dangerous piece that it crosses or touches in a Move.'],
  },
  { title: 'Forest', text: ['Hindering and Obscuring.'] },
  { title: 'Ruins', text: ['Broken Ground and Obscuring.'] },
  { title: 'Marsh', text: ['Broken Ground and Hindering.'] },
  { title: 'Pond', text: ['Hindering, and Water.'] },
  { title: 'Chasm', text: ['Impassable and Dangerous.'] },
  { title: 'Molten Fissure', text: ['Broken Ground and Dangerous.'] },
  {
    title: 'Hill',
    text: ['A Warrior on a Hill has Elevation 1, which adds to its Size for sight.'],
    ours: ['A Warrior is on a Hill when the centre of its base is.'],
  },
  { title: 'Building and Crag', text: ['Impassable and solid, from Size 2 to Size 6.'] },
  {
    title: 'Barricade',
    text: [
      'Size 1. Warriors may cross it, but neither stop on it nor Charge over it. A Brute or Monster destroys it by crossing. So does the Dismantle Action of an Unengaged Warrior that touches it.',
    ],
  },
  {
    title: 'Vantage Point',
    text: [
      'A platform whose Elevation equals its Size. Only Climbing, a Pathway, Fly or a fall crosses its edge, and those on top do not count for Critical Sites.',
      'Climb is an Action for an Unengaged Warrior that touches the edge and is at least as tall as it. The Warrior is Placed on or off it, within 3". Cavalry and Monsters cannot Climb.',
      'A Warrior that is Driven Back over the edge falls, and suffers one Hit for each inch.',
    ],
    ours: ['It falls as soon as any of its base would pass the edge, and lands at the nearest free spot.'],
  },
  {
    title: 'Pathway',
    text: [
      'A ladder or a door. An Unengaged Warrior that ends a Move touching one end is Placed at the other, unless it is Cavalry or a Monster.',
      'If the far end is blocked, the Breach Action Clashes with an enemy within 3" of that end.',
    ],
    ours: ['An end is blocked when an enemy touches it, or no base fits beside it.'],
  },
];

export const WARBAND_ARTICLES: Article[] = [
  {
    title: 'Warband Limits',
    text: [
      'A warband needs a Warlord. It may not have more Restricted Regiments than Mainstays, or list a profile twice. A Regiment of Infantry has at least four Warriors.',
      ...BRACKETS.map(
        ({ upTo, warlords, heroes, monsters, infantry, heavy }) =>
          `${Number.isFinite(upTo) ? `Up to ${upTo} points` : 'Above that'}, the most allowed: Warlords ${warlords}, Heroes ${heroes}, Monsters ${monsters}; ${infantry} Infantry in a Regiment, or ${heavy} Brutes or Cavalry.`,
      ),
      'A price such as 90/20 is for the smallest Regiment, and then for each Warrior added. A Monster Character takes up a Warlord’s place and a Monster’s.',
    ],
  },
  {
    title: 'Upgrades',
    text: ['A Hero or Leader may take one Upgrade and a Warlord two. None is taken twice, and Monsters take none.'],
    ours: [
      'The Upgrades are ours. Each is a price, with a change to a stat or a Special Rule. A Leader’s is its own, not its Regiment’s.',
    ],
  },
  {
    title: 'Manual Rules',
    text: [
      'A rule that Musterhall does not know is played by hand. Its Warriors wear a hand over their heads, and their owner is reminded when their Command Card activates. Carry it out with a Correction.',
    ],
  },
  {
    title: 'Correction',
    text: [
      'At any moment a player may propose to move a Warrior, change its Wounds or statuses, slay it or bring it back, change a stat for the Round, roll extra dice, or change the score. It happens if the other player agrees.',
    ],
    ours: ['Corrections are ours. They stand in for what players settle between themselves at a real table.'],
  },
  {
    title: 'Leader',
    text: ['One Warrior of a Regiment may be its Leader, who has +1 Wounds and is a Character.'],
    ours: [`A Leader costs ${LEADER_POINTS} points.`],
  },
  {
    title: 'Standard Bearer',
    text: [
      'One Warrior of a Regiment may carry its standard. Warriors within its Command Range re-roll 6s when testing Resolve.',
    ],
    ours: [`A Standard Bearer costs ${STANDARD_BEARER_POINTS} points.`],
  },
];

export const SCENARIO_ARTICLES: Article[] = [
  {
    title: 'The Draft',
    text: [
      'A scenario is one Mission, one Territory and one Encounter, either agreed or drafted. Whoever rolls lower is the First Player.',
      'In a draft, the First Player rolls a die and takes that row of any chart. The opponent does the same with the two charts left, and a die settles the last.',
      'The three elements offer a Tactic each. The First Player takes one, the opponent another, and the First Player then picks a zone.',
    ],
    ours: [
      'All the maps are ours. On a 36" or 24" table their coordinates shrink, but Sites, spacing and ranges do not.',
      'Where only some charts are agreed, the rest are drafted in the same way.',
    ],
  },
  {
    title: 'Deployment',
    text: [
      'The players alternate in placing their Command Cards face down in their own zones, more than 9" from any enemy card.',
      'They then alternate in revealing a card and standing its Warriors wholly within 6" of it, Unengaged.',
    ],
    ours: [
      'A card is a point, and its Warriors may stand outside the zone. If they do not fit, the 6" grows by an inch at a time.',
      'In a zone with no place 9" from the enemy’s cards, a card goes as far from them as it can, give or take half an inch.',
      'A Warrior that deploys on an Artefact takes it.',
    ],
  },
  {
    title: 'Friendly, Neutral and Enemy',
    text: [
      'An objective that touches one zone only is Friendly to that zone’s player and Enemy to the other. Any other is Neutral, as every Artefact is.',
    ],
    ours: [
      'On Surrounded! all objectives are Neutral. On Divide and Conquer the far Site or Target moves across, so that each side has one.',
    ],
  },
  {
    title: 'Critical Site',
    text: [
      'A circle 6" or 9" across. It is held by the side with more remaining Wounds among the Warriors that are at least partly in it. A Monster counts both of its profiles. Warriors that are Broken or on a Vantage Point count for nothing.',
    ],
    ours: ['In Seize Ground, a Site that holds Characters of both sides is held by neither.'],
  },
  {
    title: 'Artefact',
    text: [
      'A marker 1" across. A Warrior takes it by ending a Move or Placement on it, carries one at most, and drops it when Slain.',
    ],
  },
  {
    title: 'Battlefield Target',
    text: [
      'An Impassable objective of Size 3 on a Brute’s base, with Defense 3 and 6 Wounds. Its Defense is 4 against a Warrior that is not Engaged with it.',
      'Anybody but its owner may attack it. It never tests, moves or is Outnumbered, and is destroyed when its Wounds reach 6. A Warrior Engaged with nothing else may take any Action, and may March away.',
    ],
    ours: ['A Warrior’s death always counts as a kill for its enemy, whatever caused it.'],
  },
];
