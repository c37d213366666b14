// The normal bot. It looks one Activation ahead, and weighs the harm that it can do against the ground that it can hold.
import type { Bot } from '../../../engine/game';
import { pick } from '../../../engine/random';
import { best, sum } from '../../../engine/value';
import { pointsOfWarrior } from '../plans/worth';
import { attackOdds, commands, isEngaged, remainingWounds, spellsOf } from '../queries';
import type { TacticId } from '../scenarios/types';
import {
  type Answer,
  type BattleDecision,
  type Board,
  fighters,
  type FirstBlood,
  type Side,
  sideOfSeat,
  type Warrior,
  warriorOf,
  type WarriorId,
} from '../types';
import { chooseOrders } from './activation';
import { spellWorth } from './spells';

/** The best first. It makes no use of those that are left out, and takes them last. */
const TACTIC_RANKING: TacticId[] = [
  'siegecraft',
  'warded',
  'bloodthirsty',
  'forward-deployment',
  'impetus',
  'seize-the-day',
  'heroism',
  'empower',
  'implacable',
  'desperation',
  'test-of-honor',
  'incursion',
  'relief-force',
  'enmity',
  'pilfer',
];

function tacticWorth(board: Board, side: Side, tactic: TacticId): number {
  const casts = board.warriors.some((warrior) => warrior.side === side && spellsOf(board, warrior).length > 0);
  const rank = TACTIC_RANKING.indexOf(tactic);
  return rank < 0 || (tactic === 'empower' && !casts) ? 0 : TACTIC_RANKING.length - rank;
}

/** The share of its enemy's Wounds that one Clash takes. */
function duelPace(board: Board, one: Warrior, other: Warrior): number {
  return attackOdds(board, one, other, 'clash').expectedWounds / Math.max(1, remainingWounds(board, other));
}

function abilityWorth(board: Board, answer: Answer): number {
  if (answer.kind === 'spell') return spellWorth(board, warriorOf(board, answer.warrior), answer.spell, answer.target);
  if (answer.kind !== 'ability') return 0;
  const character = warriorOf(board, answer.warrior);
  const friends = fighters(board, character.side).filter((friend) => commands(board, character, friend));
  switch (answer.ability) {
    case 'Duel': {
      const rival = warriorOf(board, answer.target ?? character.id);
      const edge = duelPace(board, character, rival) - duelPace(board, rival, character);
      return edge * pointsOfWarrior(board, rival) * (board.scenario.encounter === 'conquest-of-champions' ? 1.5 : 1);
    }
    case 'Rallying Cry':
      return sum(friends, (friend) =>
        friend.broken ? 5 + 0.3 * pointsOfWarrior(board, friend) : Number(isEngaged(board, friend)),
      );
    case 'Press Forward':
      return 0.1 + sum(friends, (friend) => (isEngaged(board, friend) ? 0 : 1 / board.round));
  }
}

/** The Wound that Burnout costs is cheap while it forces no Resolve test. */
function canBurn(board: Board, id: WarriorId | null): boolean {
  return id !== null && remainingWounds(board, warriorOf(board, id)) > 1;
}

function bestOption({ options, default: fallback }: BattleDecision, worth: (answer: Answer) => number): Answer {
  return best(options, ({ answer }) => worth(answer))?.answer ?? fallback;
}

export const normalBot: Bot<FirstBlood> = {
  choose(view, decision, random) {
    const { detail, options, seat } = decision;
    switch (detail.kind) {
      case 'orders':
        return chooseOrders(view, detail.cards);
      case 'ability':
        return bestOption(decision, (answer) => abilityWorth(view, answer));
      case 'tactic':
        return bestOption(decision, (answer) =>
          answer.kind === 'tactic' ? tacticWorth(view, sideOfSeat(seat), answer.tactic) : 0,
        );
      case 'choice':
        return detail.topic === 'Burnout' && !canBurn(view, detail.warrior) ? { kind: 'decline' } : decision.default;
      case 'draft':
        return pick(options, random).answer;
      default:
        // The rules suggest a sensible answer to everything else, deployment included.
        return options.find(({ answer }) => answer.kind === 'deploy-all')?.answer ?? decision.default;
    }
  },
};
