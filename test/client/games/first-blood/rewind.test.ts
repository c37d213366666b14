import { expect, test } from 'vitest';
import { rewind } from '../../../../client/games/first-blood/show/rewind';
import { copy } from '../../../../shared/engine/value';
import { pointAt } from '../../../../shared/games/first-blood/types';
import { march, Skirmish, troop } from '../../../shared/games/first-blood/skirmish';

test('the table gives nothing away before the event that tells it', () => {
  const fight = new Skirmish([troop('A1 C2', 20, 20)], [troop('D0 W1 R2', 26, 20), troop('W1', 40, 40)]);
  const viewOf = () => copy(fight.rules.view(fight.state, 0));
  const [before, told] = [viewOf(), fight.events.length];
  fight.rolls(2, 6, 5).order(0, march([24.5, 20]), { kind: 'clash', target: 1 });
  const [view, events] = [viewOf(), fight.events.slice(told)];
  const ahead = (kind: string) => rewind(view, events.slice(events.findIndex((event) => event.kind === kind)), before);

  expect(ahead('moved').warriors[0]!.at).toEqual(pointAt(20, 20));
  expect(ahead('roll').warriors[0]!.at).toEqual(pointAt(24.5, 20));
  expect(ahead('roll').warriors[1]).toMatchObject({ status: 'fighting', wounds: 0 });
  expect(ahead('slain').warriors[1]).toMatchObject({ status: 'fighting', wounds: 1 });
  expect(view).toEqual(viewOf());
  expect(rewind(view, [], before).warriors[1]!.status).toBe('slain');
});
