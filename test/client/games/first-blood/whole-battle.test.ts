// A player who points anywhere plays a whole battle. Whatever the table would send, the rules must take.
import { expect, test } from 'vitest';
import type { Battle } from '../../../../client/games/first-blood/battle';
import {
  allAttackOrders,
  attackDraft,
  beginDecision,
  draftToward,
  select,
} from '../../../../client/games/first-blood/hand/commands';
import { hand } from '../../../../client/games/first-blood/hand/hand';
import { offersOf } from '../../../../client/games/first-blood/hand/offers';
import { actorOf, intentOf, readyWarriors } from '../../../../client/games/first-blood/hand/situation';
import { nextShot } from '../../../../client/games/first-blood/scene/shots';
import { rewind } from '../../../../client/games/first-blood/show/rewind';
import { latestContest } from '../../../../client/games/first-blood/tray/contest';
import { pick, seededRandom, type Random } from '../../../../shared/engine/random';
import { copy } from '../../../../shared/engine/value';
import { FACTIONS } from '../../../../shared/games/first-blood/factions/factions';
import { enemiesOf } from '../../../../shared/games/first-blood/queries';
import { inches, type BattleEvent, type View } from '../../../../shared/games/first-blood/types';
import { beginBattle } from '../../../shared/games/first-blood/bots/bot-battle';

function anyAnswer(battle: Battle, random: Random) {
  const { board, decision } = battle;
  beginDecision(battle);
  if (readyWarriors(battle).length > 0) select(battle, pick(readyWarriors(battle), random));
  const { selected } = hand();
  const actor = actorOf(battle, selected);
  const centre = actor?.status === 'fighting' ? actor.at : { x: board.size / 2, y: board.size / 2 };
  const stray = () => random.below(inches(20)) - inches(10);
  const drafts = [
    hand().draft,
    draftToward(battle, { x: centre.x + stray(), y: centre.y + stray() }, random.below(4) === 0),
  ];
  if (actor && decision!.detail.kind === 'orders') {
    const enemies = enemiesOf(board, actor);
    const orders = allAttackOrders(battle, selected, null);
    if (enemies.length > 0) drafts.push(attackDraft(actor, pick(enemies, random)));
    if (orders.length > 0) drafts.push({ kind: 'all-attack', orders });
  }
  const intents = drafts.flatMap((draft) => intentOf(battle, draft, hand()) ?? []);
  expect(intents.filter(({ answer, problem }) => !answer && !problem)).toEqual([]);
  const answers = [...intents, ...offersOf(battle, selected)].flatMap(({ answer }) => answer ?? []);
  return answers.length > 0 ? pick(answers, random) : decision!.default;
}

/** Just after each roll, the tray holds exactly the dice that the log names. */
function checkTray(log: BattleEvent[]) {
  const roll = log.at(-1)!;
  const contest = latestContest(log);
  if (roll.kind !== 'roll') return;
  const faces = roll.secondary?.result ?? roll.faces;
  const dice = [...contest!.attack, ...contest!.block, ...contest!.resolve].filter(({ side }) => side === roll.side);
  expect(dice.slice(-faces.length).map(({ value }) => value)).toEqual(faces);
}

test('from the draft to a result, every answer is legal and the tray follows the log', () => {
  const lists = FACTIONS.slice(2, 4).map(({ warbands }) => warbands[500]);
  const sitting = beginBattle(lists, { table: '24' });
  const random = seededRandom(1);
  let before: View | undefined;
  let told = 0;
  while (!sitting.state.result) {
    const { decision, events } = sitting;
    const board = copy(sitting.rules.view(sitting.state, decision.seat));
    const battle = {
      board,
      decision: { ...decision, id: told },
      side: decision.seat,
      log: events,
      playing: null,
      shown: [],
      pending: [],
    } as unknown as Battle;
    for (let end = told + 1; end <= events.length; end++) checkTray(events.slice(0, end));
    if (before) expect(rewind(board, events.slice(told), before).score).toEqual(before.score);
    expect(nextShot(battle, null, null, 12).width).toBeGreaterThanOrEqual(12);
    [before, told] = [board, events.length];
    sitting.answer(anyAnswer(battle, random));
  }
  expect(sitting.events.filter(({ kind }) => kind === 'slain').length).toBeGreaterThan(0);
});
