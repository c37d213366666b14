import { expect, test } from 'vitest';
import { openHall, type Player } from './harness';

const SMALL = { width: 800, height: 500 };

async function startBattle(player: Player) {
  await player.visit('/');
  await player.page.getByRole('button', { name: 'Fight a battle' }).click();
}

function figuresOn({ page }: Player) {
  return page.evaluate(() => window.musterhallStage?.find('miniatures')[0]?.userData.figures);
}

test('after a lost WebGL context, the same figures are drawn on a fresh one', async () => {
  const hall = await openHall();
  const player = await hall.player('Ann', { viewport: SMALL });
  await startBattle(player);
  await player.decision('orders');
  const figures = await figuresOn(player);
  expect(figures).toContain('0');

  const canvas = player.page.getByRole('group', { name: 'The battlefield' }).locator('canvas');
  const lostStage = await player.page.evaluateHandle(() => window.musterhallStage);
  await canvas.evaluate((lost: HTMLCanvasElement) =>
    lost.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  await player.page.waitForFunction(
    (lost) => window.musterhallStage !== lost && window.musterhallStage?.idle(),
    lostStage,
  );

  expect(await canvas.evaluate((fresh: HTMLCanvasElement) => fresh.getContext('webgl2')!.isContextLost())).toBe(false);
  await expect.poll(() => figuresOn(player)).toEqual(figures);
  await expect.poll(() => player.page.evaluate(() => window.musterhallStage!.stats().triangles)).toBeGreaterThan(5000);
});

test('with no WebGL, the table says so and how to get it', async () => {
  const hall = await openHall();
  const player = await hall.player('Ann', { viewport: SMALL });
  await player.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
      apply: (getContext, canvas, request) => (request[0] === '2d' ? Reflect.apply(getContext, canvas, request) : null),
    });
  });
  await startBattle(player);
  const notice = player.page.getByRole('alert').filter({ hasText: 'cannot draw the table' });
  expect(await notice.textContent()).toContain('hardware acceleration');
});
