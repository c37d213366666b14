// One piece of terrain on the table, at whatever detail it deserves, fading while it hides a figure.
import { Group, Mesh, Raycaster, Sphere, type BufferGeometry, type Material, type Vector3 } from 'three';
import { glue } from '../../art/assembly/glue';
import { clamp } from '../../art/kit/noise';
import type { Detail, Parts } from '../../art/kit/part';
import type { Scenery } from '../../art/scenery/footprint';

/** Faint, because a fir's tiers add up: five of them at this strength still let half of a figure through. */
const FADED = 0.13;
const LAYERS = ['ground', 'standing'] as const;

type Geometries = Record<keyof Scenery, BufferGeometry>;

export class Model extends Group {
  private readonly geometries = new Map<Detail, Geometries>();
  private readonly meshes: Record<keyof Scenery, Mesh<BufferGeometry, Material>>;
  /** The lightest mesh of what stands, to test lines of sight against. */
  private readonly outline: Mesh;
  private readonly bounds = new Sphere();

  constructor(
    private readonly scenery: Scenery,
    private readonly partsAt: (detail: Detail) => Parts,
    newMaterial: () => Material,
  ) {
    super();
    const light = this.geometriesAt('low');
    this.meshes = { ground: new Mesh(light.ground, newMaterial()), standing: new Mesh(light.standing, newMaterial()) };
    this.outline = new Mesh(light.standing, this.meshes.standing.material);
    this.outline.matrixWorld = this.matrixWorld;
    for (const layer of LAYERS.filter((each) => scenery[each].length > 0)) {
      light[layer].computeBoundingBox();
      // A shadow costs a draw call, and flat ground has none worth drawing.
      this.meshes[layer].castShadow = layer === 'standing' || (light[layer].boundingBox?.max.y ?? 0) > 0.9;
      this.meshes[layer].receiveShadow = true;
      this.add(this.meshes[layer]);
      light[layer].computeBoundingSphere();
      this.bounds.union(light[layer].boundingSphere ?? new Sphere());
    }
    this.userData = { faded: false };
  }

  extent(): Sphere {
    return this.bounds.clone().applyMatrix4(this.matrixWorld);
  }

  trianglesAt(detail: Detail): number {
    return Object.values(this.geometriesAt(detail)).reduce((sum, { index }) => sum + (index?.count ?? 0) / 3, 0);
  }

  show(detail: Detail): void {
    for (const layer of LAYERS) this.meshes[layer].geometry = this.geometriesAt(detail)[layer];
  }

  /** Fades by up to `step` toward solid or ghostly, and says whether there is further to go. */
  fade(eye: Vector3, bodies: readonly Sphere[], step: number): boolean {
    const faded = this.scenery.standing.length > 0 && bodies.some(({ center }) => this.hides(eye, center));
    const { material } = this.meshes.standing;
    material.opacity = clamp(material.opacity + (faded ? -step : step), FADED, 1);
    const ghostly = material.opacity < 1;
    if (material.transparent !== ghostly)
      Object.assign(material, { transparent: ghostly, depthWrite: !ghostly, needsUpdate: true });
    this.userData = { faded };
    return material.opacity !== (faded ? FADED : 1);
  }

  override dispose(): void {
    for (const layer of LAYERS) {
      this.meshes[layer].material.dispose();
      for (const geometries of this.geometries.values()) geometries[layer].dispose();
    }
  }

  private hides(eye: Vector3, point: Vector3): boolean {
    const sight = new Raycaster(eye, point.clone().sub(eye).normalize(), 0, eye.distanceTo(point));
    return sight.intersectObject(this.outline, false).length > 0;
  }

  private geometriesAt(detail: Detail): Geometries {
    const parts = this.partsAt(detail);
    const geometries = this.geometries.get(detail) ?? {
      ground: glue(this.scenery.ground, parts),
      standing: glue(this.scenery.standing, parts),
    };
    this.geometries.set(detail, geometries);
    return geometries;
  }
}
