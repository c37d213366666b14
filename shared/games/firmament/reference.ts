// The rules in our own words. Nothing but the quick rules is published, so every finer ruling is ours.
import type { ReferenceEntry } from '../../engine/game';
import { entry } from '../../engine/reference';

export const reference: ReferenceEntry[] = [
  entry(
    'The game',
    'Winning',
    ['You lose when your hero has no HP left, or when you must draw and your deck is empty.'],
    ['If both heroes reach 0 together, the game is a draw.'],
  ),
  entry(
    'The game',
    'Decks and formats',
    ['You bring a hero and a deck. First Edition leaves Grimoire Pages out, and the full format allows them.'],
    ['A deck is 40 cards, with at most 4 copies of any one.'],
  ),
  entry(
    'The game',
    'The start',
    ['Each hero has its printed HP, and each player draws seven cards. Chance picks who starts.'],
    ['There is no mulligan and no hand limit.', 'Only the starting player skips a draw, on the first turn.'],
  ),
  entry(
    'The game',
    'Zones',
    [
      'Each side has a place for its hero, its resources, its Grimoire and its warriors. Fighting happens in the Vanguard, between them. Discarded cards lie face up.',
    ],
    [],
  ),
  entry('A turn', 'Begin Phase', ['Untap your cards, except any that an effect keeps tapped, and draw one.'], []),
  entry(
    'A turn',
    'Main Phase',
    [
      'Play a resource, summon warriors, play Grimoire Pages and use abilities, in any order. Then attack, or end your turn.',
    ],
    ['A warrior can attack on the turn that it is summoned.'],
  ),
  entry(
    'A turn',
    'End Phase',
    [
      'You may do whatever the Main Phase allows. Resources that you leave untapped can pay for Defense cards on the enemy’s turn.',
    ],
    ['Every warrior on the table heals fully, as the phase starts and again as it ends. Heroes never heal.'],
  ),
  entry(
    'Resources',
    'Playing a resource',
    ['Any card can be played upside down, as the mana or strength that is printed in its corner.'],
    ['You play one a turn, in your Main or End Phase. It is public, and can be tapped at once.'],
  ),
  entry(
    'Resources',
    'Paying',
    ['Tap resources to make what a card or ability costs. The table suggests which to tap, and you can change them.'],
    ['What you make beyond the cost stays until the phase ends.'],
  ),
  entry(
    'Resources',
    'Hero abilities',
    ['Each hero has an ability that works once a turn.'],
    [
      'It is used in your Main or End Phase. One that makes resources, like Aric’s, is used as part of any payment, even on the enemy’s turn.',
    ],
  ),
  entry(
    'Resources',
    'Grimoire Pages',
    ['A Page stays in your Grimoire and gives you a lasting power, or an ability to tap for.'],
    [
      'Arcane Amplification doubles resource cards only, and a second copy adds nothing.',
      'Fountain of Valor gives a hero of Pyrithia Ignis two resources, and you choose the kind of each.',
    ],
  ),
  entry(
    'Combat',
    'The seven steps',
    [
      '1. The attacker taps warriors to attack. 2. The attacker plays Attack cards. 3. The defender assigns blockers. 4. The defender plays Defense cards. 5. Damage is dealt. 6. The cards’ further effects happen. 7. Attack and Defense cards are discarded.',
    ],
    ['There is one combat a turn, and nobody responds outside these steps.'],
  ),
  entry(
    'Combat',
    'Attack cards',
    ['An Attack card is your hero’s own blow, played with or without warriors.'],
    [
      'It heads for the enemy hero, unless its text aims it at a warrior.',
      'A warrior may block it. That warrior takes the damage and deals none, and nothing spills over.',
    ],
  ),
  entry(
    'Combat',
    'Blocking',
    [
      'An untapped warrior can block, and several can block one attack. A blocked attack does nothing to the hero, unless its text lets it spill over.',
    ],
    [
      'A warrior blocks one attack.',
      'Attackers stay tapped until their owner’s next Begin Phase, so they cannot block in between.',
    ],
  ),
  entry(
    'Combat',
    'Several blockers',
    [
      'The attacker puts the blockers in order. Its damage destroys the first if it can, and the rest runs on to the next.',
    ],
    ['The attacker is destroyed only if one blocker’s power is at least its own. Blockers’ powers do not add up.'],
  ),
  entry(
    'Combat',
    'Defense cards',
    ['A Defense card takes its number off the damage of an attack.'],
    [
      'Each goes against one attack, and lowers its damage whoever would have taken it. Several add up, and a surplus is lost.',
    ],
  ),
  entry(
    'Combat',
    'Power and damage',
    ['A warrior deals damage equal to its power.'],
    [
      'Its health is its power too. Damage stays until the End Phase without weakening it, and destroys it on reaching its power.',
    ],
  ),
];
