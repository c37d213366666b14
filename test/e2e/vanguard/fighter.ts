// A plain but legal way to play Vanguard, made only of gestures on the page.
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Answer } from '../../../shared/games/vanguard/types';
import { CardTablePage } from '../harness/cards';
import type { Player } from '../harness/player';

export class Fighter {
  readonly cards: CardTablePage;
  /** Such as "ride by drag". Each kind of play alternates between dragging and pressing. */
  readonly played: string[] = [];

  constructor(
    readonly player: Player,
    private readonly how: 'click' | 'tap' = 'click',
  ) {
    this.cards = new CardTablePage(player.page);
  }

  sight() {
    return this.player.sight<Vanguard>();
  }

  /** Answers decisions until the match ends. */
  async fight() {
    let rest = await this.player.settled();
    while (rest.status !== 'over') rest = await this.player.act(() => this.decide());
  }

  /** Takes the default answer, with no gestures, until a play of this kind is on offer. */
  async reach<Kind extends Answer['kind']>(kind: Kind) {
    for (await this.player.settled(); ;) {
      const { decision } = await this.sight();
      const found = decision!.options.find(({ answer }) => answer.kind === kind);
      if (found) return found.answer as Extract<Answer, { kind: Kind }>;
      await this.player.answer(decision!.default);
    }
  }

  async own() {
    const { view, seat } = await this.sight();
    return view.players[seat!]!;
  }

  async decide() {
    const { decision, view } = await this.sight();
    const { detail, options, seat } = decision!;
    const [own, other] = [view.players[seat]!, view.players[1 - seat]!];
    const find = (wanted: (answer: Answer) => boolean) => options.map(({ answer }) => answer).find(wanted);

    if (detail.kind === 'pick') return this.cards.pick();
    if (detail.kind === 'circle') return this.cards.press((await this.cards.glowing('target'))[0]!, this.how);
    if (detail.kind === 'choice') return this.cards.bar.locator('[data-move]').first().click();

    const ride = decision!.default;
    if (ride.kind === 'ride') return this.play('ride', ride.card, `${seat}:vanguard`);
    const call = find(
      (answer) => answer.kind === 'call' && !own.circles[answer.circle] && !answer.circle.endsWith('right'),
    );
    if (call?.kind === 'call' && own.hand.length > 3) return this.play('call', call.card, `${seat}:${call.circle}`);
    const attack = find((answer) => answer.kind === 'attack' && answer.target === other.circles.vanguard?.handle);
    if (attack?.kind === 'attack') return this.play('attack', attack.card, attack.target);
    const guard = find((answer) => answer.kind === 'guard');
    if (guard?.kind === 'guard' && view.battle!.needed > 0 && this.count('guard') < 2) {
      return this.play('guard', guard.card, 'guardian');
    }
    return this.cards.pass();
  }

  private count(kind: string) {
    return this.played.filter((play) => play.startsWith(kind)).length;
  }

  private async play(kind: string, source: string, target: string) {
    const dragged = this.how === 'click' && this.count(kind) % 2 === 0;
    this.played.push(`${kind} by ${dragged ? 'drag' : this.how}`);
    if (dragged) return this.cards.drag(source, () => target);
    await this.cards.select(source, this.how);
    return this.cards.press(target, this.how);
  }
}
