// Meshes as plain arrays of flat-coloured triangles, which any renderer can take.
import type { Point } from '../scene/types';

export type Vertex = readonly [x: number, y: number, z: number];

export interface Finish {
  /** 0xRRGGBB in sRGB. */
  colour: number;
  /** What the renderer does with it: a street's layer or a vehicle's part. */
  tag: number;
}

export interface MeshArrays {
  positions: Float32Array;
  normals: Int8Array;
  colours: Uint8Array;
  tags: Uint8Array;
}

export const vertexOf = ({ x, y, z }: Point): Vertex => [x, y, z];

export class Mesh {
  /** Nine numbers a triangle, at full precision. */
  readonly corners: number[] = [];
  readonly finishes: Finish[] = [];

  /** A convex face, anticlockwise from its front. */
  face(finish: Finish, ...corners: Vertex[]): void {
    for (let index = 2; index < corners.length; index++) {
      const [a, b, c] = [corners[0], corners[index - 1], corners[index]];
      this.corners.push(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2]);
      this.finishes.push(finish);
    }
  }

  /** A convex face that looks up, whichever way round its corners come. */
  floor(finish: Finish, ...corners: Vertex[]): void {
    const [a, b, c] = corners;
    const looksUp = (b[2] - a[2]) * (c[0] - a[0]) >= (b[0] - a[0]) * (c[2] - a[2]);
    this.face(finish, ...(looksUp ? corners : corners.reverse()));
  }

  /** A closed solid through rings of equally many corners, each anticlockwise when seen from the last. */
  loft(finish: Finish, rings: Vertex[][], lid = finish): void {
    this.face(finish, ...rings[0].toReversed());
    for (let ring = 1; ring < rings.length; ring++) {
      const [below, above] = [rings[ring - 1], rings[ring]];
      for (let corner = 0; corner < below.length; corner++) {
        const next = (corner + 1) % below.length;
        this.face(finish, below[corner], below[next], above[next], above[corner]);
      }
    }
    this.face(lid, ...rings.at(-1)!);
  }

  box(finish: Finish, [x, y, z]: Vertex, [width, height, length]: Vertex, place = (vertex: Vertex) => vertex): void {
    const ring = (level: number) =>
      QUADRANTS.map(([side, end]) => place([x + (side * width) / 2, level, z + (end * length) / 2]));
    this.loft(finish, [ring(y - height / 2), ring(y + height / 2)]);
  }
}

/** The signs of x and z round a rectangle, anticlockwise from above. */
export const QUADRANTS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
] as const;

/** Maps (left, up, ahead) of something that stands at `point` and faces along `direction` into the world. */
export function placement(point: Point, direction: Point): (vertex: Vertex) => Vertex {
  const run = Math.hypot(direction.x, direction.z) || 1;
  const [x, slope, z] = [direction.x / run, direction.y / run, direction.z / run];
  return ([left, up, ahead]) => [
    point.x + ahead * x + left * z,
    point.y + ahead * slope + up,
    point.z + ahead * z - left * x,
  ];
}

/** Joins meshes into arrays measured from `origin`, which keeps 32 bits precise far from the world's centre. */
export function packMeshes(meshes: Mesh[], origin: Vertex = [0, 0, 0]): MeshArrays {
  const vertices = 3 * meshes.reduce((sum, mesh) => sum + mesh.finishes.length, 0);
  const positions = new Float32Array(vertices * 3);
  const normals = new Int8Array(vertices * 3);
  const colours = new Uint8Array(vertices * 3);
  const tags = new Uint8Array(vertices);
  let vertex = 0;
  for (const { corners, finishes } of meshes) {
    finishes.forEach(({ colour, tag }, triangle) => {
      const normal = normalOf(corners, triangle * 9);
      for (let corner = 0; corner < 3; corner++, vertex++) {
        tags[vertex] = tag;
        for (let axis = 0; axis < 3; axis++) {
          positions[vertex * 3 + axis] = corners[triangle * 9 + corner * 3 + axis] - origin[axis];
          normals[vertex * 3 + axis] = Math.round(normal[axis] * 127);
          colours[vertex * 3 + axis] = colour >> (16 - 8 * axis);
        }
      }
    });
  }
  return { positions, normals, colours, tags };
}

export function joined<List extends Float32Array | Int8Array | Uint8Array | Uint16Array | Uint32Array>(
  Kind: new (length: number) => List,
  parts: ArrayLike<number>[],
): List {
  const whole = new Kind(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** For meshes that were packed from one origin. */
export function joinMeshes(parts: MeshArrays[]): MeshArrays {
  const all = (name: keyof MeshArrays) => parts.map((part) => part[name]);
  return {
    positions: joined(Float32Array, all('positions')),
    normals: joined(Int8Array, all('normals')),
    colours: joined(Uint8Array, all('colours')),
    tags: joined(Uint8Array, all('tags')),
  };
}

function normalOf(corners: number[], at: number): Vertex {
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  return length ? [x / length, y / length, z / length] : [0, 1, 0];
}
