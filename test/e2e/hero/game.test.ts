import { expect, test } from 'vitest';
import { READY_HEROES } from '../../../shared/games/hero/lists';
import type { Hero } from '../../../shared/games/hero/types';
import { table } from '../../shared/games/hero/table';
import { openHall } from '../harness';
import { Adventurer } from './adventurer';

test('a game of three is played to its end through the interface, with a response', async () => {
  const position = table(
    [
      { health: 14, hand: ['Stalwart Knight', 'Notched Sword', 'Snare', 'Spark'] },
      { health: 8, companions: ['Uprooted Watcher'], hand: ['Arcane Wisp'] },
      { health: 8, companions: ['Pit Ogre'] },
    ],
    {
      round: 3,
      deck: ['Spell Scholar', 'The Crossroads Shrine', ...Array(20).fill(['Fireball', 'Ember Newt']).flat()],
    },
  );
  const hall = await openHall({ seed: 'hero' });
  const ann = await hall.player('Ann');
  const seats = READY_HEROES.slice(0, 3).map((list, seat) => ({
    holder: seat === 0 ? ('me' as const) : ('bot' as const),
    list,
  }));
  await hall.table(ann, { game: 'hero', quick: true, seats }, { state: position.state });
  const adventurer = new Adventurer(ann);
  const { cards } = adventurer;

  await ann.decision('act');
  await ann.page.getByRole('button', { name: /Stops: attacks, threats/ }).click();
  await ann.page.getByRole('switch', { name: 'Every enemy action' }).click();
  await ann.page.getByRole('button', { name: /Stops: attacks, enemy actions/, includeHidden: true }).waitFor();
  await ann.page.keyboard.press('Escape');
  await ann.page.getByRole('dialog').waitFor({ state: 'detached' });
  await ann.act(() => cards.pass());

  // With its mana kept, the first attack that the hero sees can be stopped.
  const attackWaiting = async () => (await ann.sight<Hero>()).view.waiting.find(({ kind }) => kind === 'attack');
  while (!(await attackWaiting())) await ann.answer((await ann.sight<Hero>()).decision!.default);
  const attack = (await attackWaiting())!;
  await ann.page.getByRole('button', { name: /On the stack/ }).waitFor();
  expect(await ann.accessibilityFaults()).toEqual([]);
  await ann.act(() => cards.drag(String(position.state.hands[0]![2]!.handle), () => String(attack.id)));
  await ann.page
    .getByText(/Snare stops .*attack/)
    .first()
    .waitFor();

  await adventurer.adventure();
  await ann.page.locator('[data-result]').waitFor();
  expect([...adventurer.played]).toEqual(expect.arrayContaining(['respond pass', 'act play', 'act attack']));
});
