// Plays Firmament as the normal bot would, but only by gestures on the page.
import { seededRandom } from '../../../shared/engine/random';
import { normal } from '../../../shared/games/firmament/bots/normal';
import type { Firmament } from '../../../shared/games/firmament/types';
import { CardTablePage } from '../harness/cards';
import type { Player } from '../harness/player';

export class Duellist {
  readonly cards: CardTablePage;
  readonly played = new Set<string>();

  constructor(readonly player: Player) {
    this.cards = new CardTablePage(player.page);
  }

  button = (name: string | RegExp) => this.cards.bar.getByRole('button', { name });

  async duel(until?: (decision: string, turn: number) => boolean) {
    let rest = await this.player.settled();
    while (rest.status !== 'over') {
      const { decision, view } = await this.player.sight<Firmament>();
      if (until?.(decision!.detail.kind, view.turn)) return;
      const answer = normal.choose(view, decision!, seededRandom(1));
      this.played.add(answer.kind);
      rest = await this.player.act(() => this.make(answer, decision!.seat));
    }
  }

  private async make(answer: Firmament['answer'], seat: number) {
    const { cards } = this;
    switch (answer.kind) {
      case 'resource':
        return cards.drag(String(answer.card), () => `resources:${seat}`);
      case 'play':
        await cards.select(String(answer.card));
        return answer.target === undefined
          ? this.button(/^(Summon|Play|Attack) for/).click()
          : cards.press(String(answer.target));
      case 'hero':
      case 'page':
        await cards.select(answer.kind === 'hero' ? `hero:${seat}` : String(answer.card));
        return this.button(/^Use/).click();
      case 'attack':
        if (answer.warriors.length === 0) return this.player.answer(answer);
        for (const [chosen, warrior] of answer.warriors.entries()) {
          await cards.press(String(warrior));
          await this.button(`Attack with ${chosen + 1} warrior`).waitFor();
        }
        return cards.pass();
      case 'block':
        for (const [made, { blocker, attack }] of answer.blocks.entries()) {
          await cards.drag(String(blocker), () => String(attack));
          await this.button(`Confirm ${made + 1} block`).waitFor();
        }
        return cards.pass();
      case 'target':
        return cards.press(String(answer.warrior));
      default:
        return cards.pass();
    }
  }
}
