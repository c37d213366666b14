// The rules in our own words, with the rulings that are ours marked.
import type { ReferenceEntry } from '../../engine/game';
import { entry } from '../../engine/reference';

export const reference: ReferenceEntry[] = [
  entry(
    'The game',
    'Winning',
    ['Two to five heroes fight until one is left. A hero with no health is out.'],
    [
      'Each hero can be chosen once.',
      'An eliminated player’s cards go to the graveyard and their waiting actions vanish. If it was their turn, the stack finishes and the turn ends.',
      'If the last heroes fall together, the game is a draw.',
    ],
  ),
  entry(
    'The game',
    'Rounds and turns',
    [
      'On your turn your mana and armor refill and you draw a card. You then act in any order, and finally set your defenders.',
    ],
    [
      'Chance picks who starts, and play goes clockwise. A round begins each time play passes that seat, even once it is empty.',
      'From round 20 every hero loses health as each round begins: 1, then 2, and so on. Nothing prevents it.',
    ],
  ),
  entry(
    'The game',
    'The shared deck',
    [
      'Everybody draws from one main deck, starting with five cards each. The side deck holds companions that only other cards bring into play.',
    ],
    [
      'When the main deck is empty, the one graveyard is shuffled to replace it. If that is empty too, the draw is skipped.',
      'The side deck is public, and its cards go back to it when they leave play.',
      'There is no mulligan, and no limit on your hand or your companions.',
    ],
  ),
  entry(
    'The game',
    'Quests',
    ['A Quest has its own card back and no cost. When one is on top of the deck, everybody takes part in it.'],
    [
      'Quests are shuffled in after the deal. One resolves before the next draw, for each player from the one whose turn it is, and then leaves the game. Nobody can respond.',
    ],
  ),
  entry(
    'Heroes',
    'Levels',
    [
      'Every hero gains a level as each round begins. Even levels bring an ability card, of which you keep one side. Odd levels raise your attributes.',
    ],
    [
      'Round 1 is level 1, and the highest is 10. Ability cards come at levels 2, 4, 6 and 8, and their sides are chosen openly, in turn order.',
      'A hero starts with 1 attack, 2 mana and no armor. Levels 3, 5, 7 and 9 each add 1 mana, and 1 attack or armor. A gain raises the current value too.',
    ],
  ),
  entry(
    'Heroes',
    'Mana',
    ['Spells and active abilities cost mana. What you spend comes back at the start of your turn.'],
    ['No spell is free, and no effect gives its own cost back.'],
  ),
  entry(
    'Heroes',
    'Armor and damage',
    [
      'Attacks deal physical damage, which armor reduces. Armor does nothing against magic damage. All damage adds up from turn to turn, and tokens show it.',
    ],
    [
      'Armor is spent point for point, and refills at the start of your turn.',
      'Spells and abilities deal magic damage, unless they say otherwise.',
      'Healing never passes the maximum.',
    ],
  ),
  entry(
    'Cards',
    'The level budget',
    ['Companions and equipment have a level. The levels that you play in one turn may add up to your hero’s.'],
    [
      'Spells do not count. The budget is fresh on every turn, so a Swift companion played on an enemy’s turn spends that turn’s.',
    ],
  ),
  entry(
    'Cards',
    'Companions',
    [
      'A companion attacks and defends, and goes to the graveyard when it has no health. It can attack on the turn that it is played.',
    ],
    ['It is on the table, and can be targeted, while its arrival ability waits. That ability fails if it has gone.'],
  ),
  entry(
    'Cards',
    'Equipment',
    ['Weapons, armor and accessories give your hero attributes and abilities.'],
    ['You have one of each kind, and a new one discards the old.'],
  ),
  entry(
    'Cards',
    'Spells',
    ['A quick-cast spell can be played on anybody’s turn. A buff goes on a companion and stays with it.'],
    ['Other spells, and buffs, are played on your own turn with nothing waiting. A buff leaves with its companion.'],
  ),
  entry(
    'Cards',
    'Active abilities',
    ['The words before a colon are an ability’s cost. It can be used on anybody’s turn.'],
    ['Use it whenever you hold priority, as often as you pay. A free one works once a turn.'],
  ),
  entry(
    'Cards',
    'Keywords',
    [
      'Swift: the companion may be played as a response. Piercing: its attacks ignore defenders. Arcane: its attacks deal magic damage. Lifesteal: the damage of its attacks heals your hero.',
    ],
    ['These four keywords are ours.'],
  ),
  entry(
    'Combat',
    'Attacks',
    [
      'Your hero and companions attack one at a time, at any enemy hero or companion, which does not strike back. An attack fails if its attacker dies in response.',
    ],
    ['Each attacks once, on your own turn. With no attack it cannot.'],
  ),
  entry(
    'Combat',
    'Defenders',
    [
      'As your turn ends, each companion may defend your hero or another companion. It takes its health off the damage and is not hurt itself. Several add up, and a defender cannot be defended.',
    ],
    [
      'It shields by its current health against every attack, and against attacks only, until you next set defenders.',
      'Defenders count first, then armor, then health.',
    ],
  ),
  entry(
    'Responses',
    'The stack',
    ['Cards, attacks and abilities wait, so that others can respond. The latest one happens first.'],
    [
      'Priority goes clockwise from the player who acted, who has it last. When all pass, the top action resolves and priority goes round again. There is one more chance before each turn ends.',
      'An action whose target has gone, or a spell that is destroyed, does nothing and refunds nothing.',
    ],
  ),
  entry(
    'Responses',
    'Stops',
    [
      'You choose where the game stops to ask you. Everywhere else it passes for you, whatever you hold, so a quick pass tells the others nothing. An attack on you always stops it.',
    ],
    ['Stops are ours.'],
  ),
];
