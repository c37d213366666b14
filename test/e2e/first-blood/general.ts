// A person at a First Blood table, who plays with real input and counts every click and drag.
import { elevationAt } from '../../../shared/games/first-blood/queries';
import {
  toInches,
  warriorOf,
  type BattleEvent,
  type FirstBlood,
  type Point,
  type View,
} from '../../../shared/games/first-blood/types';
import type { Player } from '../harness';

/** Just wide enough for the desktop layout. A software renderer's time goes by the pixel. */
export const SMALL_DESKTOP = { width: 820, height: 600 };

export class General {
  gestures = 0;

  constructor(readonly player: Player) {}

  get dock() {
    return this.player.page.getByRole('region', { name: 'Orders' });
  }

  button(name: string | RegExp) {
    return this.dock.getByRole('button', { name });
  }

  async situation() {
    const { view, decision, log } = await this.player.sight<FirstBlood>();
    return { view, decision, events: log.map(({ event }) => event as BattleEvent) };
  }

  /** Where a point of the table is on the page. */
  pixelOf(view: View, at: Point, height = 0) {
    const place = [toInches(at.x), elevationAt(view, at) + height, toInches(at.y)] as const;
    return this.player.page.evaluate((place) => window.musterhallStage!.project(...place), place);
  }

  figure(view: View, id: number) {
    return this.pixelOf(view, warriorOf(view, id).at, 0.3);
  }

  async click(what: { click(): Promise<void> } | { x: number; y: number }) {
    this.gestures++;
    await ('click' in what ? what.click() : this.player.page.mouse.click(what.x, what.y));
  }

  /** Presses at one pixel and moves to another, without letting go. */
  async carry(from: { x: number; y: number }, to: { x: number; y: number }) {
    this.gestures++;
    const { mouse } = this.player.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await this.moveTo(to);
  }

  moveTo({ x, y }: { x: number; y: number }) {
    return this.player.page.mouse.move(x, y);
  }

  callout(text: RegExp) {
    return this.player.page.getByRole('note').filter({ hasText: text });
  }

  async throwDice() {
    await this.player.settled(['holding']);
    await this.button(/^Throw/).click();
  }

  async flickDice() {
    await this.player.settled(['holding']);
    const { x, y } = (await this.player.page.getByRole('button', { name: /flick/ }).boundingBox())!;
    await this.carry({ x: x + 20, y: y + 60 }, { x: x + 120, y: y + 30 });
    await this.release();
  }

  release() {
    return this.player.page.mouse.up();
  }

  async pickCard(view: View, card: number) {
    const list = this.player.page.getByRole('list', { name: 'Your Command Cards' });
    await this.click(list.getByRole('button', { name: view.fixed.cards[card]!.profile.name }));
    await this.player.settled();
  }

  /** The faces on top of the 3D dice once they lie still, which the tray reads back from their transforms. */
  async topFaces() {
    const label = await this.player.page.getByRole('img', { name: /^Dice showing/ }).getAttribute('aria-label');
    return label!.match(/\d/g)!.map(Number);
  }
}
