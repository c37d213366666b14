/** An answer or command that the rules do not allow. Its message says why, in a player's words. */
export class Refusal extends Error {}

/** The host restores the state afterwards, so a rule may refuse after it has begun to change things. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}
