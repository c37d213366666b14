/** The mat and cards in 3D. It only shows: every press goes to the buttons that are laid over it. */
import { useThree } from '@react-three/fiber';
import { memo, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { paintMat, type Playmat } from '../../art/cards/paint-mat';
import { paced, type Quality, useQuality } from '../settings';
import { playSound } from '../sound';
import { Stage, useAnimation, useDisposal } from '../stage';
import { CardMeshes, type Sharpness } from './card-meshes';
import type { TableLayout } from './layout';
import type { Lens } from './lens';
import { SLIDE_MS } from './motion';
import { canvasTexture } from './textures';

const INCH = 25.4;
const SHARPNESS: Record<Quality, Sharpness & { mat: number }> = {
  low: { pixels: 112, anisotropy: 1, mat: 1024 },
  high: { pixels: 315, anisotropy: 8, mat: 2048 },
};

function FixedCamera({ lens }: { lens: Lens }): null {
  const get = useThree((state) => state.get);
  const size = useThree((state) => state.size);
  useLayoutEffect(() => {
    const { camera, invalidate } = get();
    const distance = lens.distance / INCH;
    const near = distance / 4;
    const pixel = near / lens.focal;
    const { x, y } = lens.origin;
    camera.manual = true;
    camera.position.set(0, Math.sin(lens.pitch), Math.cos(lens.pitch)).multiplyScalar(distance);
    camera.lookAt(0, 0, 0);
    const [right, bottom] = [size.width - x, y - size.height];
    camera.projectionMatrix.makePerspective(-x * pixel, right * pixel, y * pixel, bottom * pixel, near, distance * 5);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    invalidate();
  }, [get, lens, size]);
  return null;
}

/** Takes the mat as JSON, so that an equal one is not painted again. */
function Cloth({ description }: { description: string }): ReactElement {
  const { mat: pixels, anisotropy } = SHARPNESS[useQuality()];
  const mat = useMemo(() => JSON.parse(description) as Playmat, [description]);
  const map = useDisposal(
    useMemo(() => {
      const width = (pixels * mat.width) / Math.max(mat.width, mat.depth);
      return canvasTexture(paintMat(mat, width), anisotropy);
    }, [mat, pixels, anisotropy]),
  );
  return (
    <mesh rotation-x={-Math.PI / 2}>
      <planeGeometry args={[mat.width, mat.depth]} />
      <meshBasicMaterial map={map} toneMapped={false} />
    </mesh>
  );
}

function Cards({ layout }: { layout: TableLayout }): ReactElement {
  const sharpness = SHARPNESS[useQuality()];
  const meshes = useDisposal(useMemo(() => new CardMeshes(sharpness), [sharpness]));
  const sounded = useRef(0);
  useAnimation((now) => meshes.show(now));
  useEffect(() => {
    const now = performance.now();
    const moved = meshes.arrange(layout, now, paced(SLIDE_MS));
    if (!moved || now - sounded.current < SLIDE_MS / 4) return;
    sounded.current = now;
    playSound('card');
  }, [meshes, layout]);
  return <primitive object={meshes.group} />;
}

export const CardScene = memo(function CardScene({ layout, lens }: { layout: TableLayout; lens: Lens }): ReactElement {
  const span = Math.max(layout.mat.width, layout.mat.depth) / INCH;
  return (
    <Stage table={{ z: 1, width: span * 2.6, depth: span * 1.7 }} label="The card table" sharp>
      <FixedCamera lens={lens} />
      <group scale={1 / INCH}>
        <Cloth description={JSON.stringify(layout.mat)} />
        <Cards layout={layout} />
      </group>
    </Stage>
  );
});
