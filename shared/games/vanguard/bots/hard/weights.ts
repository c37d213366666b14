// What things are worth to the hard bot, in thousands of shield. They were tuned by playing games.

export const WORTH = {
  /** The first to the fifth point of damage, and the sixth as an attacker sees it. */
  damage1: 4.7,
  damage2: 6.2,
  damage3: 10.1,
  damage4: 11.8,
  damage5: 10.6,
  damage6: 30,

  /** In hand. */
  smallShield: 5.5,
  largeShield: 9,
  noShield: 2.9,
  sentinel: 11.7,
  onlyRide: 25,
  unseenCard: 6.3,
  /** More for a card that an empty circle is waiting for. */
  wantedBooster: 1.9,
  wantedAttacker: 3.3,

  /** On a rear-guard circle: any unit, each 1000 of power above 5000, and more for Intercept. */
  unit: 0.18,
  unitPower: 0.66,
  intercept: 3.6,
  /** What is lost by intercepting, besides the shield, with and without a spare attacker in hand. */
  replaceableInterceptor: 3,
  lastInterceptor: 5.5,

  /** A rear-guard's attack that can hit only a rear-guard, one that can hit the vanguard, and each 5000 more. */
  nearMiss: 2.3,
  reach: 8.7,
  rearStep: 3.3,
  vanguardStep: 2.5,
  /** An attack in each later turn, against one now. */
  later: 1.13,
  /** Each 1000 of power, so that the weakest unit that will do is the one called. */
  thrift: 0.05,
  boosterInFront: 1.9,

  /** What a called card's shield counts for: as a rule, before grade 3, and with the other side at 4 and 5 damage. */
  calling: 0.77,
  callingEarly: 0.63,
  callingAtFour: 0.96,
  callingAtFive: 0.59,
  /** How much more it counts for each 10000 that the hand is short of its reserve, which grows with damage. */
  shortage: 0.33,
  reserve: 10.4,
  reservePerDamage: 5,

  /** Attacking a rear-guard: the share of its worth that is gained whatever its guard costs, and a lean towards it. */
  unguarded: 0.33,
  rearTarget: 1.18,
  rearTargetEarly: 0.48,
  rearTargetLate: -3.5,
  /** Reasons for a rear-guard to attack before the vanguard. */
  lead: -1.09,
  leadOfTwo: 3.6,
  leadOnRear: -0.26,
  leadToStand: 1.5,

  /** Halves of a trigger that go to a rear-guard. */
  passedCritical: 4.7,
  gamble: 0.43,

  counterBlast: 0.6,
  soul: 0.4,
  stand: 6,
  ridePower: 0.58,
  vanguardAbility: 0.7,
  rideAgain: 2.3,

  /** The lead of the player about to move, and the lead that makes the odds of winning e to 1. */
  tempo: 10.8,
  spread: 22.6,
};

/** The share of a deck that is triggers, of triggers that are Critical, and of a deck that is Heal triggers. */
export const ODDS = { trigger: 0.32, critical: 0.45, heal: 0.08 };
