// The core rules, in our own words. `ours` holds the rulings that fill gaps in the published game.
import type { ReferenceEntry } from '../../../engine/game';

export type Article = Omit<ReferenceEntry, 'id' | 'section'>;

const BASICS: Article[] = [
  {
    title: 'Winning',
    text: [
      'A battle lasts six Rounds, and the side with more Victory Points (VP) wins. VP come from the scenario, so a warband that has been wiped out can still win.',
    ],
    ours: ['Level VP is a draw.'],
  },
  {
    title: 'Dice',
    text: ['Every die has six sides. Low is good, and a 6 always fails. Whenever a number is halved, round up.'],
    ours: ['No stat goes below 0.'],
  },
  {
    title: 'Profiles',
    aliases: ['Attacks'],
    text: [
      'March (M) is the inches covered by one March. Attacks (A) is the dice rolled in a Clash; a Volley rolls the X of Barrage X.',
      'Clash (C) and Volley (V) are limits on how many Hits are kept. They are not numbers to roll under.',
      'Wounds (W) is the damage at which a Warrior must test Resolve (R). The higher of Defense (D) and Evasion (E) is its Block dice. Command Range (CR) is how far its orders carry, in inches.',
      'Each profile is Infantry, Cavalry, a Brute or a Monster. Warlords, Heroes and Leaders are Characters.',
    ],
    ours: [
      'Unless a profile says otherwise, Infantry are Size 2 on a 27 mm base, Cavalry and Brutes Size 3 on 54 mm, and Monsters Size 5 on 100 mm.',
      'Warriors have no facing, and a Regiment need not stay together.',
    ],
  },
  {
    title: 'Measuring',
    text: [
      'Measure level with the table, between the nearest edges of two bases. A Move or Placement is as long as the distance that the centre of the base covers.',
    ],
    ours: ['“Within” includes the limit itself.'],
  },
  {
    title: 'Line of Sight',
    text: [
      'A Warrior’s total Size is its Size plus the Elevation that it stands on. Solid terrain at least as tall as both Warriors hides one from the other. Other Warriors never do.',
    ],
    ours: [
      'Nine lines join the centre and two sides of one base to those of the other. One unbroken line is enough to see.',
    ],
  },
  {
    title: 'Obscured and Intervening',
    aliases: ['Obscured', 'Intervening'],
    text: [
      'A third Warrior as large as the target is Intervening: it breaks the sight lines of a Volley, which needs one line left.',
      'A target is Obscured, and Blocks a Volley with one more die, if a line passes over solid terrain or a Barricade half its Size or more, or through Obscuring terrain that the shooter is not touching.',
    ],
    ours: ['A shooter ignores a Barricade that it touches.'],
  },
  {
    title: 'Engagement',
    text: [
      'Enemies that see each other at 1" or less are Engaged. Across a difference in height, the lower one’s total Size has to exceed the upper one’s Elevation.',
    ],
    ours: ['Engagement always goes both ways.'],
  },
];

