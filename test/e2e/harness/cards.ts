// Plays on a card table as a person does: by what glows, with the pointer. Wrap what answers in `player.act`.
import type { Locator, Page } from 'playwright-core';

export type Glow = 'playable' | 'selected' | 'target' | 'picked';

async function middleOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${String(element)} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class CardTablePage {
  readonly table: Locator;
  readonly hand: Locator;
  readonly bar: Locator;
  /** The card that is shown large. */
  readonly reader: Locator;

  constructor(readonly page: Page) {
    this.table = page.locator('[data-card-table]');
    this.hand = this.table.locator('[data-hand] [data-key]');
    this.reader = this.table.locator('[data-reader]');
    this.bar = page.getByRole('region', { name: 'Your decision' });
  }

  /** A card, pile or zone by its key. A card that is also in the tray is found there. */
  keyed(key: string) {
    return this.table.locator(`[data-key="${key}"]`).first();
  }

  /** The keys of everything that glows in this way, the hand first. */
  glowing(glow: Glow) {
    return this.table
      .locator(`[data-glow="${glow}"]`)
      .evaluateAll((buttons) => buttons.map((button) => button.getAttribute('data-key') ?? ''));
  }

  /** A press that no overlapping card can catch by mistake: on the first point of the button that is uppermost. */
  async press(key: string, how: 'click' | 'tap' = 'click') {
    const { x, y } = await this.exposed(key);
    await (how === 'tap' ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Picks a card up, asks `choose` for one of the targets that then glow, and lets go there. */
  async drag(source: string, choose: (targets: string[]) => string | undefined = (targets) => targets[0]) {
    const from = await this.exposed(source);
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x, from.y - 24);
    await this.table.locator('[data-glow="selected"]').waitFor();
    const target = choose(await this.glowing('target'));
    const to = await middleOf(target === undefined ? this.table : this.keyed(target));
    await mouse.move(to.x, to.y);
    await mouse.up();
  }

  /** Puts a finger on a card and keeps it there. `moveTo` and `lift` go on from there, with real touch events. */
  async touch(key: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: { x: number; y: number }[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const from = await this.exposed(key);
    await send('touchStart', [from]);
    return {
      moveTo: async (target: string) => {
        // Upwards first, since a sideways stroke scrolls the hand.
        await send('touchMove', [{ x: from.x, y: from.y - 40 }]);
        await this.table.locator('[data-glow="selected"]').waitFor();
        await send('touchMove', [await middleOf(this.keyed(target))]);
      },
      lift: () => send('touchEnd', []),
    };
  }

  async hover(key: string) {
    const { x, y } = await this.exposed(key);
    await this.page.mouse.move(x, y);
  }

  /** Selects a card, and gives the targets that then glow. */
  async select(source: string, how: 'click' | 'tap' = 'click') {
    await this.press(source, how);
    await this.table.locator('[data-glow="selected"]').waitFor();
    return this.glowing('target');
  }

  /** Presses the gold button: pass or confirm. */
  async pass() {
    await this.bar.locator('[data-move="primary"]').click();
  }

  /** Picks glowing cards one by one until the choice is made, or may be confirmed and holds `wanted` cards. */
  async pick(wanted = 1) {
    const confirm = this.bar.locator('[data-move="primary"]');
    const keys = await this.glowing('playable');
    if ((await confirm.count()) === 0) return this.press(keys[0] ?? '');
    for (const [picked, key] of keys.entries()) {
      if (picked >= wanted && (await confirm.isEnabled())) break;
      await this.press(key);
      await this.table.locator(`[data-key="${key}"][data-glow="picked"]`).first().waitFor();
    }
    await confirm.click();
  }

  /** Waits until the button has kept its place for two frames, then finds a point where nothing covers it. */
  private async exposed(key: string) {
    return this.keyed(key).evaluate(async (button) => {
      button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      for (let last = '', still = 0; still < 2;) {
        await new Promise(requestAnimationFrame);
        const now = JSON.stringify(button.getBoundingClientRect());
        still = now === last ? still + 1 : 0;
        last = now;
      }
      const { left, top, width, height } = button.getBoundingClientRect();
      for (const across of [0.5, 0.25, 0.12]) {
        for (const down of [0.5, 0.25, 0.12, 0.88]) {
          const [x, y] = [left + width * across, top + height * down];
          if (document.elementFromPoint(x, y)?.closest('[data-key]') === button) return { x, y };
        }
      }
      throw new Error(`${button.getAttribute('aria-label')} is covered.`);
    });
  }
}
