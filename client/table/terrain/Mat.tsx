import { useMemo, type ReactElement } from 'react';
import { MeshBasicMaterial, MeshStandardMaterial, type Material, type Texture } from 'three';
import { colourTexture } from '../../art/textures/canvas';
import { gritTexture } from '../../art/textures/grit';
import { matCanvas } from '../../art/textures/mat';
import { useQuality } from '../settings';
import { useDisposal } from '../stage/useDisposal';

const GRIT_INCHES = 4;

function flocked(map: Texture, grit: Texture, size: number): Material {
  const material = new MeshStandardMaterial({ map, roughness: 0.95 });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { grit: { value: grit }, gritRepeat: { value: size / GRIT_INCHES } });
    shader.fragmentShader = `uniform sampler2D grit; uniform float gritRepeat;\n${shader.fragmentShader}`.replace(
      '#include <map_fragment>',
      '$&\ndiffuseColor.rgb *= mix(1.0, texture2D(grit, vMapUv * gritRepeat).r * 2.0, 0.85);',
    );
  };
  return material;
}

/** The battle mat: a square from the origin to (size, 0, size), in inches. */
export function Mat({ size }: { size: number }): ReactElement {
  const high = useQuality() === 'high';
  const map = useDisposal(
    useMemo(() => colourTexture(matCanvas(size, high ? 2048 : 1024), high ? 8 : 1), [size, high]),
  );
  const grit = useDisposal(useMemo(() => (high ? gritTexture() : undefined), [high]));
  const material = useDisposal(
    useMemo(
      () => (grit ? flocked(map, grit, size) : new MeshBasicMaterial({ map, toneMapped: false })),
      [map, grit, size],
    ),
  );
  return (
    // Drawn before the table under it, whose hidden pixels then cost nothing.
    <mesh
      name="mat"
      position={[size / 2, 0, size / 2]}
      rotation-x={-Math.PI / 2}
      material={material}
      renderOrder={-2}
      receiveShadow
    >
      <planeGeometry args={[size, size]} />
    </mesh>
  );
}
