/** Marbled resin in each instance's colour, with ink that stands out against it. */
import { MeshStandardMaterial, type Texture } from 'three';

const MARBLE_AND_INK = /* glsl */ `
  vec3 swirl = vResin * 4.0;
  swirl += 1.3 * sin(swirl.yzx * 1.7);
  swirl += 0.6 * sin(swirl.zxy * 2.9);
  float vein = 0.5 + 0.5 * sin(swirl.x + swirl.y + swirl.z);
  bool pale = dot(vColor.rgb, vec3(0.3, 0.6, 0.1)) > 0.33;
  vec3 resin = vColor.rgb * mix(pale ? 0.8 : 0.42, pale ? 1.1 : 0.85, vein) + 0.015 * pow(vein, 8.0);
  vec3 ink = pale ? vec3(0.012, 0.009, 0.008) : vec3(0.96, 0.88, 0.68);
  vec3 painted = mix(resin, ink, texture2D(bumpMap, vBumpMapUv).g);
  diffuseColor.rgb = mix(painted, vec3(0.22 * dot(painted, vec3(0.4, 0.5, 0.1)) + 0.015), 0.85 * vFaded);
`;

export function dieMaterial(marks: Texture): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.24, bumpMap: marks, bumpScale: 2 });
  material.onBeforeCompile = (shader) => {
    const shared = 'varying vec3 vResin;\nvarying float vFaded;\n';
    shader.vertexShader = `attribute float faded;\n${shared}${shader.vertexShader}`.replace(
      '#include <color_vertex>',
      '#include <color_vertex>\nvResin = position + float(gl_InstanceID) * 1.37;\nvFaded = faded;',
    );
    shader.fragmentShader = shared + shader.fragmentShader.replace('#include <color_fragment>', MARBLE_AND_INK);
  };
  return material;
}
