// Standing answers: a player settles a routine question once, and is not asked again.

/** `always` takes the suggested answer, `never` declines. */
export const STANDING_MODES = ['ask', 'always', 'never'] as const;
export type StandingMode = (typeof STANDING_MODES)[number];

interface Routine {
  /** What `always` does, in a player's words. */
  always: string;
  initial: StandingMode;
}

const TOPICS = {
  Supremacy: { always: 'Go first when the choice is mine', initial: 'ask' },
  'Command Abilities': {
    always: 'Rallying Cry near a fight or Broken friends, otherwise Press Forward',
    initial: 'ask',
  },
  Duels: { always: 'Accept Duels, and stand at the nearest spot', initial: 'ask' },
  Incantations: { always: 'Cast an Incantation whenever one is possible', initial: 'ask' },
  'Split Hits': { always: 'Keep the lowest Hits of a split Clash', initial: 'ask' },
  'Order of Effects': { always: 'Take effects that happen together as they come', initial: 'always' },
  Regeneration: { always: 'Heal on every Activation', initial: 'always' },
  Bravery: { always: 'Rally on every Activation', initial: 'always' },
  'Aura of Death': { always: 'Hit Engaged enemies on every Activation', initial: 'always' },
  Burnout: { always: 'Burn out whenever a Clash is ordered or at hand', initial: 'ask' },
  Blessed: { always: 'Re-roll the highest die if it shows 4 or more', initial: 'ask' },
  Bodyguard: { always: 'Take as many Wounds as the Bodyguard can', initial: 'ask' },
  Bastion: { always: 'Refuse to be Driven Back', initial: 'ask' },
  'Counter-Attack': { always: 'Drive the attacker Back', initial: 'ask' },
  Flank: { always: 'Slip round to the far side of the enemy', initial: 'ask' },
  Juggernaut: { always: 'Drive Back every enemy that it can', initial: 'ask' },
  Overrun: { always: 'Move towards the nearest enemy', initial: 'ask' },
  Unyielding: { always: 'Follow the enemy that was Driven Back', initial: 'ask' },
} as const satisfies Record<string, Routine>;

export type Topic = keyof typeof TOPICS;
export const ROUTINES: Record<Topic, Routine> = TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

/** Only what the player has set; read it with `standingMode`. */
export type StandingAnswers = Partial<Record<Topic, StandingMode>>;

export function standingMode(answers: StandingAnswers, topic: Topic): StandingMode {
  return answers[topic] ?? ROUTINES[topic].initial;
}
