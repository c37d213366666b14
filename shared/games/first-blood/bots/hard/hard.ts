// The hard bot. It gives each Warrior the order with the best forecast, and picks its cards, Command Abilities and
// Duels by playing on from each choice in worlds sampled from its view.
import type { Bot } from '../../../../engine/game';
import type { Random } from '../../../../engine/random';
import { bestBySearch } from '../../../../engine/search';
import { equal, must, sum } from '../../../../engine/value';
import { DECLINE } from '../../choice';
import { spellNamed, spellsOf, unusedCards } from '../../queries';
import { firstBloodRules } from '../../rules';
import {
  type Answer,
  type BattleDecision,
  type Board,
  cardById,
  type CardId,
  fighters,
  fightersOfCard,
  type FirstBlood,
  opponentOf,
  type Side,
  sideOfSeat,
  type State,
  type View,
  warriorOf,
} from '../../types';
import { ordersOfCard } from '../card-orders';
import { normalBot } from '../normal';
import { blowTable, type BlowTable } from './blows';
import { Forecast } from './forecast';
import { type Breadth, orderFor } from './orders';
import { imagine, stackAt } from './worlds';

/** The decisions that are played to pick a card, at full effort. */
const WORK = 1400;
/** A Command Phase rolls few dice, so a few worlds settle it. */
const COMMAND_WORK = 60;
/** With more Warriors than this on the table each decision costs more, and the effort is cut to match. */
const USUAL_CROWD = 30;
/** A forecast pairs every Warrior with every enemy, which beyond this many takes too long. */
const LARGEST_CROWD = 200;
const MOST_CARDS = 3;
/** With fewer worlds luck would decide, and more would change nothing. */
const WORLDS = { fewest: 5, most: 40 };
/** The share of its worth that a Warrior saves by waiting, where an enemy has yet to move near it and where none has. */
const WAITING = { near: 0.1, far: 0.02 };
/** A win counts as this many Victory Points, however narrow. */
const A_WIN = 3;

interface Thinking {
  view: View;
  decision: BattleDecision;
  side: Side;
  table: BlowTable;
  random: Random;
  effort: number;
}

function breadthAt(effort: number): Breadth {
  return effort >= 0.3 ? { directions: 16, rehearsed: 12 } : { directions: 8, rehearsed: 4 };
}

function worthOf(state: State, { side, table }: Thinking): number {
  if (!state.result) return new Forecast(state, side, table).lead();
  const lead = state.score[side] - state.score[opponentOf(side)];
  return A_WIN * Math.sign(lead) + lead / 10;
}

/** Both sides play on as the normal bot would, while `goesOn`. */
function search(thinking: Thinking, candidates: Answer[], work: number, goesOn: (state: State) => boolean): Answer {
  const { view, decision, random } = thinking;
  const stack = must(stackAt(view, decision));
  return bestBySearch<FirstBlood>(
    {
      rules: firstBloodRules,
      seat: decision.seat,
      candidates,
      work,
      imagine: (chance) => imagine(view, stack, chance),
      policy: (state, next, whim) => (goesOn(state) ? normalBot.choose(state, next, whim) : null),
      worth: (state) => worthOf(state, thinking),
      caution: 1.5,
    },
    random,
  );
}

/** The best first, each against the enemy's best card in reply. Going early wins blows; waiting shows where the enemy goes. */
function rankedCards({ view, side, table }: Thinking, cards: readonly CardId[]): CardId[] {
  const forecast = new Forecast(view, side, table);
  const replies = unusedCards(view, opponentOf(side)).map(({ id }) => id);
  const leadAfter = (...first: CardId[]): number => {
    forecast.beginWith(first);
    return forecast.lead();
  };
  const haste = (card: CardId): number =>
    sum(fightersOfCard(view, cardById(view, card)), ({ id }) => {
      const { pinned, foes, worth, price, stride } = forecast.figure(id);
      const near = foes.some(({ foe, gap }) => foe.ready && gap < stride + foe.stride);
      return pinned > 0 ? 0 : (worth + price) * (near ? WAITING.near : WAITING.far);
    });
  const losses = cards.map(haste);
  return cards
    .map((card, index) => {
      const lead = Math.min(leadAfter(card), ...replies.map((reply) => leadAfter(card, reply)));
      return { card, worth: lead - must(losses[index]) };
    })
    .sort((one, other) => other.worth - one.worth)
    .map(({ card }) => card);
}

function chooseCard(thinking: Thinking, cards: readonly CardId[]): CardId {
  if (cards.length === 1) return must(cards[0]);
  const { view, effort } = thinking;
  const ranked = rankedCards(thinking, cards).slice(0, MOST_CARDS);
  // A playout runs to the end of the Round, at about a decision for each Warrior that has yet to act.
  const aWorld = ranked.length * fighters(view).filter(({ activated }) => !activated).length;
  if (WORK * effort < WORLDS.fewest * aWorld) return must(ranked[0]);
  const work = Math.min(WORK * effort, WORLDS.most * aWorld);
  const candidates = ranked.map((card): Answer => ({ kind: 'card', card }));
  const inRound = ({ round, phase }: State): boolean => round === view.round || phase === 'supremacy';
  return must(ranked[candidates.indexOf(search(thinking, candidates, work, inRound))]);
}

/** One Character's ability, or the answer to a challenge. */
function chooseCommand(thinking: Thinking, usual: Answer): Answer {
  const user = (answer: Answer): number | null => ('warrior' in answer ? answer.warrior : null);
  const others = thinking.decision.options
    .map(({ answer }) => answer)
    .filter((answer) => user(answer) === user(usual) && !equal(answer, usual));
  return search(thinking, [usual, ...others], COMMAND_WORK * thinking.effort, ({ phase }) => phase === 'command');
}

/** Whether an Incantation would leave a caster that has yet to act short of Essence for its own attack. */
function starves(board: Board, incantation: Answer): boolean {
  if (incantation.kind !== 'spell') return false;
  const caster = warriorOf(board, incantation.warrior);
  const left = caster.essence - must(spellNamed(board, caster, incantation.spell)).cost;
  const attacks = spellsOf(board, caster).filter(({ kind, target }) => kind === 'action' && target === 'enemy');
  return !caster.activated && attacks.some(({ cost }) => cost <= caster.essence && cost > left);
}

export const hardBot: Bot<FirstBlood> = {
  choose(view, decision, random, share = 1) {
    const { detail, seat } = decision;
    const crowd = fighters(view).length;
    if (crowd > LARGEST_CROWD) return normalBot.choose(view, decision, random);
    const effort = share * Math.min(1, USUAL_CROWD / crowd);
    const thinking = { view, decision, side: sideOfSeat(seat), table: blowTable(view), random, effort };
    if (detail.kind === 'orders') {
      const card = chooseCard(thinking, detail.cards);
      return ordersOfCard(view, card, (board, warrior) => orderFor(board, warrior, thinking.table, breadthAt(effort)));
    }
    const usual = normalBot.choose(view, decision, random);
    if (stackAt(view, decision)) return chooseCommand(thinking, usual);
    return detail.kind === 'choice' && detail.topic === 'Incantations' && starves(view, usual) ? DECLINE : usual;
  },
};
