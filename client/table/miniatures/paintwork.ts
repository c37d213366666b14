// One material for every miniature. Each vertex names a paint and a shade, and each instance has a row of
// colours in a texture, so figures in any colours share their meshes and one draw call.
import {
  DataTexture,
  FloatType,
  MeshBasicMaterial,
  MeshStandardMaterial,
  RGBAFormat,
  type Color,
  type Material,
  type Texture,
} from 'three';
import { PAINTS, type Ramp } from '../../art/kit/paints';
import { gritTexture } from '../../art/textures/grit';
import type { Quality } from '../settings';

/** Three texels for each paint, then one for the highlight and dimming. */
const MOOD = PAINTS.length * 3;
const ROW_FLOATS = (MOOD + 1) * 4;

const DECLARATIONS = /* glsl */ `
  varying vec3 vPaint;
  varying vec3 vGlow;
  varying vec2 vFinish;
  varying vec2 vGrit;
`;

const MIX_PAINT = /* glsl */ `
  int row = 0;
  vec3 facing = normal;
  #ifdef USE_BATCHING
    row = int(getIndirectIndex(gl_DrawID));
    facing = mat3(batchingMatrix) * normal;
  #endif
  int column = int(paint.x + 0.5) * 3;
  vec4 shadow = texelFetch(palette, ivec2(column, row), 0);
  vec4 base = texelFetch(palette, ivec2(column + 1, row), 0);
  vec4 light = texelFetch(palette, ivec2(column + 2, row), 0);
  vec4 mood = texelFetch(palette, ivec2(${MOOD}, row), 0);
  float t = paint.y * 2.0;
  vPaint = t < 1.0 ? mix(shadow.rgb, base.rgb, t * (t + 1.0) / 2.0) : mix(base.rgb, light.rgb, pow(t - 0.999, 1.4));
  vPaint = mix(vPaint, vec3(dot(vPaint, vec3(0.17, 0.3, 0.08))), mood.a * 0.8);
  float edge = 1.0 - abs(normalize(normalMatrix * facing).z);
  vGlow = vPaint * light.a + mood.rgb * (0.05 + 0.6 * edge * edge);
  vFinish = vec2(shadow.a, base.a);
  vGrit = (position.xz + position.y * vec2(0.6, -0.8)) * 0.4;
`;

/** Low quality is lit at each vertex, which leaves a software renderer almost nothing to do for a pixel. */
const SIMPLE_LIGHT = /* glsl */ `
  vec3 outward = normalize(mat3(modelMatrix) * facing);
  float sun = max(dot(outward, vec3(-0.43, 0.82, 0.38)), 0.0);
  vPaint = vPaint * (0.72 + 0.15 * outward.y + vec3(0.55, 0.48, 0.38) * sun) + vGlow;
`;

const GRITTY = /* glsl */ `
  float grain = texture2D(grit, vGrit).r * 2.0;
  diffuseColor.rgb *= clamp(vPaint, 0.0, 1.0) * mix(1.0, grain, vFinish.x > 0.8 ? 0.85 : 0.16);
`;

export class Paintwork {
  readonly material: Material;
  private readonly colours: Float32Array;
  private readonly palette: DataTexture;
  private readonly grit?: Texture;

  constructor(
    private readonly quality: Quality,
    rows: number,
  ) {
    this.colours = new Float32Array(ROW_FLOATS * rows);
    this.palette = new DataTexture(this.colours, MOOD + 1, rows, RGBAFormat, FloatType);
    this.grit = quality === 'high' ? gritTexture() : undefined;
    this.material = this.newMaterial();
  }

  /** Another material on the same palette, which can fade separately. Its owner disposes of it. */
  newMaterial(): Material {
    const { quality } = this;
    const material = quality === 'high' ? new MeshStandardMaterial() : new MeshBasicMaterial({ toneMapped: false });
    material.customProgramCacheKey = () => `paintwork ${quality}`;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { palette: { value: this.palette }, grit: { value: this.grit } });
      shader.vertexShader =
        `attribute vec2 paint; uniform highp sampler2D palette; ${DECLARATIONS}${shader.vertexShader}`.replace(
          '#include <begin_vertex>',
          `$&${MIX_PAINT}${quality === 'high' ? '' : SIMPLE_LIGHT}`,
        );
      shader.fragmentShader = `uniform sampler2D grit; ${DECLARATIONS}${shader.fragmentShader}`
        .replace('#include <color_fragment>', quality === 'high' ? GRITTY : 'diffuseColor.rgb *= vPaint;')
        .replace('#include <roughnessmap_fragment>', 'float roughnessFactor = clamp(vFinish.x, 0.15, 1.0);')
        .replace('#include <metalnessmap_fragment>', 'float metalnessFactor = clamp(vFinish.y, 0.0, 1.0);')
        .replace('#include <emissivemap_fragment>', 'totalEmissiveRadiance += clamp(vGlow, 0.0, 1.0);');
    };
    return material;
  }

  paint(row: number, ramps: Ramp[]): void {
    ramps.forEach(({ colours: [shadow, base, light], roughness, metalness, glow }, slot) => {
      this.colours.set([...shadow, roughness, ...base, metalness, ...light, glow], row * ROW_FLOATS + slot * 12);
    });
    this.palette.needsUpdate = true;
  }

  setMood(row: number, highlight: Color, dim: number): void {
    this.colours.set([...highlight, dim], row * ROW_FLOATS + MOOD * 4);
    this.palette.needsUpdate = true;
  }

  dispose(): void {
    this.material.dispose();
    this.palette.dispose();
    this.grit?.dispose();
  }
}
