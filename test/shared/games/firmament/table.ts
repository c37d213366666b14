import { newCard } from '../../../../shared/cards/piles';
import type { CardDef } from '../../../../shared/games/firmament/cards';
import { CARDS, mana } from '../../../../shared/games/firmament/content/cards';
import { FULL_DECKS } from '../../../../shared/games/firmament/content/decks';
import { rules } from '../../../../shared/games/firmament/rules';
import type { Firmament } from '../../../../shared/games/firmament/types';
import { Sitting } from '../../../support/sitting';

const plain = { cost: mana(1), resource: mana(1) };

/** Beside the shipped cards: warriors "P1" to "P9" and "Brute", "Block 1" to "Block 9", and the resources "M" and "S". */
const DEFS: CardDef[] = [
  ...CARDS,
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((amount): CardDef[] => [
    { ...plain, type: 'warrior', name: `P${amount}`, power: amount },
    { ...plain, type: 'defense', name: `Block ${amount}`, block: amount },
  ]),
  { ...plain, type: 'warrior', name: 'Brute', power: 1, cost: { kind: 'strength', amount: 1 } },
  { ...plain, type: 'warrior', name: 'M', power: 1 },
  { ...plain, type: 'warrior', name: 'S', power: 1, resource: { kind: 'strength', amount: 1 } },
];

export const [ARIC, KAELITH, SYLWEN, ORRIN] = [0, 1, 2, 3];

interface Side {
  hero?: number;
  hp?: number;
  hand?: string[];
  warriors?: string[];
  pages?: string[];
  /** Such as "MMS". */
  resources?: string;
  deck?: number;
}

/** Seat 0's Main Phase, with these cards in place. */
export function table(...sides: [Side, Side?]) {
  const seats = [0, 1].map((seat) => ({
    name: ['Ann', 'Ben'][seat]!,
    bot: false,
    list: {
      ...FULL_DECKS[sides[seat]?.hero ?? ORRIN]!,
      cards: seat === 0 ? DEFS.map((card) => ({ card, count: 0 })) : [],
    },
  }));
  const state = {
    ...rules.start({ seats, options: {} }),
    stack: [{ kind: 'mainPhase' as const }],
    turn: 3,
    phase: 'main' as const,
  };
  const cards = (names: string[] = []) =>
    names.map((name) =>
      newCard(
        state,
        DEFS.findIndex((def) => def.name === name),
      ),
    );
  const permanents = (names?: string[]) => cards(names).map((card) => ({ ...card, tapped: false }));
  state.sides.forEach((side, seat) => {
    const { hp = 20, hand, warriors, pages, resources = '', deck = 10 } = sides[seat] ?? {};
    Object.assign(side, { hp, pages: permanents(pages), resources: permanents([...resources]) });
    side.warriors = permanents(warriors).map((card) => ({ ...card, damage: 0, bound: false, boosts: [] }));
    state.hands[seat] = cards(hand);
    state.decks[seat] = cards(Array(deck).fill('M'));
  });
  return new Table(rules, state);
}

class Table extends Sitting<Firmament> {
  side = (seat: number) => this.state.sides[seat]!;
  names = (pile: { def: number }[]) => pile.map(({ def }) => DEFS[def]!.name);
  warrior = (seat: number, name: string) => this.side(seat).warriors.find(({ def }) => DEFS[def]!.name === name)!;
  held = (name: string) => this.state.hands[this.decision.seat]!.find(({ def }) => DEFS[def]!.name === name)!.handle;
  private attacking = (name: string) => this.state.attacks.find(({ def }) => DEFS[def]!.name === name)!.handle;

  play = (name: string, target?: number) => this.answer({ kind: 'play', card: this.held(name), target });
  defend = (name: string, attack: string) => this.play(name, this.attacking(attack));
  attack = (...names: string[]) =>
    this.answer({ kind: 'attack', warriors: names.map((name) => this.warrior(this.state.active, name).handle) });
  done = () => this.answer({ kind: 'done' });

  /** Pairs of blocker and attack. */
  block = (...pairs: [string, string][]) =>
    this.answer({
      kind: 'block',
      blocks: pairs.map(([blocker, attack]) => ({
        blocker: this.warrior(1 - this.state.active, blocker).handle,
        attack: this.attacking(attack),
      })),
    });

  /** Gives default answers until a turn's Main Phase. */
  skipTo(turn: number) {
    while (!this.state.result && (this.state.turn < turn || this.decision.detail.kind !== 'main'))
      this.answer(this.decision.default);
  }

  damageTo = (handle: number) =>
    this.events.reduce(
      (total, event) => total + (event.kind === 'hurtWarrior' && event.warrior === handle ? event.amount : 0),
      0,
    );
}
