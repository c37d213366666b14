import { expect, test } from 'vitest';
import { readStatText } from '../../../shared/games/first-blood/odds/stat-text';
import { gapBetween } from '../../../shared/games/first-blood/queries';
import { formatInches, pointAt, warriorOf, type Warband } from '../../../shared/games/first-blood/types';
import { openHall } from '../harness';
import { General, SMALL_DESKTOP } from './general';

/** Blessed asks its owner a question in the middle of every attack, and the March reaches across the table. */
function champion(name: string): Warband {
  const profile = { ...readStatText(name, 'M20 A6 C3 W9 R3 D3 CR6, Blessed'), role: 'Warlord' as const, points: 100 };
  return { name: `${name} alone`, entries: [{ profile, count: 1 }] };
}

const OPTIONS = {
  points: '500',
  table: '24',
  terrain: 'none',
  mission: 'seize-ground',
  territory: 'battleline',
  encounter: 'first-blood',
};

/** Throws any dice in hand, and takes the suggested answers, until somebody is asked this kind of decision. */
async function untilAsked(generals: General[], kind: string) {
  for (;;) {
    for (const general of generals) {
      const { player } = general;
      const { status, decision } = await player.atRest();
      if (status === 'holding') await general.throwDice();
      else if (status === 'deciding' && decision === kind) return general;
      else if (status === 'deciding') await player.answer((await general.situation()).decision!.default);
    }
  }
}

async function expectLoggedDice(thrower: General, watcher: General, ...purposes: string[]) {
  const { events } = await thrower.situation();
  const logged = purposes.flatMap((purpose) => {
    const roll = events.findLast((event) => event.kind === 'roll' && event.purpose === purpose);
    return roll?.kind === 'roll' ? (roll.secondary?.result ?? roll.faces) : [];
  });
  expect(logged.length).toBeGreaterThanOrEqual(7);
  for (const general of [thrower, watcher]) await expect.poll(() => general.topFaces()).toEqual(logged);
}

test('two friends join by link, deploy, Charge, Clash, reload in mid-attack and reach a result', async () => {
  const hall = await openHall({ seed: 'friends' });
  const ann = new General(await hall.player('Ann', { viewport: SMALL_DESKTOP }));
  const bo = new General(await hall.player('Bo', { viewport: SMALL_DESKTOP }));
  const both = [ann, bo];
  const seats = [
    { holder: 'me' as const, list: champion('Knight') },
    { holder: 'open' as const, list: champion('Raider') },
  ];
  await hall.table(ann.player, { game: 'first-blood', seats, options: OPTIONS });
  await bo.player.visit(await ann.player.page.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await bo.player.page.getByRole('button', { name: 'Take this seat' }).click();
  for (const { player } of both) await player.page.getByRole('heading', { name: 'Bo' }).waitFor();
  await ann.player.page.getByRole('button', { name: 'Ready', exact: true }).click();
  await bo.player.page.getByRole('region', { name: 'Seat 1' }).getByText('Ready', { exact: true }).waitFor();
  await bo.player.page.getByRole('button', { name: 'Ready', exact: true }).click();

  // The First Player takes the near zone and deploys by hand; the other, in one click.
  const first = await untilAsked(both, 'place-card');
  const second = both.find((general) => general !== first)!;
  const { view: table, decision: placing } = await first.situation();
  const suggested = (placing!.default as { at: { x: number; y: number } }).at;
  await first.carry(await first.pixelOf(table, suggested), await first.pixelOf(table, pointAt(12, 12)));
  await first.callout(/Not here.*zone/).waitFor();
  await first.moveTo(await first.pixelOf(table, pointAt(12, 3)));
  await first.player.act(() => first.release());
  await second.player.act(() => second.button('Deploy for me').click());
  await first.player.decision('place-warriors');
  await first.player.act(() => first.button('Deploy here').click());

  const attacker = await untilAsked(both, 'orders');
  const defender = both.find((general) => general !== attacker)!;
  const { view, decision } = await attacker.situation();
  const [own, enemy] = [decision!.seat, 1 - decision!.seat];
  await attacker.player.page.keyboard.press('r');
  for (const end of [own, enemy]) await attacker.click(await attacker.figure(view, end));
  const gap = formatInches(gapBetween(warriorOf(view, own), warriorOf(view, enemy)));
  await defender.callout(new RegExp(`^${gap}${attacker.player.name}’s ruler`)).waitFor();
  await attacker.player.page.keyboard.press('r');

  await attacker.carry(await attacker.figure(view, own), await attacker.figure(view, enemy));
  await attacker.callout(/^Charge[\d.]+" used, [\d.]+" left/).waitFor();
  await attacker.player.act(() => attacker.release());
  const charged = await attacker.situation();
  expect(charged.events.findLast(({ kind }) => kind === 'moved')).toMatchObject({ warrior: own, charge: true });
  expect(warriorOf(charged.view, own).at).not.toEqual(warriorOf(view, own).at);

  const target = await attacker.figure(charged.view, enemy);
  await attacker.click(target);
  expect(await attacker.dock.getByRole('group', { name: 'Odds' }).textContent()).toMatch(/to slay.*7 dice.*Inspired/);
  await attacker.player.act(() => attacker.click(target));
  await attacker.flickDice();
  await attacker.player.decision('choice');
  await expectLoggedDice(attacker, defender, 'attack');

  await attacker.player.answer({ kind: 'decline' });
  await defender.throwDice();
  const { decisionId } = await defender.player.decision('choice');
  await defender.player.page.reload();
  expect(await defender.player.settled()).toMatchObject({ decision: 'choice', decisionId });
  await expectLoggedDice(defender, attacker, 'attack', 'block');
  await defender.player.act(() =>
    defender
      .button(/^Re-roll/)
      .first()
      .click(),
  );
  await defender.throwDice();
  await expectLoggedDice(defender, attacker, 'attack', 'block');

  await Promise.all(both.map(({ player }) => player.playOut()));
  for (const { player } of both) await player.page.getByRole('dialog', { name: /Victory|Defeat|A draw/ }).waitFor();
});
