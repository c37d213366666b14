// Proposals for the table: what one click or one drag would order.
export { type AttackPlan, attackPlan } from './attack-plan';
export { allAttack, formationMove } from './regiment';
