import { RoundedBox } from '@react-three/drei';
import type { ThreeEvent } from '@react-three/fiber';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { Plane, type Texture, Vector3 } from 'three';
import type { Fling } from '../../../shared/games/dice/types';
import { colourTexture } from '../../art/textures/canvas';
import { gritTexture } from '../../art/textures/grit';
import { woodCanvas } from '../../art/textures/wood';
import { Dice } from '../../table/dice/Dice';
import type { Tray } from '../../table/dice/physics';
import type { DieKind } from '../../table/dice/shapes';
import { playSound } from '../../table/sound';
import { CameraRig, useDisposal } from '../../table/stage';
import { Hand, HAND_HEIGHT } from './hand';
import type { Lying } from './tray';

interface TraySceneProps extends Lying {
  selected: readonly number[];
  /** What a drag would pick up, and the dice in the tray that would leave it. Null when the viewer cannot roll. */
  handful: { kinds: DieKind[]; colour: string; replacing: readonly number[] } | null;
  onSelect(die: number): void;
  onFling(fling: Fling): void;
  onRest(faces: Record<string, number>): void;
}

const RAIL = 0.9;
/** A press that moves less than this, in dice, is not a drag. */
const PICK_UP = 0.7;
const RATTLE_EVERY = 4;
const HAND_PLANE = new Plane(new Vector3(0, 1, 0), -HAND_HEIGHT);

/** The grit that textures the battle mat, fine enough to pass for felt. */
function feltTexture(repeats: number): Texture {
  const texture = gritTexture();
  texture.repeat.setScalar(repeats);
  return texture;
}

function TrayBox({ halfWidth, halfDepth }: Tray): ReactElement {
  const felt = useDisposal(useMemo(() => feltTexture(halfWidth * 1.6), [halfWidth]));
  const wood = useDisposal(useMemo(() => colourTexture(woodCanvas(256)), []));
  const rails = [-1, 1].flatMap((side) => [
    { at: [side * (halfWidth + RAIL / 2), 0.5, 0], size: [RAIL, 1.2, 2 * (halfDepth + RAIL)] },
    { at: [0, 0.5, side * (halfDepth + RAIL / 2)], size: [2 * halfWidth + RAIL, 1.19, RAIL] },
  ]) as { at: [number, number, number]; size: [number, number, number] }[];
  return (
    <>
      <mesh rotation-x={-Math.PI / 2} receiveShadow>
        <planeGeometry args={[2 * halfWidth + RAIL, 2 * halfDepth + RAIL]} />
        <meshLambertMaterial color="#557a80" map={felt} />
      </mesh>
      {rails.map(({ at, size }) => (
        <RoundedBox key={at.join()} position={at} args={size} radius={0.18} smoothness={3} castShadow receiveShadow>
          <meshLambertMaterial color="#ffe2c0" map={wood} />
        </RoundedBox>
      ))}
    </>
  );
}

export function TrayScene({
  tray,
  bodies,
  selected,
  handful,
  onSelect,
  onFling,
  onRest,
}: TraySceneProps): ReactElement {
  const pressed = useRef<Hand>(null);
  const [held, setHeld] = useState<Hand | null>(null);
  const dice = useMemo(() => {
    if (!held || !handful) return bodies;
    const inHand = handful.kinds.map((kind, index) => ({
      id: `held ${index}`,
      kind,
      colour: handful.colour,
      motion: held.holding(index),
    }));
    return [...bodies.filter(({ die }) => !handful.replacing.includes(die)), ...inHand];
  }, [bodies, held, handful]);

  const placeOf = ({ ray }: ThreeEvent<PointerEvent>): Vector3 =>
    ray.intersectPlane(HAND_PLANE, new Vector3()) ?? new Vector3();
  function move(event: ThreeEvent<PointerEvent>): void {
    const hand = pressed.current;
    if (!hand) return;
    const rattles = Math.floor(hand.shaken / RATTLE_EVERY);
    hand.moveTo(placeOf(event), event.timeStamp);
    if (Math.floor(hand.shaken / RATTLE_EVERY) > rattles) playSound('dice', 0.3);
    if (hand.shaken < PICK_UP || held) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    setHeld(hand);
  }
  function letGo(event?: ThreeEvent<PointerEvent>): void {
    const hand = pressed.current;
    pressed.current = null;
    setHeld(null);
    if (event && hand && hand.shaken >= PICK_UP) onFling(hand.fling(event.timeStamp));
  }

  const span = 2 * (tray.halfWidth + RAIL) + 1;
  return (
    <>
      <CameraRig view={{ width: span, depth: span, elevation: 74 }} locked />
      <TrayBox {...tray} />
      <mesh
        name={handful ? 'handful' : ''}
        rotation-x={-Math.PI / 2}
        onPointerDown={(event) => (pressed.current = handful && event.button === 0 ? new Hand(placeOf(event)) : null)}
        onPointerMove={move}
        onPointerUp={letGo}
        onPointerCancel={() => letGo()}
      >
        <planeGeometry args={[400, 400]} />
        <meshBasicMaterial visible={false} />
      </mesh>
      {bodies.map(({ id, die, rest: { position } }) => (
        <mesh
          key={id}
          name={`die ${die}`}
          position={[position.x, 0.03, position.z]}
          rotation-x={-Math.PI / 2}
          visible={!held && selected.includes(die)}
        >
          <ringGeometry args={[0.92, 1.08, 32]} />
          <meshBasicMaterial color="#ffd777" />
        </mesh>
      ))}
      <Dice dice={dice} onRest={onRest} onPick={(id) => onSelect(Number.parseInt(id))} />
    </>
  );
}
