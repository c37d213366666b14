import { expect, test } from 'vitest';
import { openHall } from './harness';
import type { Player } from './harness/player';

const LESSONS = [
  { title: 'First Blood', teaches: ['Taking turns', 'Volley', 'Hits', 'Supremacy'] },
  { title: 'Vanguard', teaches: ['Your hand', 'Ride', 'Attack', 'Damage'] },
  { title: 'Firmament', teaches: ['Resources', 'Warriors', 'Attack'] },
  { title: 'Hero: Tales of the Tomes', teaches: ['Attack', 'Levels', 'Ending your turn'] },
];

function stripOf({ page }: Player) {
  return page.getByRole('region', { name: 'Lesson' });
}

async function startLesson(player: Player, title: string) {
  await player.visit('/');
  await player.page.getByRole('article', { name: title }).getByRole('button', { name: 'Learn to play' }).click();
  return player.settled();
}

/** Reads every step that applies now, and gives their titles. */
async function readSteps(player: Player) {
  const strip = stripOf(player);
  const titles: string[] = [];
  for (;;) {
    const { title, more } = await strip.evaluate((strip) => ({
      title: strip.querySelector('strong')!.textContent,
      more: strip.querySelector('[aria-keyshortcuts="C"]') !== null,
    }));
    titles.push(title.slice(0, -1));
    if (!more) return titles;
    await player.page.keyboard.press('c');
    await strip.getByText(title, { exact: true }).waitFor({ state: 'detached' });
  }
}

async function playHint(player: Player, decisionId: string | undefined) {
  const { page } = player;
  await page.keyboard.press('i');
  await page.waitForFunction(() => document.querySelector('[aria-keyshortcuts="I"]')?.textContent.includes('Play it'));
  await page.keyboard.press('i');
  await page.waitForFunction((id) => window.musterhallMatch?.sight()?.decision?.id !== id, decisionId);
}

test('each lesson is followed from the home page to its end, by keyboard', async () => {
  const hall = await openHall({ seed: 'lessons' });
  const ann = await hall.player('Ann', { webgl: false });
  for (const { title, teaches } of LESSONS) {
    const taught = new Set<string>();
    for (let rest = await startLesson(ann, title); rest.status !== 'over'; rest = await ann.settled()) {
      for (const step of await readSteps(ann)) taught.add(step);
      if (rest.status === 'holding') await ann.page.keyboard.press('Space');
      else await playHint(ann, rest.decisionId);
    }
    expect([...taught], title).toEqual(expect.arrayContaining(['Welcome', ...teaches]));
    expect(await ann.page.locator('[data-result]').innerText()).toContain('That ends the lesson.');
  }
});

test('on a phone, a lesson points at the table, survives a reload, and can be left for plain hints', async () => {
  const hall = await openHall({ seed: 'lessons' });
  const ann = await hall.player('Ann', { webgl: false, phone: true });
  const { page } = ann;
  await startLesson(ann, 'Firmament');
  await page.locator('[data-pointed="hero:1"]').waitFor();
  await ann.tap(stripOf(ann).getByRole('button', { name: 'Next' }));
  await page.locator('[data-pointed="resources:0"]').waitFor();

  await page.reload();
  await ann.settled();
  expect(await stripOf(ann).innerText()).toContain('Resources.');
  expect(await ann.accessibilityFaults()).toEqual([]);
  const [table, strip] = [await page.getByRole('main').boundingBox(), await stripOf(ann).boundingBox()];
  expect(strip!.y).toBeGreaterThanOrEqual(table!.y + table!.height);

  await ann.tap(page.getByRole('button', { name: 'Play on without the lesson' }));
  await stripOf(ann).waitFor({ state: 'detached' });
  await ann.tap(page.getByRole('button', { name: 'Hint', exact: true }));
  await ann.act(() => ann.tap(page.getByRole('button', { name: 'Play it', exact: true })));
});
