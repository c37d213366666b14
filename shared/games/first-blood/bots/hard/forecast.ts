// The hard bot's judgement of a position: the lead in Victory Points that it expects at the end.
// It plays out the rest of this Round and the next by the odds, without dice, and scores what would be left.
import { must, sum } from '../../../../engine/value';
import { fallen, slainThisRound } from '../../scenarios/objectives';
import type { Artefact } from '../../scenarios/types';
import { type Board, type CardId, opponentOf, type Point, ROUNDS, type Side, type WarriorId } from '../../types';
import type { Blow, BlowTable } from './blows';
import { attack, fightNextRound, fightThisRound, measure, pin } from './fighting';
import { type Figure, figuresOf, restore, suffer, woundsExpected } from './figures';
import { artefactLead, endLead, signOf, targetLead } from './prizes';
import { siteForecast } from './sites';
import { finalPrice, targetWorth } from './stakes';

/** What one Warrior does with its Activation. */
export interface Deed {
  warrior: WarriorId;
  at: Point;
  broken: boolean;
  blows: readonly { target: WarriorId; blow: Blow }[];
  /** It has an Action left, for whatever attack it can make from there. */
  mayAttack: boolean;
  takes?: Artefact;
}

/** How much a Site counts for each Round that its scoring is further off. */
const A_ROUND_LATER = 0.9;

export class Forecast {
  /** In the order in which they will act. */
  private figures: Figure[];
  private readonly targets: Figure[];
  private readonly byId: Map<WarriorId, Figure>;
  private readonly waiting: Set<Figure>;
  private readonly cards: Figure[][];
  private readonly siteLead: (ahead: number) => number;
  private readonly banked: number;
  private readonly firstKill: number;

  constructor(
    private readonly board: Board,
    private readonly side: Side,
    table: BlowTable,
  ) {
    ({ warriors: this.figures, targets: this.targets } = figuresOf(board, table));
    this.byId = new Map([...this.figures, ...this.targets].map((figure) => [figure.warrior.id, figure]));
    this.waiting = new Set(this.figures.filter(({ ready }) => ready));
    this.cards = board.fixed.cards.map(({ warriors }) => warriors.flatMap((id) => this.byId.get(id) ?? []));
    this.siteLead = siteForecast(board, this.figures);
    const heads = sum(fallen(board), ({ by, victim }) => signOf(by) * finalPrice(board, victim));
    this.banked = board.score[0] - board.score[1] + heads;
    this.firstKill = Number(board.scenario.encounter === 'first-blood' && slainThisRound(board).length === 0);
    this.figures.forEach(measure);
    this.beginWith([]);
  }

  figure(id: WarriorId): Figure {
    return must(this.byId.get(id), 'A figure');
  }

  /** The sides take turns: with these cards first, and then with those that have most in the fight. */
  beginWith(first: readonly CardId[]): void {
    const { board, cards, waiting } = this;
    const urgency = (card: CardId): number =>
      first.includes(card)
        ? Infinity
        : sum(cards[card] ?? [], ({ worth, foes, march, pinned }) =>
            foes.some(({ gap, blows }) => gap <= march + blows.range) ? worth * (1 + pinned) : 0,
          );
    const queue = (side: Side): CardId[] =>
      board.fixed.cards
        .filter((card) => card.side === side && cards[card.id]?.some((figure) => waiting.has(figure)))
        .map(({ id }) => ({ id, urge: urgency(id) }))
        .sort((one, other) => other.urge - one.urge)
        .map(({ id }) => id);
    const leader = board.turn?.side ?? board.supremacy;
    for (const [second, order] of [queue(leader), queue(opponentOf(leader))].entries()) {
      for (const [place, card] of order.entries()) {
        for (const figure of cards[card] ?? []) figure.turn = 1 - 0.85 ** (2 * place + second);
      }
    }
    this.figures = this.figures.toSorted((one, other) => one.turn - other.turn);
  }

  /** For the side whose forecast it is, after the deed if there is one. */
  lead(deed?: Deed): number {
    const { board, figures, targets } = this;
    const left = ROUNDS - board.round;
    for (const figure of this.byId.values()) {
      restore(figure);
      figure.ready = this.waiting.has(figure);
    }
    const doer = deed && this.figure(deed.warrior);
    if (doer) Object.assign(doer, { at: deed.at, broken: Number(deed.broken), ready: false });
    figures.forEach(measure);

    let [lead, firstKill] = [this.banked, this.firstKill];
    const killed = ({ warrior }: Figure, chance: number): void => {
      lead += signOf(warrior.side) * firstKill * chance;
      firstKill *= 1 - chance;
    };
    if (doer) {
      for (const { target, blow } of deed.blows) {
        const victim = this.figure(target);
        const slain = suffer(victim, blow, 1);
        if (target < 0) lead += signOf(doer.warrior.side) * slain * targetWorth(board, victim.warrior);
        else killed(doer, slain);
      }
      if (deed.mayAttack) killed(doer, attack(doer, 1, 0));
    }
    fightThisRound(figures, killed);
    figures.forEach(pin);
    lead += this.siteLead(0) + this.vendettaLead();

    if (left > 0) {
      fightNextRound(figures);
      lead += A_ROUND_LATER * this.siteLead(1);
    }
    const laterRounds = (A_ROUND_LATER ** 2 - A_ROUND_LATER ** (left + 1)) / (1 - A_ROUND_LATER);
    if (left > 1) lead += laterRounds * this.siteLead(2);
    lead += targetLead(board, figures, targets) + artefactLead(board, figures, doer, deed?.takes);
    return signOf(this.side) * (lead + endLead(board, figures) + this.strengthLead());
  }

  private wipedOut(card: CardId): number {
    return (this.cards[card] ?? []).reduce((chance, { alive }) => chance * (1 - alive), 1);
  }

  private vendettaLead(): number {
    const [first, second] = this.board.scenario.marks.map((card) => (card === null ? 0 : this.wipedOut(card)));
    return 2 * ((first ?? 0) - (second ?? 0));
  }

  /** The Warriors that are left, less the prices on those that are not. */
  private strengthLead(): number {
    const { fixed, scenario, round } = this.board;
    let lead = 0;
    for (const figure of this.figures) {
      const { warrior, worth, price, alive, broken, woundsLeft } = figure;
      const fitness = woundsExpected(figure) / (woundsLeft + warrior.wounds);
      // Wounds bring its price nearer, while there is time to collect it.
      const forfeit = 1 - alive + (round < ROUNDS ? 0.3 * (alive - fitness) : 0);
      lead += signOf(warrior.side) * (worth * ((alive + fitness) / 2 - 0.1 * broken) - price * forfeit);
    }
    if (scenario.encounter !== 'last-stand') return lead;
    return lead - sum(fixed.cards, ({ id, side }) => signOf(side) * this.wipedOut(id));
  }
}
