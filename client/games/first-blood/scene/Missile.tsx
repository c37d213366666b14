import { useRef, type ReactElement } from 'react';
import type { Group, Vector3 } from 'three';
import { warriorOf, type BattleEvent, type WarriorId } from '../../../../shared/games/first-blood/types';
import { arc, useAnimation } from '../../../table/stage';
import { useBattle } from '../battle';
import { useShowing } from '../show/useShowing';
import { INKS } from './inks';
import { above, heightOf } from './places';

function flightOf(event: BattleEvent): [from: WarriorId, to: WarriorId] | null {
  if (event.kind === 'spell') return [event.warrior, event.target];
  if (event.kind !== 'attack' || event.attack !== 'volley') return null;
  return [event.warrior, event.targets[0] ?? event.warrior];
}

/** The arrow of a Volley, or the spark of a Spell. */
export function Missile(): ReactElement {
  const { board } = useBattle();
  const showing = useShowing();
  const missile = useRef<Group>(null);
  const flight = showing && flightOf(showing.event);

  function chestOf(id: WarriorId): Vector3 {
    const warrior = warriorOf(board, id);
    return above(board, warrior.at, heightOf(board, warrior) * 0.7);
  }

  useAnimation((now) => {
    if (!flight || !missile.current) return false;
    const [from, to] = [chestOf(flight[0]), chestOf(flight[1])];
    const pointAt = (part: number): Vector3 => {
      const point = from.clone().lerp(to, part);
      return point.setY(point.y + arc(part) * (0.4 + from.distanceTo(to) / 8));
    };
    const part = showing.partAt(now);
    missile.current.position.copy(pointAt(part));
    missile.current.lookAt(pointAt(part + 0.02));
    return part < 1;
  });

  const magical = showing?.event.kind === 'spell';
  return (
    <group ref={missile} visible={flight !== null}>
      <mesh visible={magical} scale={[1, 1, 2.2]}>
        <icosahedronGeometry args={[0.22, 2]} />
        <meshBasicMaterial color={INKS.magic} toneMapped={false} />
      </mesh>
      <group visible={!magical} rotation-x={Math.PI / 2}>
        <mesh>
          <cylinderGeometry args={[0.025, 0.025, 1.1, 5]} />
          <meshBasicMaterial color="#e8d3a2" />
        </mesh>
        <mesh position-y={0.6}>
          <coneGeometry args={[0.07, 0.22, 4]} />
          <meshBasicMaterial color="#dfe6ee" />
        </mesh>
        <mesh position-y={-0.42}>
          <coneGeometry args={[0.1, 0.34, 3]} />
          <meshBasicMaterial color="#fff" />
        </mesh>
      </group>
    </group>
  );
}
