// A model reduced to its triangles, indexed by where they lie on the ground. Plain arrays, so a thread can hand it over.
import Flatbush from 'flatbush';

export interface Shape {
  /** x, y, z of three corners each, anticlockwise from the front, in the model's own axes. */
  triangles: Float32Array<ArrayBuffer>;
  /** A Flatbush of their boxes in x and z. */
  index: ArrayBuffer;
}

export function shapeFrom(triangles: Float32Array<ArrayBuffer>): Shape {
  if (triangles.length === 0) throw new Error('It holds no meshes.');
  const tree = new Flatbush(triangles.length / 9, 16, Float32Array);
  const least = (at: number) => Math.min(triangles[at], triangles[at + 3], triangles[at + 6]);
  const most = (at: number) => Math.max(triangles[at], triangles[at + 3], triangles[at + 6]);
  for (let at = 0; at < triangles.length; at += 9) tree.add(least(at), least(at + 2), most(at), most(at + 2));
  tree.finish();
  return { triangles, index: tree.data as ArrayBuffer };
}