const ROUND: Article[] = [
  {
    title: 'Supremacy',
    text: [
      'Each Round opens with one die each, and the lower roll acts first. After a tie, the player with fewer VP chooses; if the VP are level too, roll again.',
    ],
    ours: [
      'The active player orders effects that coincide, or the Supremacy player between Activations. A rule’s owner makes its choices. They come as listed until you set the standing answer Order of Effects to ask.',
    ],
  },
  {
    title: 'Command Phase',
    aliases: ['Command Abilities'],
    text: [
      'Spellcasters roll Attunement. Then every Character may use one Command Ability, beginning with those of the Supremacy player. An ability lasts the Round, and counts its user as a friend. A Leader commands its own Regiment only.',
    ],
    ours: ['Command Range needs no Line of Sight.'],
  },
  {
    title: 'Action Phase',
    aliases: ['Order of Effects'],
    text: [
      'Each Regiment, Warlord, Hero and Monster has a Command Card. The players alternate in picking any card of theirs that has not acted, and one who has none left is passed over.',
      'The card’s Warriors activate singly. Each may use its Draw Events, then takes up to two Actions, which must differ unless both are Marches. What it may do depends on whether it is Engaged at that moment.',
    ],
  },
  {
    title: 'Victory Phase',
    text: [
      'Cards with no Warriors left are discarded and the scenario is scored. Essence, Command Abilities and Duels then end.',
    ],
  },
  {
    title: 'Rallying Cry',
    text: [
      'A Command Ability. Broken friends within Command Range Rally at once, and for the Round friends there may re-roll a failed Combat Rally.',
    ],
  },
  {
    title: 'Press Forward',
    text: ['A Command Ability. Friends within Command Range make their second March at full speed.'],
    ours: ['Range is checked as the friend activates.'],
  },
  {
    title: 'Duel',
    aliases: ['Duels'],
    text: [
      'A Command Ability. Challenge an enemy Character in Command Range and in sight; the challenger is Inspired whatever the answer.',
      'One that declines is Broken, and can neither Rally nor use an ability in that phase. One that is Broken already has to accept. If it accepts, the challenger is Placed in Engagement with it.',
      'Duellists fight only each other, and nobody else Engages them or helps, until one dies, they part or the Round ends. A Duel cannot cross the edge of a Vantage Point, and a Monster Character Duels only with another.',
    ],
    ours: [
      'Nobody else may target a duellist, or challenge one. There has to be room to Place the challenger, who may leave its Engagements to do so and stays Inspired all Round.',
      'Bodyguard, Support and Phalanx have no effect on a Duel.',
    ],
  },
];

const ACTIONS: Article[] = [
  {
    title: 'March',
    text: [
      'Unengaged. Move up to M inches, or half of that on a second March. A March may enter an enemy’s Engagement Range, but not leave it again.',
    ],
    ours: [
      'A Move is made of straight legs, and crosses no base, Impassable terrain or table edge. A Warrior that is Placed skips the path.',
    ],
  },
  {
    title: 'Charge',
    text: [
      'A March in one straight leg that ends Engaged is a Charge, and Inspires the Warrior. It is not itself an attack. There is one Charge an Activation, and none across a Barricade or Hindering ground.',
    ],
    ours: ['Its effects come in this order: Bastion, Inspired, Brutal, Impact, Flank.'],
  },
  {
    title: 'Take Aim',
    aliases: ['Aimed'],
    text: [
      'Unengaged, with Barrage. The Warrior is Aimed until its Activation ends, and rolls one more die in a Volley.',
    ],
  },
  {
    title: 'Volley',
    text: ['Unengaged, with Barrage. Attack one enemy that is in range and in sight, keeping at most V Hits.'],
    ours: ['The target may be Engaged.'],
  },
  { title: 'Rally', text: ['Unengaged. The Warrior is no longer Broken.'] },
  {
    title: 'Clash',
    aliases: ['Split Hits'],
    text: ['Engaged. Roll A dice against an Engaged enemy, or share them among several, keeping at most C Hits.'],
    ours: [
      'Dice are shared out before the roll. The limit on Hits covers all the targets together, and the attacker picks which to keep.',
    ],
  },
  {
    title: 'Inspire',
    aliases: ['Inspired'],
    text: [
      'Engaged. The Warrior is Inspired until its Activation ends, and has +1 Attack. Being Inspired twice adds nothing.',
    ],
  },
  {
    title: 'Reposition',
    text: ['Engaged. Move up to half of M. Leaving the Engagement Range of an unbroken enemy Breaks the Warrior.'],
    ours: ['It Breaks when the Move is over, and is not Driven Back.'],
  },
  {
    title: 'Combat Rally',
    text: [
      'Engaged. The Warrior is no longer Broken, and tests Resolve. A failure ends its Activation, and does no other harm.',
    ],
  },
];

