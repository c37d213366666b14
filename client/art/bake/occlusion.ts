// Finds how much of the sky each vertex sees, by marching rays through the part's own voxels. It does a wash's job.
import { Box3, Vector3 } from 'three';
import type { Part } from '../kit/part';
import { times } from '../kit/space';

const REACH_IN_VOXELS = 20;
const RAY_COUNT = 48;
const GOLDEN_ANGLE = 2.39996;

const RAYS = times(RAY_COUNT, (index) => {
  const y = 1 - ((index + 0.5) * 2) / RAY_COUNT;
  const radius = Math.sqrt(1 - y * y);
  return new Vector3(radius * Math.cos(index * GOLDEN_ANGLE), y, radius * Math.sin(index * GOLDEN_ANGLE));
});

export function occlude({ positions, normals, indices, openness }: Part, voxel: number): void {
  const bounds = new Box3().setFromArray(positions).expandByScalar(voxel * 3);
  const { x: nx, y: ny, z: nz } = bounds.getSize(new Vector3()).divideScalar(voxel).ceil();
  const filled = new Uint8Array(nx * ny * nz);
  const inVoxels = (target: Vector3, vertex: number): Vector3 =>
    target
      .fromArray(positions, vertex * 3)
      .sub(bounds.min)
      .divideScalar(voxel);

  const [start, u, v, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  for (let corner = 0; corner < indices.length; corner += 3) {
    inVoxels(start, indices[corner] ?? 0);
    inVoxels(u, indices[corner + 1] ?? 0).sub(start);
    inVoxels(v, indices[corner + 2] ?? 0).sub(start);
    const steps = Math.ceil(Math.max(u.length(), v.length()) * 1.5) || 1;
    for (let i = 0; i <= steps; i++) {
      for (let j = 0; i + j <= steps; j++) {
        point.copy(start).addScaledVector(u, i / steps);
        point.addScaledVector(v, j / steps);
        filled[(point.x | 0) + nx * ((point.y | 0) + ny * (point.z | 0))] = 1;
      }
    }
  }

  const lightAlong = (from: Vector3, ray: Vector3): number => {
    for (let step = 0.7; step < REACH_IN_VOXELS; step++) {
      const x = from.x + ray.x * step;
      const y = from.y + ray.y * step;
      const z = from.z + ray.z * step;
      if (x < 0 || y < 0 || z < 0 || x >= nx || y >= ny || z >= nz) break;
      if (filled[(x | 0) + nx * ((y | 0) + ny * (z | 0))]) return (step / REACH_IN_VOXELS) * 0.5;
    }
    return 1;
  };
  const normal = new Vector3();
  for (let vertex = 0; vertex < openness.length; vertex++) {
    inVoxels(start, vertex).addScaledVector(normal.fromArray(normals, vertex * 3), 1.6);
    let [seen, total] = [0, 0];
    for (const ray of RAYS) {
      const facing = ray.dot(normal);
      if (facing < 0.15) continue;
      seen += facing * lightAlong(start, ray);
      total += facing;
    }
    openness[vertex] = total > 0 ? seen / total : 1;
  }
}
