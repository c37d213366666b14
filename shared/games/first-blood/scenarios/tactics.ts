// The eighteen Tactics. Those that act in battle hook in as a Special Rule does; the rest change set-up or scoring.
import { engagedEnemies } from '../geometry/engagement';
import { gapBetween } from '../geometry/shapes';
import { inches, within } from '../geometry/units';
import {
  type Board,
  cardById,
  cardOf,
  isFighting,
  isTarget,
  ownRules,
  upgradesOf,
  type Warrior,
  warriorOf,
} from '../model/board';
import type { Side } from '../model/ids';
import { injuredStats } from '../model/profile';
import type { Rule } from '../special-rules/rule';
import { isCarrier, isInSite } from './presence';
import type { TacticId } from './types';

export interface Tactic {
  name: string;
  text: string;
  /** Every Warrior and Target of the side has these. */
  hooks?: Omit<Rule, 'name' | 'reminder'>;
  /** What it changes outside the hooks of a Warrior. */
  grants?: Boon;
}

export type Boon =
  | 'wardsOffTargets'
  | 'seesEnemyCards'
  | 'shiftsOneCard'
  | 'crowdsEnemyCards'
  | 'meetsAtCentre'
  | 'deploysForward'
  | 'holdsCardBack'
  | 'picksEnemyCard';

/** Read from its sources, because the rulebook that derives stats holds these very records. */
function commandRange(board: Board, warrior: Warrior): number {
  const { profile } = cardOf(board, warrior);
  let range = (warrior.injured ? injuredStats(profile) : profile.stats).commandRange;
  for (const { stats } of upgradesOf(board, warrior)) range += stats?.commandRange ?? 0;
  for (const { warrior: holder, grant } of board.effects) {
    if (holder === warrior.id && grant.kind === 'stat' && grant.stat === 'commandRange') range += grant.amount;
  }
  return inches(range);
}

function isCaster(board: Board, warrior: Warrior): boolean {
  return ownRules(board, warrior).some(({ name }) => name === 'Spellcaster');
}

function watchesDuel(board: Board, self: Warrior): boolean {
  return board.duels.some(({ challenger, challenged }) => {
    const first = warriorOf(board, challenger);
    const hero = first.side === self.side ? first : warriorOf(board, challenged);
    return hero.id !== self.id && isFighting(hero) && within(gapBetween(hero, self), commandRange(board, hero));
  });
}

/** Before a side has picked a card, each of its cards would be the first. */
function actsFirst(board: Board, self: Warrior): boolean {
  const first = board.usedCards.find((card) => cardById(board, card).side === self.side);
  return first === undefined || first === self.card;
}

export const TACTICS: Record<TacticId, Tactic> = {
  'test-of-honor': {
    name: 'Test of Honor',
    text: 'An enemy Character in a Critical Site cannot decline your Duels.',
    hooks: { permits: { compelsDuel: ({ board }, other) => other !== undefined && isInSite(board, other) } },
  },
  pilfer: {
    name: 'Pilfer',
    text: 'While it carries an Artefact, a Warrior of yours may Reposition its full March.',
    hooks: { permits: { repositionsFully: ({ board, self }) => isCarrier(board, self) } },
  },
  warded: {
    name: 'Warded',
    text: 'Your Warriors suffer no Hit for being Engaged with a Battlefield Target.',
    grants: 'wardsOffTargets',
  },
  empower: {
    name: 'Empower',
    text: 'Your Spellcasters attune at +1 while in the Critical Site or carrying an Artefact.',
    hooks: {
      stats: {
        attunement: ({ board, self }) =>
          isCaster(board, self) && (isCarrier(board, self) || isInSite(board, self)) ? 1 : 0,
      },
    },
  },
  implacable: {
    name: 'Implacable',
    text: 'Your Warriors may refuse to be Driven Back while Engaged with the carrier of an Artefact.',
    hooks: {
      permits: {
        refusesDrivenBack: ({ board, self }) => engagedEnemies(board, self).some((enemy) => isCarrier(board, enemy)),
      },
    },
  },
  siegecraft: {
    name: 'Siegecraft',
    text: 'You re-roll Attack 6s against Battlefield Targets, and your own Targets re-roll Block 6s.',
    hooks: {
      attacking: { when: ({ target }) => isTarget(target), attackRoll: { rerolls: 6 } },
      defending: { when: ({ self }) => isTarget(self) && !self.neutral, blockRoll: { rerolls: 6 } },
    },
  },
  'surprise-attack': {
    name: 'Surprise Attack',
    text: 'The enemy places every Command Card face up.',
    grants: 'seesEnemyCards',
  },
  'fog-of-war': {
    name: 'Fog of War',
    text: 'Before any card is revealed, you may move one of yours to another place in your zone.',
    grants: 'shiftsOneCard',
  },
  'seize-the-day': {
    name: 'Seize the Day',
    text: 'You have Supremacy in the first Round, without a roll.',
    hooks: { supremacy: { wins: ({ round }) => round === 1 } },
  },
  incursion: {
    name: 'Incursion',
    text: 'Your Command Cards need keep only 6" from enemy cards, not 9".',
    grants: 'crowdsEnemyCards',
  },
  enmity: {
    name: 'Enmity',
    text: 'Each side’s first card goes as near the centre as its zone allows, whatever the spacing. Those Warriors stay out of the enemy’s zone.',
    grants: 'meetsAtCentre',
  },
  'forward-deployment': {
    name: 'Forward Deployment',
    text: 'One of your cards may go in Neutral ground, more than 9" from the enemy’s zone.',
    grants: 'deploysForward',
  },
  bloodthirsty: {
    name: 'Bloodthirsty',
    text: 'The first card that you activate in each Round has +1 March.',
    hooks: { stats: { march: ({ board, self }) => (!isTarget(self) && actsFirst(board, self) ? 1 : 0) } },
  },
  impetus: {
    name: 'Impetus',
    text: 'You re-roll a 6 when rolling for Supremacy.',
    hooks: { supremacy: { rerolls: 6 } },
  },
  'relief-force': {
    name: 'Relief Force',
    text: 'Keep one card back in secret. It arrives in a Command Phase of your choice, by Round 6, at a Friendly or Neutral point on the table’s edge.',
    grants: 'holdsCardBack',
  },
  heroism: {
    name: 'Heroism',
    text: 'While one of your Characters fights a Duel, its other friends within its Command Range are Inspired.',
    hooks: { permits: { isInspired: ({ board, self }) => !isTarget(self) && watchesDuel(board, self) } },
  },
  scouted: {
    name: 'Scouted',
    text: 'You choose which card the enemy places first, and it goes face up.',
    grants: 'picksEnemyCard',
  },
  desperation: {
    name: 'Desperation',
    text: 'Being Broken neither stops nor ends your Characters’ Command Abilities.',
    hooks: { permits: { commandsWhileBroken: true } },
  },
};

export function hasBoon({ scenario }: Board, side: Side, boon: Boon): boolean {
  const tactic = scenario.tactics[side];
  return tactic !== null && TACTICS[tactic].grants === boon;
}
