// The six Encounters: a second way to score, whatever the Mission.
import {
  type Board,
  cardById,
  type CardId,
  fighters,
  isCharacter,
  opponentOf,
  type Side,
  SIDES,
  warriorOf,
} from '../types';
import { forMore, sideWithMore, slainThisRound } from './objectives';
import type { EncounterId, Score, TacticId } from './types';
import { touchesZone } from './zones';

export interface Encounter {
  name: string;
  text: string;
  tactic: TacticId;
  /** Each side marks an enemy card in the Command Phase. */
  marksCards?: true;
  roundScores?(board: Board): Score[];
  /** After the Round's other scores, given the totals that they make. */
  laterScores?(totals: readonly [number, number]): Score[];
  endScores?(board: Board): Score[];
}

function survives(board: Board, card: CardId): boolean {
  return cardById(board, card).warriors.some((id) => warriorOf(board, id).status !== 'slain');
}

function countCards(board: Board, side: Side, alive: boolean): number {
  return board.fixed.cards.filter((card) => card.side === side && survives(board, card.id) === alive).length;
}

function vendettas(board: Board): Score[] {
  return SIDES.flatMap((side) => {
    const [quarry, own] = [board.scenario.marks[side], board.scenario.marks[opponentOf(side)]];
    if (quarry === null || survives(board, quarry)) return [];
    const points = own !== null && survives(board, own) ? 2 : 1;
    return [{ side, points, reason: `settling the Vendetta with ${cardById(board, quarry).profile.name}` }];
  });
}

function scouting(board: Board, side: Side): Score[] {
  const enemy = opponentOf(side);
  const { zones } = board.scenario;
  const invaders = (of: Side): ReturnType<typeof fighters> =>
    fighters(board, of).filter(({ at, radius }) => touchesZone(zones[opponentOf(of)], at, radius));
  const scores: Score[] = [];
  if (invaders(enemy).length === 0) scores.push({ side, points: 1, reason: 'keeping the enemy out of its zone' });
  if (invaders(side).some((warrior) => isCharacter(board, warrior))) {
    scores.push({ side, points: 2, reason: 'a Character in the enemy’s zone' });
  }
  return scores;
}

export const ENCOUNTERS: Record<EncounterId, Encounter> = {
  'first-blood': {
    name: 'First Blood',
    text: '1 VP for the first kill of each Round.',
    tactic: 'bloodthirsty',
    roundScores: (board) =>
      slainThisRound(board)
        .slice(0, 1)
        .map(({ by }) => ({ side: by, points: 1, reason: 'the Round’s first kill' })),
  },
  vendetta: {
    name: 'Vendetta',
    text: 'Mark an enemy card in each Command Phase. 1 VP if it is wiped out in that Round, or 2 if your own marked card also survives.',
    tactic: 'impetus',
    marksCards: true,
    roundScores: vendettas,
  },
  'last-stand': {
    name: 'Last Stand',
    text: 'At the end, 2 VP for having more cards left, and 1 for having wiped out more.',
    tactic: 'relief-force',
    endScores: (board) => [
      ...forMore((side) => countCards(board, side, true), 2, 'having more cards left'),
      ...forMore((side) => countCards(board, opponentOf(side), false), 1, 'wiping out more cards'),
    ],
  },
  'conquest-of-champions': {
    name: 'Conquest of Champions',
    text: '1 VP for each kill in a Duel. At the end, 1 for having more Characters left.',
    tactic: 'heroism',
    roundScores: (board) =>
      slainThisRound(board)
        .filter(({ inDuel }) => inDuel)
        .map(({ by, victim }) => ({ side: by, points: 1, reason: `slaying ${victim.name} in a Duel` })),
    endScores: (board) =>
      forMore(
        (side) => fighters(board, side).filter((warrior) => isCharacter(board, warrior)).length,
        1,
        'having more Characters left',
      ),
  },
  reconnaissance: {
    name: 'Reconnaissance',
    text: 'At the end, 1 VP if no enemy is in your zone, and 2 if you have a Character in theirs.',
    tactic: 'scouted',
    endScores: (board) => SIDES.flatMap((side) => scouting(board, side)),
  },
  'turn-the-tide': {
    name: 'Turn the Tide',
    text: 'After each Victory Phase, the side that is behind gains 1 VP.',
    tactic: 'desperation',
    laterScores(totals) {
      const leader = sideWithMore((side) => totals[side]);
      return leader === null ? [] : [{ side: opponentOf(leader), points: 1, reason: 'being behind' }];
    },
  },
};

export function encounterOf({ scenario }: Board): Encounter | null {
  return scenario.encounter && ENCOUNTERS[scenario.encounter];
}
