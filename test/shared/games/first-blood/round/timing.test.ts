// Where a scenario's or a Leader's rules meet the core.
import { expect, test } from 'vitest';
import { addTarget } from '../../../../../shared/games/first-blood/muster';
import { giveTactic } from '../../../../../shared/games/first-blood/scenarios/draft';
import { pointAt, type State } from '../../../../../shared/games/first-blood/types';
import { march, Skirmish, troop } from '../skirmish';

test('Desecration opens the Victory Phase, so a card that it empties is discarded at once', () => {
  const arrange = (state: State) => {
    state.scenario.mission = 'desecration';
    addTarget(state, pointAt(22, 20), null);
  };
  const first = [{ kind: 'victory-phase' } as const];
  const fight = new Skirmish([troop('', 20, 20)], [troop('', 40, 40)], { first, arrange, dice: [3, 6, 1, 2] });
  const story = fight.events.map(({ kind }) => kind).filter((kind) => kind === 'slain' || kind === 'discarded');
  expect(story).toEqual(['slain', 'discarded']);
});

test('with Siegecraft, a Target re-rolls its Block 6s against Impact too', () => {
  const arrange = (state: State) => {
    giveTactic(state, 1, 'siegecraft');
    addTarget(state, pointAt(26, 20), 1);
  };
  const fight = new Skirmish([troop('Impact 1', 20, 20)], [troop('', 40, 40)], { arrange });
  fight.rolls(2, 6, 5, 5, 1).order(0, march([24, 20]));
  expect(fight.last('blocked')).toMatchObject({ blocks: [1, 5, 5], wounds: { total: 0 } });
});

test('a Leader’s Command Ability Spell reaches only its own Regiment', () => {
  const is = { essence: 2, wounds: 1 };
  const at: [number, number][] = [
    [20, 20],
    [22, 20],
  ];
  const fight = new Skirmish(
    [{ stats: 'W3, Spellcaster 3', at, leader: true, is }, troop('W3', 20, 22, { is })],
    [troop('', 40, 40)],
    { first: [{ kind: 'command-abilities', side: 0, delegated: false }] },
  );
  const mended = fight.decision.options.flatMap(({ answer }) => (answer.kind === 'spell' ? answer.target : []));
  expect(mended).toEqual([0, 1]);
});

test('a card’s manual rules are called out as it is picked', () => {
  const fight = new Skirmish([troop('', 20, 20, { profile: { manual: ['Old Oath'] } })], [troop('', 40, 40)]);
  fight.answer({ kind: 'card', card: 0, finish: true });
  fight.answer({ kind: 'card', card: 1, finish: true });
  expect(fight.all('reminder')).toMatchObject([
    { seat: 0, text: 'Troop A has 1 rule to play by hand.', notes: ['Old Oath'] },
  ]);
});
