// What the table, the plans and the bots may ask of a Board. The rules ask the very same functions.
export { type Outnumbering } from './attack/outnumbering';
export * from './attack/sight-lines';
export { clashTargets, volleyTargets } from './attack/targets';
export { correctionProblem, hasStatus } from './corrections/check';
export { describeCorrection } from './corrections/describe';
export * from './geometry/engagement';
export * from './geometry/ground';
export * from './geometry/shapes';
export { hasSight } from './geometry/sight';
export * from './magic/spells';
export { approach, candidateMoves, climbSpots, moveToward } from './movement/candidates';
export { checkMove, endOf, type MovePreview, routeOf } from './movement/check-move';
export { pathwayExit } from './movement/heights';
export { previewMove } from './movement/preview';
export { nextMoveKind, reachOf, type Threat, threatOf } from './movement/reach';
export { nearestFreeSpots, nudged, spotProblem } from './movement/spots';
export * from './odds/attack-odds';
export { duelTargets } from './round/duels';
export * from './round/legal-actions';
export { boardAfter, ordersProblem, type Rehearsal } from './round/rehearsal';
export { unusedCards } from './round/turn-steps';
export * from './special-rules/notation';
export * from './special-rules/read-rule';
export type { DerivedStat, Permission, Rule } from './special-rules/rule';
export { permittedBy, ruleNamed, rulesOf, SPECIAL_RULES } from './special-rules/rulebook';
export { actionsLeft, actsBroken, isActive } from './warrior/activation';
export {
  commands,
  cowedBy,
  inspiration,
  isAimed,
  remainingWounds,
  statOf,
  volleyRange,
  woundLimit,
} from './warrior/stats';
