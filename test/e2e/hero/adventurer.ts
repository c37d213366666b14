// Plays Hero as the normal bot would, but only by gestures on the page.
import type { Decision } from '../../../shared/engine/game';
import { seededRandom } from '../../../shared/engine/random';
import { equal } from '../../../shared/engine/value';
import { normal } from '../../../shared/games/hero/bots/normal';
import type { Answer, Hero, View } from '../../../shared/games/hero/types';
import { CardTablePage } from '../harness/cards';
import type { Player } from '../harness/player';

/** The keys of what is picked up for an answer, and of what it goes to. */
function gestureOf(view: View, seat: number, answer: Answer) {
  if (answer.kind !== 'play' && answer.kind !== 'ability' && answer.kind !== 'attack') return null;
  const target = view.waiting.find(({ id }) => id === answer.target)?.card?.handle ?? answer.target;
  if (answer.kind !== 'ability')
    return { source: String(answer.kind === 'play' ? answer.card : answer.attacker), target };
  return { source: answer.source === seat ? `ability:${seat}:${answer.index}` : String(answer.source), target };
}

export class Adventurer {
  readonly cards: CardTablePage;
  /** Such as "act attack" or "respond play". */
  readonly played = new Set<string>();

  constructor(readonly player: Player) {
    this.cards = new CardTablePage(player.page);
  }

  button = (name: string | RegExp) => this.cards.bar.getByRole('button', { name });

  async adventure(until?: (decision: string, round: number) => boolean) {
    while ((await this.player.settled()).status !== 'over') {
      const { decision, view } = await this.player.sight<Hero>();
      if (until?.(decision!.detail.kind, view.round)) return;
      const answer = normal.choose(view, decision!, seededRandom(decision!.id));
      this.played.add(`${decision!.detail.kind} ${answer.kind}`);
      await this.player.act(() => this.make(answer, view, decision!));
    }
  }

  private async make(answer: Answer, view: View, { seat, options, detail }: Decision<Hero>) {
    const { cards } = this;
    const label = options.find((option) => equal(option.answer, answer))?.label ?? '';
    if (answer.kind === 'choose')
      return detail.kind === 'talent' ? cards.press(`side:${answer.index}`) : this.button(label).click();
    if (answer.kind === 'defend' && !equal(answer, options[0]!.answer)) {
      const guard = answer.defenders.find(({ ward }) => ward === seat);
      const free = guard && !view.players[seat]!.companions.some(({ ward }) => ward === guard.defender);
      if (free) await cards.drag(String(guard.defender), () => String(seat));
      if (free) await this.button(/^Confirm \d/).waitFor();
    }
    const gesture = gestureOf(view, seat, answer);
    if (!gesture) return this.player.page.keyboard.press('Space');
    if (answer.kind === 'attack') await cards.drag(gesture.source, () => String(gesture.target));
    else await cards.select(gesture.source);
    if (answer.kind !== 'attack' && gesture.target !== undefined) await cards.press(String(gesture.target));
    const shared = options.filter((option) => equal(gestureOf(view, seat, option.answer), gesture)).length > 1;
    if (shared || gesture.target === undefined) await this.button(label).click();
  }
}
