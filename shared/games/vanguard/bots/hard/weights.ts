// What things are worth to the hard bot, in thousands of shield. Most were tuned on games against itself and `normal`.

export const WORTH = {
  /** Each point of damage. The sixth is as an attacker sees it: to a defender it is the game. */
  damage: [4.6, 6.8, 10.1, 11, 11.3, 30],

  /** In hand. */
  smallShield: 5.8,
  largeShield: 9,
  noShield: 3.6,
  sentinel: 11,
  onlyRide: 25,
  unseenCard: 6.3,
  /** More for a card that an empty circle is waiting for. */
  wanted: 2.3,

  /** On a rear-guard circle: any unit, each 1000 of power above 5000, and more for Intercept. */
  unit: 0.7,
  unitPower: 0.6,
  intercept: 5.1,
  /** What is lost by intercepting, besides the shield, with and without a spare attacker in hand. */
  replaceableInterceptor: 4.2,
  lastInterceptor: 6.4,

  /** An attack that just misses the vanguard, one that reaches it, and each further 5000. */
  nearMiss: 2.5,
  reach: 8.3,
  rearStep: 3.5,
  vanguardStep: 2.5,
  /** A column's attacks in later turns, against its attack in this one. */
  later: 1.2,
  /** Each 1000 of power, so that the weakest unit that will do is the one called. */
  thrift: 0.03,
  /** A grade 0 or 1 in the front row, which can move back and boost later. */
  boosterInFront: 2.4,
  /** Calling over a unit of its own, and calling a Sentinel. */
  replacing: 3,
  calledSentinel: 19,

  /** What a called card's shield counts for: as a rule, before grade 3, and with the other side at five damage. */
  calling: 0.7,
  callingEarly: 0.9,
  callingToFinish: 0.63,
  /** How much more it counts for each 10000 that the hand is short of its reserve, which grows with damage. */
  shortage: 0.27,
  reserve: 14,
  reservePerDamage: 5,

  /** Attacking a rear-guard: the chance that it is left unguarded, and a lean at grade 3 and at four damage. */
  unguarded: 0.4,
  rearTarget: 1.5,
  rearTargetLate: -4.6,
  /** For a rear-guard attacking before the vanguard: as a rule, as the weaker of two, at a rear-guard, to stand again. */
  lead: -1.7,
  leadOfTwo: 4,
  leadOnRear: 0.9,
  leadToStand: 2.1,

  /** A critical for a later attack, and the share of a hit that counts when it needs one more trigger. */
  passedCritical: 2.9,
  gamble: 0.4,

  /** A face-up damage, a card in the soul, and standing a unit. */
  counterBlast: 0.5,
  soul: 0.4,
  stand: 6,
  /** For a vanguard: each 1000 of power below grade 3, an ability of that circle alone, and riding the same grade. */
  ridePower: 0.75,
  vanguardAbility: 0.7,
  rideAgain: 1.5,

  /** The lead of the player about to move, and the lead that makes the odds of winning e to 1. */
  tempo: 13,
  spread: 21,
};

/** The share of a deck that is triggers, of triggers that are Critical, and of a deck that is Heal triggers. */
export const ODDS = { trigger: 0.32, critical: 0.45, heal: 0.08 };
