// Marks on the road for the selected vehicle. Their tags are opacities, from 0 to 255.
import { curveThrough } from '../network/curve';
import { Mesh, type Vertex } from './mesh';
import { addPatch, addStrip, stationAt, stationsOf } from './ribbon';

/** A frame round a vehicle that stands at the origin. */
export function outlineMesh(width: number, length: number, colour: number): Mesh {
  const mesh = new Mesh();
  const here = (vertex: Vertex) => vertex;
  const [x, z, stroke] = [width / 2 + 0.45, length / 2 + 0.45, 0.28];
  addPatch(mesh, { colour, tag: 90 }, here, [-x, x], [-z, z]);
  for (const side of [-1, 1]) {
    addPatch(mesh, { colour, tag: 255 }, here, [side * x, side * (x + stroke)], [-z - stroke, z + stroke]);
    addPatch(mesh, { colour, tag: 255 }, here, [-x, x], [side * z, side * (z + stroke)]);
  }
  return mesh;
}

/** A band along the stretch that the driver is watching (x, y, z triples), with a bar at its far end. */
export function lookAheadMesh(points: Float32Array, colour: number): Mesh {
  const mesh = new Mesh();
  if (points.length < 6) return mesh;
  const curve = curveThrough(
    Array.from({ length: points.length / 3 }, (_, at) => ({
      x: points[at * 3],
      y: points[at * 3 + 1],
      z: points[at * 3 + 2],
    })),
  );
  addStrip(mesh, { colour, tag: 115 }, stationsOf(curve), -0.75, 0.75);
  addPatch(mesh, { colour, tag: 255 }, stationAt(curve, curve.length), [-1.4, 1.4], [0, 0.4]);
  return mesh;
}
