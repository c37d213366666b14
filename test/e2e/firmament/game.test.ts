import { expect, test } from 'vitest';
import type { Firmament } from '../../../shared/games/firmament/types';
import { ARIC, table } from '../../shared/games/firmament/table';
import { openHall } from '../harness';
import { Duellist } from './duellist';

test('a game against the bot is played to its result through the interface', async () => {
  const hall = await openHall({ seed: 'firmament' });
  const ann = await hall.player('Ann');
  await hall.table(ann, { game: 'firmament', quick: true });
  const duellist = new Duellist(ann);
  await duellist.duel();
  await ann.page.locator('[data-result]').waitFor();
  expect([...duellist.played]).toEqual(expect.arrayContaining(['resource', 'play', 'attack', 'done']));
});

test('a player changes what pays, drags blocks with a preview, and orders blockers', async () => {
  const position = table(
    { hero: ARIC, warriors: ['P5'], hand: ['Spellsword'], resources: 'SMMM' },
    { warriors: ['P2', 'P4'] },
  );
  const hall = await openHall({ seed: 'firmament' });
  const ann = await hall.player('Ann');
  await hall.table(
    ann,
    { game: 'firmament', quick: true, seats: [{ holder: 'me' }, { holder: 'me' }] },
    { state: position.state },
  );
  const { cards, button } = new Duellist(ann);
  const sides = async () => (await ann.sight<Firmament>()).view.sides;
  const [attacker, weak, strong] = [position.warrior(0, 'P5'), ...position.side(1).warriors].map(({ handle }) =>
    String(handle),
  );
  const resources = position.side(0).resources.map(({ handle }) => String(handle));
  const preview = ann.page.getByRole('status', { name: 'Outcome of the combat' });

  await ann.decision('main');
  await button('Choose what pays').click();
  await cards.drag(String(position.held('Spellsword')), () => 'warriors:0');
  await button('Turn 1 strength into 2 mana').click();
  await cards.bar.getByText('makes only 1').waitFor();
  await cards.press(resources[2]!);
  await cards.bar.getByText('makes only 2').waitFor();
  await cards.press(resources[3]!);
  await cards.bar.getByText('with 1 left over').waitFor();
  await cards.press(resources[0]!);
  await cards.bar.getByText('with 0 left over').waitFor();
  await ann.act(() => cards.pass());
  expect((await sides())[0]).toMatchObject({
    heroUsed: false,
    resources: [false, true, true, true].map((tapped) => ({ tapped })),
  });

  await cards.drag(attacker!, () => 'vanguard:0');
  await preview.getByText('takes 5, leaving 15').waitFor();
  await ann.act(() => cards.pass());
  await ann.decision('blockers');
  await cards.drag(weak!, () => attacker);
  await preview.getByText('P2 dies').waitFor();
  await cards.drag(strong!, () => attacker);
  await button('Confirm 2 blocks').waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
  await ann.act(() => cards.pass());

  await ann.decision('order');
  await cards.press(strong!);
  await preview.getByText('P4 dies').waitFor();
  await ann.act(() => cards.pass());
  expect((await sides())[1]).toMatchObject({ hp: 20, warriors: [{ handle: Number(weak) }] });
});
