// What the ladder plays. `effort` is the share of its budget that the hard bot gets.
export const LADDER = {
  'first-blood': { games: 100, effort: 0.1, options: { points: '500' } },

  vanguard: { games: 200, effort: 0.03, options: {} },

  firmament: { games: 200, effort: 0.015, options: {} },

  hero: { games: 200, effort: 0.005, options: {} },
};

/** The share of games that the first level must win. A draw is not a win. */
export const AIMS = { 'normal:random': 0.9, 'normal:easy': 0.65, 'hard:normal': 0.6 };