const ATTACKS: Article[] = [
  {
    title: 'Attack Roll',
    aliases: ['Secondary Roll'],
    text: [
      'Roll the attack’s dice. All re-rolls and extra dice then go into a single Secondary Roll, so no die is re-rolled twice.',
      'Put the 6s aside. The lowest of the rest are Hits, up to C in a Clash or V in a Volley.',
    ],
    ours: [
      'Only the first roll sets off re-rolls and extra dice. A 1 that has to be re-rolled still earns its extra die.',
    ],
  },
  {
    title: 'Block',
    aliases: ['Defense', 'Evasion'],
    text: [
      'The target rolls dice equal to its Defense or its Evasion, whichever is higher after modifiers. Each cancels one Hit that shows the same number or a higher one. Every Hit left over is a Wound.',
    ],
  },
  {
    title: 'Resolve and Overkill',
    aliases: ['Resolve', 'Overkill'],
    text: [
      'A Warrior whose Wounds reach its W rolls one die, and needs its R or less. Each Wound beyond W is Overkill, and lowers that number by 1.',
      'If it fails it is Slain. If it passes it is Broken, and keeps one Wound fewer than its W.',
    ],
    ours: [
      'A test against 0 or less fails.',
      'After an attack come, in order: Lethal Demise, removing the Slain, Smite, Driven Back, Counter-Attack, Unyielding, Overrun.',
    ],
  },
  {
    title: 'Suffering Hits and Healing',
    text: ['Some rules, Spells and terrain make a Warrior suffer Hits without a Clash or Volley. Others Heal it.'],
    ours: [
      'For X Hits, roll X dice for each victim and keep all but the 6s. The victim then Blocks as usual. A direct Wound allows no Block.',
      'Heal X takes away X Wounds, and leaves a Warrior Broken or Injured if it was.',
    ],
  },
  {
    title: 'Broken',
    text: [
      'A Broken Warrior fails Resolve without rolling, and can do nothing until it Rallies. It counts for neither Outnumbering nor Critical Sites, cannot cast or command, and the Command Abilities that it had running end.',
    ],
  },
  {
    title: 'Driven Back',
    text: [
      'A Warrior that an Engaged attacker Breaks or Injures is pushed straight away until they are 2" apart, or until it meets a base, Impassable terrain or the table’s edge.',
    ],
    ours: [
      'The push can take it into or out of Engagement and sets off Dangerous terrain. It is never a Charge, and never Breaks. It stops short of a Barricade that the Warrior would stand on.',
    ],
  },
  {
    title: 'Outnumbered',
    aliases: ['Outnumbering'],
    text: [
      'A Clash has +1 Attack if enough of the attacker’s friends are Engaged with the target and with no other enemy. It takes one friend against Infantry, two against a Brute or Cavalry, and three against a Monster.',
    ],
  },
  {
    title: 'Monsters',
    aliases: ['Injured'],
    text: [
      'The first time that a Monster’s Wounds reach W, it does not test. It changes for good to its Injured profile, and keeps only the Wounds beyond W. Until then nothing can Break it or Drive it Back.',
      'In its own Activation it may walk through smaller enemies that are not Engaged with its friends.',
    ],
    ours: [
      'Where no Injured profile is given, M, C and A each drop by 1, to no less than 1.',
      'Enemies on which it ends a Move go to the nearest free spot, and their owner settles ties.',
    ],
  },
];

const MAGIC: Article[] = [
  {
    title: 'Attunement and Essence',
    aliases: ['Attunement', 'Essence'],
    text: [
      'In each Command Phase a Spellcaster X rolls six dice, and gains one Essence for each that shows X or less. A Spell costs Essence and needs no roll. Essence is lost when the Round ends. A Broken caster attunes, but cannot cast.',
    ],
  },
  {
    title: 'Kinds of Spell',
    aliases: ['Incantation', 'Incantations'],
    text: [
      'An Action Spell takes one Action. A Command Ability Spell takes either an Action or the Character’s Command Ability.',
      'An Incantation is cast the moment that its condition is met, even on the enemy’s turn. It needs range but no sight, lasts for one Action, and is cast once in any Activation.',
    ],
    ours: [
      'An Action Spell may be cast Engaged or not, and each only once an Activation.',
      'What an Action Spell or a Command Ability Spell grants lasts the Round. An Incantation answers a Clash, a Volley or a Spell’s Hits; the attacker’s side casts first, and an attack that has become impossible is lost.',
      'A Spell’s Hits come as one lot, after whatever it grants and before it Drives Back.',
      'All the Spells are ours. A caster whose profile lists none knows Bolt, Ward and Mend.',
    ],
  },
];

export const CORE_SECTIONS: Record<string, Article[]> = {
  Basics: BASICS,
  'The Round': ROUND,
  Actions: ACTIONS,
  Attacks: ATTACKS,
  Magic: MAGIC,
};
