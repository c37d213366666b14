// A sprue on disk: the length of a JSON index, the index, then each part's vertices and triangles as meshopt streams.
// A vertex is twelve bytes: position (3 x int16), slot, openness, normal (3 x int8) and relief.
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { emptyPart, type Part } from './part';

export const VERTEX_BYTES = 12;

export interface IndexEntry {
  name: string;
  /** Millimetres in one unit of a stored position. */
  step: number;
  vertices: number;
  indices: number;
  vertexBytes: number;
  indexBytes: number;
}

function decodePart(entry: IndexEntry, bytes: Uint8Array): Part {
  const part = emptyPart(entry.vertices, new Uint32Array(entry.indices));
  const packed = new Uint8Array(entry.vertices * VERTEX_BYTES);
  MeshoptDecoder.decodeVertexBuffer(packed, entry.vertices, VERTEX_BYTES, bytes.subarray(0, entry.vertexBytes));
  const triangles = bytes.subarray(entry.vertexBytes, entry.vertexBytes + entry.indexBytes);
  MeshoptDecoder.decodeIndexBuffer(new Uint8Array(part.indices.buffer), entry.indices, 4, triangles);

  const view = new DataView(packed.buffer);
  for (let vertex = 0; vertex < entry.vertices; vertex++) {
    const start = vertex * VERTEX_BYTES;
    for (let axis = 0; axis < 3; axis++) {
      part.positions[vertex * 3 + axis] = view.getInt16(start + axis * 2, true) * entry.step;
      part.normals[vertex * 3 + axis] = view.getInt8(start + 8 + axis) / 31;
    }
    part.slots[vertex] = view.getUint8(start + 6);
    part.openness[vertex] = view.getUint8(start + 7) / 31;
    part.relief[vertex] = view.getInt8(start + 11) / 7;
  }
  return part;
}

export async function decodeSprue(file: Uint8Array): Promise<Map<string, Part>> {
  await MeshoptDecoder.ready;
  let offset = 4 + new DataView(file.buffer, file.byteOffset).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(file.subarray(4, offset))) as IndexEntry[];
  const parts = new Map<string, Part>();
  for (const entry of index) {
    parts.set(entry.name, decodePart(entry, file.subarray(offset)));
    offset += entry.vertexBytes + entry.indexBytes;
  }
  return parts;
}
