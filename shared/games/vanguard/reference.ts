// The rules as the reference screen shows them.

import type { ReferenceEntry } from '../../engine/game';

function section(name: string, entries: Omit<ReferenceEntry, 'section'>[]): ReferenceEntry[] {
  return entries.map((entry) => ({ ...entry, section: name }));
}

export const reference: ReferenceEntry[] = [
  ...section('The game', [
    {
      id: 'winning',
      title: 'Winning',
      text: [
        'You lose with six cards in your damage zone, or with none in your deck. Both are tested at every check timing. If both players lose at once, the game is a draw.',
      ],
      ours: [
        'Three hundred abilities in a row, with no chance for anybody to decline one, count as a loop that nobody can stop: a draw.',
      ],
    },
    {
      id: 'deck',
      title: 'The deck',
      text: [
        'A deck is exactly 50 cards, the first vanguard among them, with at most four of one name. Exactly 16 are triggers, at most four of those Heal. At most four are Sentinels. Clans may be mixed.',
      ],
    },
    {
      id: 'zones',
      title: 'Zones',
      text: [
        'You have six circles in two rows. The front center holds your vanguard, with its soul beneath it; the other five hold one rear-guard each. Your left column faces your opponent’s right.',
        'Guardians stand on the guardian circle for one battle. A checked card waits in the trigger zone. Spent cards go to the drop zone, and hits on your vanguard fill your damage zone.',
        'Hands and decks are hidden, though their sizes are not. Anybody may read the soul, the drop zone and the damage, face down or not.',
      ],
    },
    {
      id: 'setup',
      title: 'Setting up',
      text: [
        'Each player puts a grade 0 face down as the first vanguard, shuffles and draws five. Who starts is random.',
        'Once, you may put any of those cards back, shuffle, and draw up to five again. Then both vanguards turn face up. There is no hand limit.',
      ],
      ours: ['Both players take their mulligan at the same time.'],
    },
  ]),
  ...section('A turn', [
    {
      id: 'stand-and-draw',
      title: 'Stand and draw',
      text: ['Stand your resting units, then draw a card. The starting player draws on the first turn too.'],
    },
    {
      id: 'ride',
      title: 'Ride',
      text: [
        'Once a turn you may put a card from your hand on your vanguard, if it is the same grade or one higher. The old vanguard joins the soul.',
      ],
    },
    {
      id: 'main-phase',
      title: 'Main phase',
      text: [
        'Call cards from your hand to rear-guard circles, up to your vanguard’s grade. A unit already there is retired.',
        'Move or swap rear-guards within the left or right column, as often as you like. They stay standing or resting, and keep their bonuses.',
        'Use ACT abilities as often as you can pay for them.',
      ],
    },
    {
      id: 'attack',
      title: 'Attack and boost',
      text: [
        'Rest a standing front-row unit and name a unit in your opponent’s front row. A grade 0 or 1 directly behind may rest to boost, adding whatever power it has for as long as it stays there.',
        'The starting player cannot attack on the first turn. Once you go to battle, the main phase is over.',
      ],
      ours: ['When no attack is left, the turn ends by itself.'],
    },
    {
      id: 'guard',
      title: 'Guard and intercept',
      text: [
        'The defender adds guardians one at a time. A card from the hand needs a shield, even one of 0, and a grade no higher than the vanguard’s.',
        'A front-row grade 2 rear-guard may intercept, standing or resting, unless it is the unit under attack.',
      ],
      ours: ['The defender is always asked, even with nothing to guard with, so that the pause gives nothing away.'],
    },
    {
      id: 'drive-check',
      title: 'Drive check and Twin Drive',
      text: [
        'An attacking vanguard reveals the top card of its deck, resolves any trigger, and takes the card into the hand, whatever it attacks. A grade 3 has Twin Drive and does this twice, one check after the other.',
      ],
    },
    {
      id: 'damage',
      title: 'Hits and damage',
      text: [
        'The attack hits if its power is at least the target’s power plus the guardians’ shields. It misses if either unit has left its circle.',
        'A vanguard that is hit takes one damage check for each point of the attacker’s critical, one at a time. A rear-guard that is hit is retired, as are all guardians. Then "when it hits" abilities resolve.',
      ],
    },
    {
      id: 'triggers',
      title: 'Triggers',
      text: [
        'A trigger works in a drive or damage check if you have a vanguard or rear-guard of its clan, and then it must be used. One of your units gets +5000 power until the turn ends, and the trigger does one more thing. You order the two.',
        'Critical: one of your units gets +1 critical until the turn ends. Draw: draw a card. Stand: stand one of your rear-guards. Heal: if you have at least as much damage as your opponent, put one into the drop zone. The card being checked is not damage yet.',
      ],
      ours: [
        'The power is asked for first, with a button to take the other half first. With only one unit, it gets the power unasked.',
      ],
    },
  ]),
  ...section('Abilities', [
    {
      id: 'abilities',
      title: 'AUTO, ACT and CONT',
      text: [
        'An AUTO is set off by an event and waits for the next check timing; its "if" is tested and its cost paid then. An ACT is used in your main phase. A CONT applies for as long as its card is in the zone named.',
        'A cost is paid whole or not at all. An effect does as much as it can. A card that changes zone loses its bonuses.',
      ],
      ours: [
        'An AUTO that works from the hand is offered once for each event, however many copies you hold. You are asked even if you hold none, so that your opponent cannot tell.',
        'A vanguard leaves its circle only by being ridden.',
      ],
    },
    {
      id: 'check-timing',
      title: 'Check timing',
      text: [
        'There is no stack. Losses are tested; then the turn player resolves one of their waiting AUTO abilities, and it starts over. When they have none left, the other player does the same.',
      ],
      ours: ['A plain bonus resolves first without a question. You order the rest.'],
    },
    {
      id: 'costs',
      title: 'Counter Blast, Soul Blast and Soul Charge',
      text: [
        'Counter Blast turns that many face-up damage face down; they still count as damage. Soul Blast puts that many cards from the soul into the drop zone. Soul Charge puts that many from the top of the deck into the soul.',
      ],
      ours: [
        'Damage is turned and healed without a question, face-down cards healed first, unless your deck has a card that takes cards out of the damage zone.',
      ],
    },
    {
      id: 'sentinel',
      title: 'Sentinel',
      text: [
        'When a Sentinel guards, you may discard a card of its clan. If you do, a unit of that clan cannot be hit in this battle. Drive checks still happen.',
      ],
    },
    {
      id: 'keywords',
      title: 'Limit Break, Forerunner, Restraint and Lord',
      text: [
        'A Limit Break ability works only while you have at least that much damage. A Forerunner may be called when a unit of its clan rides it. A unit with Restraint cannot attack. A Lord cannot attack while you have a unit of another clan.',
      ],
    },
    {
      id: 'superior',
      title: 'Superior ride and call',
      text: ['A ride or call made by an ability ignores grades and the limit of one ride a turn.'],
    },
    {
      id: 'manual',
      title: 'Manual text',
      text: [
        'An ability that the table cannot enforce in full is not enforced at all. It is marked on its card, and the log reminds you when its moment comes, if that much can be read.',
      ],
    },
  ]),
];
