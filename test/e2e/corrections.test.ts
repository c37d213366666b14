import { expect, test } from 'vitest';
import type { Firmament } from '../../shared/games/firmament/types';
import { openHall, type Player } from './harness';

const button = ({ page }: Player, name: string) => page.getByRole('button', { name, exact: true });
const logged = ({ page }: Player, text: string) => page.getByRole('log', { name: 'Log' }).getByText(text).waitFor();

async function proposeLosingHp(player: Player) {
  await player.atRest();
  await button(player, 'Change the game by hand').click();
  const dialog = player.page.getByRole('dialog', { name: 'Change the game by hand' });
  await dialog.getByRole('combobox', { name: 'What' }).selectOption({ label: 'Change a hero’s HP' });
  await dialog.getByRole('combobox', { name: 'Change' }).selectOption({ label: '−3' });
  await button(player, 'Propose').click();
  await dialog.waitFor({ state: 'hidden' });
}

test('a correction is agreed to and undone, and another is refused', async () => {
  const hall = await openHall();
  const [ann, bo] = [await hall.player('Ann', { webgl: false }), await hall.player('Bo', { webgl: false })];
  const id = await hall.table(ann, { game: 'firmament' });
  await bo.visit(`/match/${id}`);
  await button(bo, 'Take this seat').click();
  await ann.page.getByRole('heading', { name: 'Bo' }).waitFor();
  await button(ann, 'Ready').click();
  await bo.page.getByRole('region', { name: 'Seat 1' }).getByText('Ready', { exact: true }).waitFor();
  await button(bo, 'Ready').click();
  await bo.atRest();
  const hp = async () => (await bo.sight<Firmament>()).view.sides.map((side) => side.hp);
  const [own, other] = await hp();

  await proposeLosingHp(ann);
  await bo.page.getByRole('dialog', { name: 'Ann proposes a correction' }).getByText('Give Ann’s hero −3 HP').waitFor();
  await button(bo, 'Agree').click();
  await logged(bo, 'Correction by Ann');
  expect(await hp()).toEqual([own! - 3, other]);

  await logged(ann, 'Correction by Ann');
  await ann.atRest();
  await button(ann, 'Undo').click();
  await logged(bo, 'takes back a move');
  expect(await hp()).toEqual([own, other]);

  await proposeLosingHp(bo);
  await button(ann, 'Refuse').click();
  await logged(bo, 'Ann declines the correction');
  expect(await hp()).toEqual([own, other]);
});
