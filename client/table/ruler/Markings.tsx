import { useEffect, useMemo, type ReactElement } from 'react';
import { DoubleSide } from 'three';
import { marksGeometry, type GroundHeight, type Mark } from './marks';

interface MarkingsProps {
  marks: Mark[];
  heightAt: GroundHeight;
  /** Higher layers are drawn over lower ones. */
  layer?: number;
}

/** Any number of marks in one draw call. */
export function Markings({ marks, heightAt, layer = 1 }: MarkingsProps): ReactElement {
  const geometry = useMemo(() => marksGeometry(marks, heightAt), [marks, heightAt]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh geometry={geometry} visible={marks.length > 0} renderOrder={layer} frustumCulled={false}>
      <meshBasicMaterial
        vertexColors
        transparent
        forceSinglePass
        depthWrite={false}
        toneMapped={false}
        side={DoubleSide}
        polygonOffset
        polygonOffsetFactor={-2}
      />
    </mesh>
  );
}
