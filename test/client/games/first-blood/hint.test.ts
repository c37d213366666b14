import { expect, test } from 'vitest';
import { advise } from '../../../../client/games/first-blood/hint';
import { HERO, march, Skirmish, troop } from '../../../shared/games/first-blood/skirmish';

test('a challenge to a Duel is weighed by both Characters’ odds', () => {
  const fight = new Skirmish(
    [troop('A1 C1 D0', 20, 20, { profile: HERO })],
    [troop('A1 C1 D0', 20, 24, { profile: HERO })],
    {
      first: [{ kind: 'command-phase' }],
    },
  );
  fight.answer({ kind: 'ability', warrior: 0, ability: 'Duel', target: 1 });
  const { reason } = advise(fight.rules.view(fight.state, 1), fight.decision, { kind: 'accept' });
  expect(reason).toContain('1 die: 83% to wound Troop A');
});

test('a March says whether it ends beyond any Charge', () => {
  const fight = new Skirmish([troop('A1', 20, 20)], [troop('A1', 26, 20)]);
  const reasonFor = (x: number) =>
    advise(fight.rules.view(fight.state, 0), fight.decision, {
      kind: 'orders',
      orders: [{ warrior: 0, actions: [march([x, 20])] }],
    }).reason;
  expect(reasonFor(17.5)).toContain('beyond any Charge');
  expect(reasonFor(18.5)).not.toContain('beyond any Charge');
});
