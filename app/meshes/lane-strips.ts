// Lines to be drawn as ribbons whose width is settled by the shader: two vertices to a point, and few points.
import { norm } from '../maths/vectors';
import type { Curve } from '../network/layout-types';

/** A stretch's length times how far it turns, which is about eight times how far it strays. */
const MOST_BEND = 0.8;
/** A ribbon lies just above the road, so it must follow a slope more closely than a bend. */
const SLOPE_WEIGHT = 6;

const kept = new WeakMap<Curve, number[]>();

/** The samples that give a curve its shape: two on a straight, and many in a bend. */
export function keySamples(curve: Curve): number[] {
  if (curve.isStraight) return [0, curve.cells];
  let samples = kept.get(curve);
  if (samples) return samples;
  const { points } = curve;
  samples = [0];
  for (let sample = 1, start = 0, cells = curve.cells; sample < cells; sample++) {
    const [at, from] = [3 * sample, 3 * start];
    const x = points[at + 3] - points[at] - points[from + 3] + points[from];
    const y = points[at + 4] - points[at + 1] - points[from + 4] + points[from + 1];
    const z = points[at + 5] - points[at + 2] - points[from + 5] + points[from + 2];
    if (norm(x, SLOPE_WEIGHT * y, z) * (sample - start) > MOST_BEND) samples.push((start = sample));
  }
  samples.push(curve.cells);
  kept.set(curve, samples);
  return samples;
}

/** Some of a list of x, y, z triples. */
export interface SampledLine {
  points: ArrayLike<number>;
  samples: number[];
}

export const lineOfCurve = (curve: Curve): SampledLine =>
  curve.isStraight
    ? { points: curve.shapePoints, samples: [0, 1] }
    : { points: curve.points, samples: keySamples(curve) };

export interface Strips {
  origin: [number, number, number];
  /** From the origin. Each point comes twice: for the left edge, and then for the right. */
  positions: Float32Array;
  /** The unit x and z to the right of the line there. */
  rights: Float32Array;
  indices: Uint32Array;
  /** Where each line's vertices end. */
  ends: Uint32Array;
}

export function stripsAlong(lines: SampledLine[]): Strips {
  let vertices = 0;
  const ends = Uint32Array.from(lines, ({ samples }) => (vertices += 2 * samples.length));
  const origin: Strips['origin'] = [lines[0].points[0], lines[0].points[1], lines[0].points[2]];
  const positions = new Float32Array(3 * vertices);
  const rights = new Float32Array(2 * vertices);
  const indices = new Uint32Array(3 * (vertices - 2 * lines.length));
  let [vertex, index] = [0, 0];
  for (const { points, samples } of lines) {
    for (const sample of samples) {
      const at = 3 * sample;
      const [behind, ahead] = [Math.max(0, at - 3), Math.min(points.length - 3, at + 3)];
      const [x, z] = [points[ahead] - points[behind], points[ahead + 2] - points[behind + 2]];
      const length = norm(x, z) || 1;
      if (sample !== samples[0]) for (const corner of QUAD) indices[index++] = vertex + corner;
      for (const end = vertex + 2; vertex < end; vertex++) {
        for (let axis = 0; axis < 3; axis++) positions[3 * vertex + axis] = points[at + axis] - origin[axis];
        rights[2 * vertex] = -z / length;
        rights[2 * vertex + 1] = x / length;
      }
    }
  }
  return { origin, positions, rights, indices, ends };
}

/** Two triangles back to the point before. */
const QUAD = [-2, -1, 0, -1, 1, 0];
