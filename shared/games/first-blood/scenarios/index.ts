// What the table needs to draw a scenario, and to check a drag before it is sent.
export { cardSpacing, cardSpotProblem, edgePoint, reliefProblem, VANGUARD_REACH, vanguardProblem } from './card-spots';
export { chartRow } from './draft';
export { ENCOUNTERS } from './encounters';
export { MISSIONS } from './missions';
export { ARTEFACT_RADIUS, siteHolder, siteStrength } from './objectives';
export { endScores, liveScore, pointsOf } from './scoring';
export { TACTICS } from './tactics';
export { TERRITORIES } from './territories';
export type * from './types';
export { musterProblem, musterSpotProblem, suggestSpots } from './warrior-spots';
