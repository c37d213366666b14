// Every miniature on the table as one batched mesh: one draw call, and one more for the shadows.
import { BatchedMesh, Color, Sphere, Vector3, type Camera } from 'three';
import { glue } from '../../art/assembly/glue';
import { coloursOf, miniature, type Casting } from '../../art/assembly/miniature';
import type { Variant } from '../../art/assembly/poses';
import { paletteOf } from '../../art/kit/paints';
import { DETAILS, type Detail, type Parts } from '../../art/kit/part';
import { MM_PER_INCH } from '../../art/kit/space';
import type { Quality } from '../settings';
import { FIGURE_ALLOWANCES, magnifier, shareDetail, type Allowance } from './detail';
import { AT_REST, type Figure, type Placement } from './figure';
import { figureHeight } from './height';
import { Paintwork } from './paintwork';
import { standing } from './standing';

interface Member {
  figure: Figure;
  casting: Casting;
  /** Names its mesh: figures with the same one share geometry. */
  mould: string;
  colours: string;
  mood: string;
  instance: number;
  detail: Detail;
  /** Round its body, in the batch's frame; of no size while it is hidden. */
  body: Sphere;
}

const FIRST_VERTICES = 60_000;

function castingOf({ look, pose, rank, baseDiameter, barred }: Figure): Casting {
  const variant = (Math.abs(Math.trunc(pose)) % 3) as Variant;
  return { look: { ...look, colours: undefined }, variant, rank, barred, baseRadius: (baseDiameter * MM_PER_INCH) / 2 };
}

export class Army extends BatchedMesh {
  /** The parts that have arrived so far. `low` comes first, and is enough to draw with. */
  sprues: Partial<Record<Detail, Parts>> = {};
  /** The greatest magnification at which any figure has been seen. */
  closestLook = 0;
  private readonly allowance: Allowance;
  private readonly members = new Map<string, Member>();
  private readonly meshes = new Map<string, { id: number; triangles: number }>();
  private readonly paintwork: Paintwork;
  private vertexRoom = FIRST_VERTICES;
  private indexRoom = FIRST_VERTICES * 6;

  constructor(quality: Quality, capacity: number) {
    const paintwork = new Paintwork(quality, capacity);
    super(capacity, FIRST_VERTICES, FIRST_VERTICES * 6, paintwork.material);
    this.paintwork = paintwork;
    this.allowance = FIGURE_ALLOWANCES[quality];
    this.name = 'miniatures';
    this.castShadow = this.receiveShadow = true;
    // Figures are culled one by one; a sphere round them all would go stale as they move.
    this.frustumCulled = false;
  }

  /** A sphere round each figure in sight, in world space. */
  bodies(): Sphere[] {
    return [...this.members.values()]
      .filter(({ body }) => body.radius > 0)
      .map(({ body }) => body.clone().applyMatrix4(this.matrixWorld));
  }

  muster(figures: readonly Figure[]): void {
    const present = new Set(figures.map(({ id }) => id));
    for (const [id, { instance }] of this.members) {
      if (present.has(id)) continue;
      this.deleteInstance(instance);
      this.members.delete(id);
    }
    figures.forEach((figure) => this.enlist(figure));
    this.userData = { figures: [...present] };
  }

  /** Puts each figure where `place` says, at the detail that its size on a screen this many pixels tall deserves. */
  arrange(place: (id: string, placement: Placement) => void, camera: Camera, screenHeight: number): void {
    const members = [...this.members.values()];
    for (const member of members) {
      const placement = { ...AT_REST };
      place(member.figure.id, placement);
      this.stand(member, placement);
    }
    this.updateWorldMatrix(true, false);
    const magnify = magnifier(camera, screenHeight);
    const sightings = members.map((member) => {
      // Weapons and wings reach well beyond the body, and a large figure shows its facets sooner.
      const { center, radius } = member.body;
      return {
        magnification:
          magnify(new Sphere(center.clone(), radius * 3).applyMatrix4(this.matrixWorld)) * Math.max(1, radius),
        trianglesAt: (detail: Detail) => this.meshOf(member, detail).triangles,
      };
    });
    this.closestLook = Math.max(this.closestLook, ...sightings.map(({ magnification }) => magnification));
    const details = shareDetail(
      sightings,
      DETAILS.filter((detail) => this.sprues[detail]),
      this.allowance,
    );
    members.forEach((member, index) => (member.detail = details[index] ?? 'low'));
    this.useMeshes();
  }

  /** Shadows are cast by the lightest meshes. */
  override onBeforeShadow(...pass: Parameters<BatchedMesh['onBeforeShadow']>): void {
    this.useMeshes('low');
    super.onBeforeShadow(...pass);
    this.useMeshes();
  }

  override dispose(): void {
    this.paintwork.dispose();
    super.dispose();
  }

  private useMeshes(detail?: Detail): void {
    for (const member of this.members.values()) {
      this.setGeometryIdAt(member.instance, this.meshOf(member, detail ?? member.detail).id);
    }
  }

  private enlist(figure: Figure): void {
    const casting = castingOf(figure);
    const shape = { casting, mould: JSON.stringify(casting) };
    const known = this.members.get(figure.id);
    const instance = known?.instance ?? this.addInstance(this.meshOf(shape, 'low').id);
    const colours = JSON.stringify([coloursOf(figure.look), figure.team]);
    if (colours !== known?.colours) this.paintwork.paint(instance, paletteOf(coloursOf(figure.look), figure.team));
    const fresh = { mood: '', detail: 'low', body: new Sphere() } as const;
    this.members.set(figure.id, { ...fresh, ...known, ...shape, figure, instance, colours });
  }

  private stand(member: Member, placement: Placement): void {
    const { figure, instance } = member;
    const matrix = standing(placement, figure.baseDiameter / 2);
    const halfHeight = figureHeight(figure) / 2;
    this.setVisibleAt(instance, placement.scale > 0);
    this.setMatrixAt(instance, matrix);
    member.body.set(new Vector3(0, halfHeight, 0).applyMatrix4(matrix), halfHeight * placement.scale);

    const mood = `${placement.highlight} ${placement.dim}`;
    if (mood !== member.mood)
      this.paintwork.setMood(instance, new Color(placement.highlight || 'black'), placement.dim);
    member.mood = mood;
  }

  /** Glues a mesh together the first time that it is needed. */
  private meshOf(
    { casting, mould }: Pick<Member, 'casting' | 'mould'>,
    detail: Detail,
  ): { id: number; triangles: number } {
    const known = this.meshes.get(detail + mould);
    if (known) return known;
    const geometry = glue(miniature(casting, detail), this.sprues[detail] ?? new Map());
    const [vertices, indices] = [geometry.getAttribute('position').count, geometry.index?.count ?? 0];
    if (vertices > this.unusedVertexCount || indices > this.unusedIndexCount) {
      this.vertexRoom = this.vertexRoom * 2 + vertices;
      this.indexRoom = this.indexRoom * 2 + indices;
      this.setGeometrySize(this.vertexRoom, this.indexRoom);
    }
    const mesh = { id: this.addGeometry(geometry), triangles: indices / 3 };
    this.meshes.set(detail + mould, mesh);
    return mesh;
  }
}
