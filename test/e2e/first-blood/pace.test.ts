import { expect, test } from 'vitest';
import { best } from '../../../shared/engine/value';
import { readStatText } from '../../../shared/games/first-blood/odds/stat-text';
import { along, around, distance, nextMoveKind, previewMove } from '../../../shared/games/first-blood/queries';
import {
  fighters,
  inches,
  ROUNDS,
  warriorOf,
  type BattleEvent,
  type Point,
  type Role,
  type View,
  type Warband,
  type Warrior,
} from '../../../shared/games/first-blood/types';
import { openHall } from '../harness';
import { General, SMALL_DESKTOP } from './general';

const MOST_GESTURES = 200;
const OPTIONS = {
  points: '500',
  table: '24',
  terrain: 'none',
  mission: 'seize-ground',
  territory: 'battleline',
  encounter: 'first-blood',
};

function entry(name: string, role: Role, count: number, points: number, stats: string) {
  return { profile: { ...readStatText(name, `M6 CR6 ${stats}`), role, points, pointsEach: 0 }, count };
}

/** Hard to kill, so that every card is still there to be played in the last Round. */
const WARBAND: Warband = {
  name: 'The Diehards',
  entries: [
    entry('Captain', 'Warlord', 1, 120, 'A3 C2 W6 R4 D4, Regeneration'),
    entry('Sergeant', 'Hero', 1, 80, 'A2 C2 W6 R4 D4, Blessed'),
    entry('Swords', 'Mainstay', 4, 150, 'A1 C1 W4 R4 D3, Shield'),
    entry('Bows', 'Mainstay', 4, 150, 'V1 A1 C1 W4 R4 D3, Barrage 1 (30")'),
  ],
};

function deedsByRound(view: View, events: BattleEvent[]) {
  const rounds: { moves: number; attacks: number }[] = [];
  for (const event of events) {
    if (event.kind === 'phase' && event.phase === 'supremacy') rounds.push({ moves: 0, attacks: 0 });
    if (!('warrior' in event) || event.warrior === null || warriorOf(view, event.warrior).side !== 0) continue;
    if (event.kind === 'moved' && (event.how === 'march' || event.how === 'reposition')) rounds.at(-1)!.moves++;
    if (event.kind === 'attack') rounds.at(-1)!.attacks++;
  }
  return rounds;
}

/** A spot an inch away that the Warrior can reach unharmed, with room to spare for an unsteady hand. */
function sidestep(view: View, warrior: Warrior) {
  const kind = nextMoveKind(view, warrior);
  const safe = (to: Point) => {
    const move = kind && previewMove(view, { warrior: warrior.id, kind }, to);
    return move && !move.problem && !move.breaks;
  };
  return around(warrior.at, inches(0.8), 8).find((to) => around(to, inches(0.1), 4).every(safe));
}

async function drag(general: General, view: View, warrior: Warrior, to: Point) {
  await general.carry(await general.pixelOf(view, warrior.at), await general.pixelOf(view, to));
  const refused = await general.callout(/Not here|It cannot move/).isVisible();
  await (refused ? general.release() : general.player.act(() => general.release()));
  return !refused;
}

/** Attacks with all that can, or else advances in formation. */
async function giveOrders(general: General, card: number) {
  const { player } = general;
  const press = (name: RegExp) => player.act(() => general.click(general.button(name).first()));
  const offered = (await general.dock.getByRole('button').allTextContents()).join('|');
  if (/All attack/.test(offered)) return press(/^All attack/);
  if (/Attack…/.test(offered)) {
    await general.click(general.button(/^Attack…/));
    return press(/: /);
  }
  if (/Rally/.test(offered)) return press(/Rally/);
  const { view } = await general.situation();
  const lead = fighters(view, 0).find((warrior) => warrior.card === card && !warrior.activated);
  const goal = lead && best(fighters(view, 1), ({ at }) => -distance(at, lead.at));
  await player.page.keyboard.down('Shift');
  const marched = lead && goal && (await drag(general, view, lead, along(lead.at, goal.at, inches(5))));
  await player.page.keyboard.up('Shift');
  return marched || press(/^End turn/);
}

async function takeTurn(general: General) {
  const { view, decision, events } = await general.situation();
  if (decision?.detail.kind !== 'orders') throw new Error('It is not a turn.');
  if (decision.detail.picked) return general.player.act(() => general.click(general.button(/^End turn/)));
  const card = decision.detail.cards[0]!;
  await general.pickCard(view, card);
  // Warriors locked in a fight need not move, but this count is for a player who does so in every Round.
  for (const warrior of deedsByRound(view, events).at(-1)!.moves > 0 ? [] : fighters(view, 0)) {
    const to = warrior.card === card && sidestep(view, warrior);
    if (to && (await drag(general, view, warrior, to))) break;
  }
  return giveOrders(general, card);
}

test('a 500-point battle against the bot takes at most 200 clicks and drags', async () => {
  const hall = await openHall({ seed: 'pace' });
  const player = await hall.player('Ann', { viewport: SMALL_DESKTOP });
  const general = new General(player);
  const seats = (['me', 'bot'] as const).map((holder) => ({ holder, list: WARBAND }));
  await hall.table(player, { game: 'first-blood', quick: true, seats, options: OPTIONS });

  await player.settled();
  await general.click(player.page.getByRole('button', { name: 'Standing answers' }));
  const sheet = player.page.getByRole('dialog', { name: 'Standing answers' });
  await general.click(sheet.getByRole('switch', { name: 'Auto-roll' }));
  await general.click(sheet.getByRole('button', { name: 'Always, for all' }));
  await expect.poll(() => sheet.getByRole('radio', { name: 'Ask', checked: true }).count()).toBe(0);
  await general.click(sheet.getByRole('button', { name: 'Close' }));

  for (let rest = await player.settled(); rest.status !== 'over'; rest = await player.settled()) {
    expect(general.gestures).toBeLessThan(MOST_GESTURES);
    const answer = rest.decision === 'place-card' ? 'Deploy for me' : /./;
    if (rest.decision === 'orders') await takeTurn(general);
    else await player.act(() => general.click(general.button(answer).first()));
  }

  const { view, events } = await general.situation();
  const rounds = deedsByRound(view, events);
  const deeds = rounds.map(({ moves, attacks }) => `${moves}/${attacks}`).join(' ');
  console.log(`${general.gestures} clicks and drags. Moves/attacks in each Round: ${deeds}`);
  expect(general.gestures).toBeLessThanOrEqual(MOST_GESTURES);
  expect(rounds.filter(({ moves, attacks }) => moves > 0 && attacks > 0)).toHaveLength(ROUNDS);
});
