import { useMemo, type ReactElement } from 'react';
import { MirroredRepeatWrapping } from 'three';
import { blend, colourTexture, paintedOnce, paintPixels } from '../../art/textures/canvas';
import { woodCanvas } from '../../art/textures/wood';
import { useQuality } from '../settings';
import type { Area } from './framing';
import { useDisposal } from './useDisposal';

/** Just under the plane of play, so that mats and cards at y = 0 never flicker against it. */
const TOP = -0.06;
const THICKNESS = 1.8;
const FLOOR = -28;
const DARKNESS = '#17100b';
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

/** Floorboards in a pool of lamplight that fades into the dark of the room. */
const floorCanvas = paintedOnce(() =>
  paintPixels(512, 512, (u, v) => {
    const board = Math.floor(u * 56);
    const tone = (u * 56) % 1 < 0.11 ? 0.55 : 0.9 + Math.sin(board * 12.9 + Math.floor(v * 7 + board * 0.37)) * 0.1;
    const light = Math.max(0, 1 - Math.hypot(u - 0.5, v - 0.5) * 2) ** 1.4;
    return blend([23, 16, 11], [84, 52, 30], light * tone);
  }),
);

function Floor({ span }: { span: number }): ReactElement {
  const map = useDisposal(useMemo(() => colourTexture(floorCanvas(), 4), []));
  return (
    <mesh position-y={FLOOR} rotation-x={-Math.PI / 2} renderOrder={-1}>
      <planeGeometry args={[span, span]} />
      <meshBasicMaterial map={map} toneMapped={false} />
    </mesh>
  );
}

export function Room({ table }: { table: Area }): ReactElement {
  const high = useQuality() === 'high';
  const { x = 0, z = 0, width, depth } = table;
  const wood = useDisposal(
    useMemo(() => {
      const texture = colourTexture(woodCanvas(high ? 1024 : 384), high ? 8 : 1);
      texture.wrapS = texture.wrapT = MirroredRepeatWrapping;
      texture.repeat.set(width / 36, depth / 18);
      return texture;
    }, [high, width, depth]),
  );

  return (
    <>
      <color attach="background" args={[DARKNESS]} />
      <group name="room" position={[x, 0, z]}>
        <mesh position-y={TOP - THICKNESS / 2} receiveShadow>
          <boxGeometry args={[width, THICKNESS, depth]} />
          {high ? (
            <meshStandardMaterial map={wood} roughness={0.74} />
          ) : (
            <meshBasicMaterial map={wood} toneMapped={false} />
          )}
        </mesh>
        {high && <Floor span={Math.max(width, depth) * 2 + 140} />}
        {high &&
          CORNERS.map(([across, along]) => (
            <mesh
              key={`${across} ${along}`}
              position={[across * (width / 2 - 3), FLOOR / 2 - 1, along * (depth / 2 - 3)]}
            >
              <cylinderGeometry args={[1.7, 1.1, -FLOOR - 1, 12]} />
              <meshBasicMaterial color="#22150c" />
            </mesh>
          ))}
      </group>
    </>
  );
}
