// The dice have a small canvas of their own, so that a tumble never redraws the battlefield.
import { Canvas, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { NeutralToneMapping } from 'three';
import { Dice } from '../../../table/dice/Dice';
import type { Tray } from '../../../table/dice/physics';
import type { Lens } from '../../../table/ruler/lens';
import { LensMount } from '../../../table/ruler/Pins';
import { useQuality } from '../../../table/settings';
import { FIELD_OF_VIEW, frame } from '../../../table/stage/framing';
import type { Staging } from './staging';

function TrayCamera({ halfWidth, halfDepth }: Tray): null {
  const { camera, size, invalidate, gl } = useThree();
  useLayoutEffect(() => {
    const view = { width: 2 * halfWidth + 0.5, depth: 2 * halfDepth + 0.5, z: -0.15, elevation: 68 };
    const { position, target } = frame(view, size);
    camera.position.copy(position);
    camera.lookAt(target);
    invalidate();
  }, [camera, size, invalidate, halfWidth, halfDepth]);
  useEffect(() => {
    const redraw = (): void => invalidate();
    gl.domElement.addEventListener('webglcontextrestored', redraw);
    return () => gl.domElement.removeEventListener('webglcontextrestored', redraw);
  }, [gl, invalidate]);
  return null;
}

interface TraySceneProps {
  staging: Staging;
  lens: Lens;
  onRest(faces: Record<string, number>): void;
}

/** The felt is the page behind it: the floor here only catches shadows. */
export function TrayScene({ staging, lens, onRest }: TraySceneProps): ReactElement {
  const shadows = useQuality() === 'high';
  const reach = staging.tray.halfWidth + 2;
  return (
    <Canvas
      frameloop="demand"
      dpr={2}
      shadows={shadows && 'percentage'}
      camera={{ fov: FIELD_OF_VIEW }}
      gl={{ antialias: shadows, toneMapping: NeutralToneMapping }}
    >
      <TrayCamera {...staging.tray} />
      <LensMount lens={lens} />
      <hemisphereLight args={['#fff4e0', '#5a4a38', 2.3]} />
      <directionalLight position={[-7, 13, -3]} intensity={3} color="#ffe9c8" castShadow shadow-radius={4}>
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, 40]} />
      </directionalLight>
      <directionalLight position={[8, 5, 7]} intensity={0.9} color="#cfe0ff" />
      <mesh rotation-x={-Math.PI / 2} visible={shadows} receiveShadow>
        <planeGeometry args={[200, 200]} />
        <shadowMaterial opacity={0.5} />
      </mesh>
      <Dice dice={staging.dice} onRest={onRest} />
    </Canvas>
  );
}
