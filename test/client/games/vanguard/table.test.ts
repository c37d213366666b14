import { describe, expect, test, vi } from 'vitest';
import { describeFace } from '../../../../client/art/cards/face';
import { cardFace, plainText } from '../../../../client/games/vanguard/faces';
import { layOut } from '../../../../client/games/vanguard/layout';
import { promptFor } from '../../../../client/games/vanguard/prompt';
import { PILES, unfold } from '../../../../client/games/vanguard/unfold';
import { explain } from '../../../../client/games/vanguard/values';
import type { Decision } from '../../../../shared/engine/game';
import { seenBy } from '../../../../shared/engine/play';
import { copy } from '../../../../shared/engine/value';
import { DECKS } from '../../../../shared/games/vanguard/decks';
import { vanguard } from '../../../../shared/games/vanguard/game';
import type { Vanguard } from '../../../../shared/games/vanguard/state';
import type { Answer, Event, View } from '../../../../shared/games/vanguard/types';
import { Sitting } from '../../../support/sitting';

// The build makes this module, and nothing here is painted.
vi.mock('virtual:card-icons', () => ({ default: {} }));

interface Moment {
  before: View;
  events: Event[];
  view: View;
  decision: Decision<Vanguard> | undefined;
}

/** Every move of a bot game, as the first seat sees it. */
function watch(seed: number): Moment[] {
  const seats = [seed, seed + 1].map((deck) => ({ name: 'Ann', bot: true, list: DECKS[deck % DECKS.length]! }));
  const sitting = Sitting.begin(vanguard.rules, { seats, options: {} });
  const look = () => copy(vanguard.rules.view(sitting.state, 0));
  const moments: Moment[] = [];
  let before = look();
  sitting.playOut([vanguard.bots.normal!, vanguard.bots.normal!], seed, () => {
    const events = seenBy(sitting.told.splice(0), 0);
    const view = look();
    moments.push({ before, events, view, decision: copy(sitting.open.find(({ seat }) => seat === 0)) });
    before = view;
  });
  return moments;
}

const moments = [0, 1, 2, 3].flatMap(watch);
const scene = (view: View) => ({ view, event: undefined, checked: [], seat: 0, names: ['Ann', 'Bo'] });

function whereabouts({ players }: View) {
  return players.map((player) => ({
    deck: player.deck,
    piles: PILES.map((pile) => player[pile].map(({ handle }) => handle).sort()),
    units: Object.values(player.circles).map((unit) => unit && [unit.handle, unit.rested]),
    spent: player.damage.filter(({ faceDown }) => faceDown).length,
  }));
}

test('showing a move event by event brings every card to where the next view has it', () => {
  for (const { before, events, view } of moments) {
    expect(whereabouts(unfold(before, events, view)), JSON.stringify(events)).toEqual(whereabouts(view));
  }
});

test.each(['wide', 'tall'] as const)('all 100 cards are somewhere on the %s mat, each once', (shape) => {
  for (const { view } of moments) {
    const { cards, hand, piles = [], mat } = layOut(scene(view), shape);
    const piled = piles.flatMap((pile) => (typeof pile.cards === 'number' ? [] : pile.cards));
    const keys = new Set([...cards, ...hand!, ...piled].map(({ key }) => key));
    expect(keys.size + view.players[0]!.deck + view.players[1]!.deck).toBe(100);
    expect(cards.filter(({ x, z }) => Math.abs(x) > mat.width / 2 || Math.abs(z) > mat.depth / 2)).toEqual([]);
  }
});

describe('every decision', () => {
  const asked = moments.flatMap(({ view, decision }) => (decision ? { view, decision: { ...decision, id: 1 } } : []));
  function ask({ view, decision }: (typeof asked)[number], boost = true) {
    const given: Answer[] = [];
    const prompt = promptFor({ view, decision, boost, setBoost: () => undefined, answer: (one) => given.push(one) });
    return { prompt, given, layout: layOut(scene(view), 'wide') };
  }

  test('has a gesture for each option, on things that are in view', () => {
    for (const moment of asked) {
      const reached = [true, false].flatMap((boost) => {
        const { prompt, given, layout } = ask(moment, boost);
        const inView = [layout.cards, layout.hand!, layout.zones!].flat().map(({ key }) => key);
        const named = prompt.moves.flatMap(({ source, target }) => [source ?? [], target ?? []].flat());
        expect(named.filter((key) => !inView.includes(key))).toEqual([]);
        for (const move of prompt.moves) move.run();
        return given;
      });
      const options = moment.decision.options.map(({ answer }) => answer).filter(({ kind }) => kind !== 'pick');
      expect(new Set(reached)).toEqual(new Set(options));
    }
  });

  test('is never answered by a guess at what a wrong play meant', () => {
    for (const moment of asked) {
      const { prompt, given, layout } = ask(moment);
      for (const { key } of [...layout.hand!, ...layout.cards]) {
        for (const target of [undefined, '0:vanguard', '0:back-left', '1:vanguard']) prompt.attempt!(key, target);
      }
      const legal = moment.decision.options.map(({ answer }) => JSON.stringify(answer));
      expect(given.filter((answer) => legal.includes(JSON.stringify(answer)))).toEqual([]);
    }
  });
});

test('a card shows its numbers, its trigger and its manual text', () => {
  const text = '[AUTO](RC):When a <<Owl>> attacks, it gets [Power] +3000.';
  const stats = { grade: 0, power: 5000, shield: 10000, critical: 1 };
  const unit = { name: 'Owlet', clan: 'Owl', race: null, ...stats, trigger: 'heal', text } as const;
  expect(plainText(text)).toBe('[AUTO] (RC): When a «Owl» attacks, it gets Power +3000.');
  expect(
    describeFace(cardFace({ ...unit, skill: 'boost', sentinel: false, abilities: [{ text, manual: true }] })),
  ).toBe(`Owlet. Owl. Heal. Grade 0. Shield 10000. Power 5000. Manual: ${plainText(text)}`);
});

test('a changed value gives its reasons', () => {
  const parts = [
    { amount: 10000, reason: 'Printed' },
    { amount: 5000, reason: 'Draw trigger' },
  ];
  expect(explain('Power', { total: 15000, parts })).toBe('Power 15000: 10000 printed, +5000 (Draw trigger).');
});
