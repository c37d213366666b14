// Empty elements over the Warriors and spots that a hint or a lesson points at, for the pointer to find.
import type { ReactElement } from 'react';
import { findWarrior, isFighting, type Point } from '../../../../shared/games/first-blood/types';
import type { Place } from '../../../lessons/advice';
import { usePointed } from '../../../lessons/pointed';
import { Pin } from '../../../table/ruler/Pins';
import { useBattle } from '../battle';
import { above, heightOf } from './places';

export function warriorPlace(id: number): Place {
  return `warrior ${id}`;
}

export function spotPlace({ x, y }: Point): Place {
  return `spot ${x} ${y}`;
}

export function Anchors(): ReactElement {
  const { board } = useBattle();
  const places = usePointed();
  function whereIs(place: Place): ReturnType<typeof above> | undefined {
    const [kind, first, second] = place.split(' ');
    if (kind === 'spot') return above(board, { x: Number(first), y: Number(second) });
    const warrior = kind === 'warrior' ? findWarrior(board, Number(first)) : undefined;
    return warrior && isFighting(warrior) ? above(board, warrior.at, heightOf(board, warrior) / 2) : undefined;
  }
  return (
    <>
      {places.map((place) => {
        const at = whereIs(place);
        return (
          at && (
            <Pin key={place} at={at} place="over">
              <div data-key={place} />
            </Pin>
          )
        );
      })}
    </>
  );
}
