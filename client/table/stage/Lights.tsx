import { useThree } from '@react-three/fiber';
import { use, useLayoutEffect, useMemo, type ReactElement } from 'react';
import { Object3D, type Texture } from 'three';
import { useQuality } from '../settings';
import type { Area } from './framing';

const KEY_COLOUR = '#fff1dc';

let roomLight: Promise<Texture> | undefined;

function Environment(): null {
  const get = useThree((state) => state.get);
  const texture = use((roomLight ??= import('./hdri').then(({ decodeHdri }) => decodeHdri())));
  useLayoutEffect(() => {
    const { scene } = get();
    scene.environment = texture;
    scene.environmentIntensity = 0.75;
    return () => {
      scene.environment = null;
      texture.dispose();
    };
  }, [get, texture]);
  return null;
}

/** A warm key light and a cool back light; at High quality also shadows and the light of a real room. */
export function Lights({ table }: { table: Area }): ReactElement {
  const quality = useQuality();
  const { x = 0, z = 0, width, depth } = table;
  const reach = Math.hypot(width, depth) / 2;
  const centre = useMemo(() => new Object3D(), []);

  if (quality === 'low') {
    return (
      <>
        <hemisphereLight args={['#f4efe8', '#7a644c', 1.9]} />
        <directionalLight position={[-9, 17, 8]} intensity={1.9} color={KEY_COLOUR} />
      </>
    );
  }
  return (
    <>
      <Environment />
      <primitive object={centre} position={[x, 0, z]} />
      <directionalLight
        key={reach}
        target={centre}
        position={[x - reach * 0.75, reach * 1.4, z + reach * 0.6]}
        intensity={2.3}
        color={KEY_COLOUR}
        castShadow
        shadow-mapSize={reach > 25 ? [4096, 4096] : [2048, 2048]}
        shadow-radius={2}
        shadow-normalBias={0.03}
        shadow-bias={-0.0002}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, reach * 3]} />
      </directionalLight>
      <directionalLight position={[8, 7, -10]} intensity={1.4} color="#dbe4f2" />
    </>
  );
}
