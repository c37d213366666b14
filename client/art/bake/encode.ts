// Writes the format that kit/sprue-file.ts reads.
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import type { Part, Parts } from '../kit/part';
import { VERTEX_BYTES, type IndexEntry } from '../kit/sprue-file';
import { keepTriangles } from './simplify';

/** The same triangles, in an order that suits both the vertex cache and the compressor. */
function reordered(part: Part): Part {
  const triangles = part.indices.slice();
  const [renumbered] = MeshoptEncoder.reorderMesh(triangles, true, true);
  const original = new Uint32Array(renumbered.length);
  renumbered.forEach((now, before) => (original[now] = before));
  return keepTriangles(
    part,
    triangles.map((vertex) => original[vertex] ?? 0),
  );
}

function packVertices(part: Part, step: number): Uint8Array {
  const view = new DataView(new ArrayBuffer(part.slots.length * VERTEX_BYTES));
  part.slots.forEach((slot, vertex) => {
    const start = vertex * VERTEX_BYTES;
    for (let axis = 0; axis < 3; axis++) {
      view.setInt16(start + axis * 2, Math.round((part.positions[vertex * 3 + axis] ?? 0) / step), true);
      view.setInt8(start + 8 + axis, Math.round((part.normals[vertex * 3 + axis] ?? 0) * 31));
    }
    view.setUint8(start + 6, slot);
    view.setUint8(start + 7, Math.round((part.openness[vertex] ?? 0) * 31));
    view.setInt8(start + 11, Math.round((part.relief[vertex] ?? 0) * 7));
  });
  return new Uint8Array(view.buffer);
}

export function encodeSprue(parts: Parts, step: number): Uint8Array {
  const index: IndexEntry[] = [];
  const streams: Uint8Array[] = [];
  for (const [name, unordered] of parts) {
    const part = reordered(unordered);
    const [vertices, indices] = [part.slots.length, part.indices.length];
    const vertexStream = MeshoptEncoder.encodeVertexBufferLevel(packVertices(part, step), vertices, VERTEX_BYTES, 3, 1);
    const indexStream = MeshoptEncoder.encodeIndexBuffer(new Uint8Array(part.indices.buffer), indices, 4);
    index.push({ name, step, vertices, indices, vertexBytes: vertexStream.length, indexBytes: indexStream.length });
    streams.push(vertexStream, indexStream);
  }
  const header = Buffer.from(JSON.stringify(index));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(header.length);
  return Buffer.concat([length, header, ...streams]);
}
